"""The coach as a part of the hall. It holds nothing about any player."""

import random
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
from game.pool.rules.state import JudgedShot
from game.store import Transaction

PORTION_SHOTS = 2
"""The computer's opponents wait for as long as a portion takes."""
RETRY_SECONDS = 1


class Progress(NamedTuple):
    shots: list[JudgedShot]
    ratings: list[Rating]
    winner: int | None
    wait: int = 0


class Coach(Game):
    name = "coach"
    has_section = False
    listed_under = "pool"

    def __init__(self, hall: Hall) -> None:
        self._hall, self._lookout = hall, fair_play.Lookout(hall)

    def titles(self) -> list[str]:
        return []

    def title_of(self, title: str) -> str:
        return title

    def listing(self) -> None:
        """It has no place in the lobby."""
        return

    def documents(self) -> dict[str, Any]:
        return {"pool/reviews/.+": reviews.Segment}

    def review(self, record: str) -> Progress:
        """A race has its record only once it is over, so none of its games is reviewed before."""
        result, _, shots = records.load(self._hall.store, record)
        return Progress(shots, reviews.load(self._hall.store, record)[: len(shots)], result.winner)

    def review_more(self, record: str, uid: str | None) -> Progress:
        hall, so_far = self._hall, self.review(record)
        shots, known = so_far.shots, len(so_far.ratings)
        portion = range(known, min(len(shots), known + min(PORTION_SHOTS, reviews.room_after(known))))
        if not portion:
            return so_far
        fair_play.check_player(hall, uid)
        _, terms, _ = records.load(hall.store, record)

        def keep(more: list[Rating], tx: Transaction) -> None:
            if results.find(tx, record):  # It may have expired meanwhile.
                reviews.extend(tx, record, known, more)

        def work(_: random.Random, pause: Pause) -> list[Rating]:
            return [rating.rate(terms, shots, index, pause) for index in portion]

        if more := think(hall, f"review-{record}", work):
            hall.store.transact(partial(keep, more))
            return self.review(record)
        return self.review(record)._replace(wait=allowance.seconds_to_wait("thinking") or RETRY_SECONDS)

    def hint(self, position: Position, uid: str | None, asker: str) -> Suggestion:
        """`asker` has one hint worked out at a time."""
        fair_play.check_player(self._hall, uid)
        self._lookout.check_position(position)

        def work(_: random.Random, pause: Pause) -> Suggestion:
            trial = Trial(position, pause)
            return suggest(trial, search.best(trial))

        if found := think(self._hall, f"hint-{asker}", work):
            return found
        seconds = allowance.seconds_to_wait("thinking")
        raise Refusal("too_many" if seconds else "busy", seconds=seconds or RETRY_SECONDS)
