"""What a shot left is first judged by geometry. The search for the next shot has the last word."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from game.pool.coach.analysis.findings import Rating

EASY, FAIR = 0.8, 0.5
_SURER = 0.15


def with_hindsight(ratings: Sequence[Rating]) -> list[Rating]:
    return [*(_corrected(rating, following) for rating, following in pairwise(ratings)), *ratings[-1:]]


def _corrected(rating: Rating, following: Rating) -> Rating:
    if rating.otherwise is None:
        return rating
    if rating.remark.code == "well_placed":
        return rating if following.outlook >= FAIR else replace(rating, remark=rating.otherwise)
    if following.outlook < EASY:
        return rating
    if rating.intent == "safety":
        return replace(rating, remark=rating.otherwise, made=False)
    is_surer = rating.better and rating.better.chance > rating.chance + _SURER
    return replace(rating, remark=rating.otherwise, better=rating.better if is_surer else None, cost=0.0)
