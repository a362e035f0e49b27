"""The coach as a part of the hall. It holds nothing about any player."""

import random
import time
from functools import partial
from typing import Any, NamedTuple

from game.hall import results
from game.hall.hall import Game, Hall
from game.hall.live import allowance
from game.hall.refusal import Refusal
from game.matches.computer import think
from game.pool import records
from game.pool.coach import fair_play, reviews
from game.pool.coach.analysis import rating, search
from game.pool.coach.analysis.findings import Rating, Suggestion
from game.pool.coach.analysis.position import Position
from game.pool.coach.analysis.suggestion import suggest
from game.pool.coach.analysis.trial import Trial
from game.pool.computer.feel import Pause
from game.pool.rules.state import JudgedShot, Terms
from game.store import Transaction

PORTION_SECONDS = 0.2
"""After this no further shot is begun, since the computer's opponents wait for the portion's end."""
REVIEWS_SHARE = 0.8
"""Of an address's thinking. The rest is kept for its hints and its games against the computer."""
RETRY_SECONDS = 1


class Progress(NamedTuple):
    terms: Terms
    shots: list[JudgedShot]
    ratings: list[Rating]
    winner: int | None
    wait: int = 0


class Coach(Game):
    name = "coach"

    def __init__(self, hall: Hall) -> None:
        self._hall, self._lookout = hall, fair_play.Lookout(hall)

    def documents(self) -> dict[str, Any]:
        return {"pool/reviews/.+": reviews.Segment}

    def review(self, record: str) -> Progress:
        """A race has its record only once it is over, so none of its games is reviewed before."""
        result, terms, shots = records.load(self._hall.store, record)
        return self._with_latest_ratings(record, Progress(terms, shots, [], result.winner))

    def review_more(self, record: str, uid: str | None) -> Progress:
        hall, so_far = self._hall, self.review(record)
        if len(so_far.ratings) == len(so_far.shots):
            return so_far
        fair_play.check_player(hall, uid)
        if wait := allowance.seconds_to_wait("thinking", REVIEWS_SHARE):
            return so_far._replace(wait=wait)
        more = think(hall, f"review-{record}", partial(_portion, so_far))
        if more is None:
            return self._with_latest_ratings(record, so_far)._replace(wait=RETRY_SECONDS)

        def keep(tx: Transaction) -> None:
            if results.find(tx, record):  # It may have expired meanwhile.
                reviews.extend(tx, record, len(so_far.ratings), more)

        hall.store.transact(keep)
        return self._with_latest_ratings(record, so_far)

    def _with_latest_ratings(self, record: str, progress: Progress) -> Progress:
        return progress._replace(ratings=reviews.load(self._hall.store, record)[: len(progress.shots)])

    def hint(self, position: Position, uid: str | None, asker: str) -> Suggestion:
        """`asker` has one hint worked out at a time."""
        fair_play.check_player(self._hall, uid)
        fair_play.check_daily(self._hall, position)
        self._lookout.check_position(position)

        def work(_: random.Random, pause: Pause) -> Suggestion:
            trial = Trial(position, pause)
            return suggest(trial, search.best(trial))

        if found := think(self._hall, f"hint-{asker}", work):
            return found
        seconds = allowance.seconds_to_wait("thinking")
        raise Refusal("too_many" if seconds else "busy", seconds=seconds or RETRY_SECONDS)


def _portion(so_far: Progress, _: random.Random, pause: Pause) -> list[Rating]:
    """At least one shot. A rating is the same whichever portion it falls into."""
    known, ends, more = len(so_far.ratings), time.monotonic() + PORTION_SECONDS, []
    for index in range(known, min(len(so_far.shots), known + reviews.room_after(known))):
        more.append(rating.rate(so_far.terms, so_far.shots, index, pause))
        if time.monotonic() >= ends:
            break
    return more
