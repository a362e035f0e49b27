"""What the coach replies."""

from msgspec import Struct

from game.pool.coach import words
from game.pool.coach.analysis.findings import Intent, Rating, Suggestion
from game.pool.coach.analysis.hindsight import with_hindsight
from game.pool.coach.analysis.turning import turning_points
from game.pool.coach.coach import Progress
from game.pool.rules.shot import Point, Stroke
from game.store.pace import paced


class Advice(Struct, frozen=True, kw_only=True):
    spot: Point | None
    """Where to place the ball in hand first."""
    stroke: Stroke
    pocket: int | None
    """Where the ball is meant to drop. It is also the call, where the rules ask for one."""
    ball: int | None
    """The one that is meant to drop, or else to be hit first."""
    intent: Intent
    chance: float
    """From 0 to 1."""
    reason: str
    """In the caller's language."""


class Left(Struct, frozen=True):
    seat: int
    """Who shoots next."""
    quality: float
    """From 0 to 1: about the chance of their best shot."""
    text: str


class Rated(Struct, frozen=True, kw_only=True):
    intent: Intent
    """What it seems to have been for."""
    chance: float
    """How often that stroke succeeds with an unsteady hand."""
    made: bool
    left: Left | None
    """None after a game's last shot, and before a new rack."""
    turning: bool
    """It is one of the few that turned the game. False until all are rated."""
    reason: str
    """In the caller's language."""
    better: Advice | None
    targets: tuple[int, ...]
    """Like the next two, as before the shot, for trying it in practice."""
    ball_in_hand: bool
    behind_line: bool


class Review(Struct, frozen=True, kw_only=True):
    done: int
    """How many shots are rated. The review is complete when it equals `total`."""
    total: int
    wait: int
    """Seconds to let pass before asking for the next portion."""
    shots: list[Rated]


def advice(found: Suggestion) -> Advice:
    return Advice(
        spot=found.spot,
        stroke=found.stroke,
        pocket=found.pocket,
        ball=found.ball,
        intent=found.intent,
        chance=found.chance,
        reason=" ".join(map(words.sentence, found.remarks)),
    )


def review(progress: Progress) -> Review:
    """What a shot left is known from the next one's rating, so the newest is held back until the end."""
    shots, ratings = progress.shots, with_hindsight(progress.ratings)
    is_complete = len(ratings) == len(shots)
    turning = turning_points(shots, ratings, progress.winner) if is_complete else set()
    rated = [
        _rated(rating, _left(progress, index), index in turning)
        for index, rating in paced(enumerate(ratings if is_complete else ratings[:-1]))
    ]
    return Review(done=len(rated), total=len(shots), wait=progress.wait, shots=rated)


def _rated(rating: Rating, left: Left | None, turning: bool) -> Rated:
    return Rated(
        intent=rating.intent,
        chance=rating.chance,
        made=rating.made,
        left=left,
        turning=turning,
        reason=words.sentence(rating.remark),
        better=advice(rating.better) if rating.better else None,
        targets=rating.targets,
        ball_in_hand=rating.ball_in_hand,
        behind_line=rating.behind_line,
    )


def _left(progress: Progress, index: int) -> Left | None:
    if index + 1 == len(progress.shots) or (following := progress.ratings[index + 1]).is_break:
        return None
    seat = progress.shots[index + 1].by
    return Left(seat, following.outlook, words.left(following, is_own=seat == progress.shots[index].by))
