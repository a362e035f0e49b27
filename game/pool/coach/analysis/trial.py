"""Plays strokes from one position, and says what came of each."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.pool.coach.analysis.findings import Intent
from game.pool.coach.analysis.hand import shaken
from game.pool.coach.analysis.position import Position
from game.pool.computer import carom
from game.pool.computer.club_feel import ClubFeel
from game.pool.computer.feel import ClassicFeel, Feel, Pause
from game.pool.computer.goal import Goal
from game.pool.computer.search import pocket_of_eight
from game.pool.computer.sight import Sight
from game.pool.computer.worth import POSITION, POT, SAFETY, plain_worth, portions, readiness
from game.pool.rules.disciplines.discipline import Verdict
from game.pool.rules.physics.batch import Strokes
from game.pool.rules.physics.batch.arrays import Flags, Points, Reals
from game.pool.rules.shot import CUE_BALL, Pot, ShotResult

SAFE = 0.5
"""A safety leaves the opponent less readiness than this."""
MEASURES, BREAK_MEASURES = 96, 64
_PATIENCE, _BREAK_PATIENCE = 4, 24
_JUDGED_BETWEEN_PAUSES = 64

Calls = Sequence[int | None]


class Outcomes(NamedTuple):
    worth: Reals
    scored: Flags
    """It kept the table, won, or made a point."""
    safe: Flags
    """It scored, or was legal and left the opponent no likely pot."""
    ready: Reals
    """From 0 to 1: how well the balls lie for whoever shoots next."""
    calls: Calls


class Measure(NamedTuple):
    """Of one stroke, on average with the hand's errors."""

    worth: float
    scores: float
    is_safe: float

    def chance(self, intent: Intent) -> float:
        return self.is_safe if intent in ("safety", "push_out") else self.scores


class Trial:
    def __init__(self, position: Position, pause: Pause, elevation: float = 0.0) -> None:
        self.position, self.pause, self._elevation = position, pause, elevation
        terms, patience = position.terms, _BREAK_PATIENCE if position.is_rack else _PATIENCE
        self.feel: Feel = (
            ClassicFeel(terms.diameter, patience)
            if terms.equipment == "classic"
            else ClubFeel(terms.equipment, patience, elevation)
        )

    def measure(self, stroke: Strokes, call: int | None, count: int = 0) -> Measure:
        """With errors that no search has used, so that a stroke is not flattered by having been chosen."""
        count = count or (BREAK_MEASURES if self.position.is_rack else MEASURES)
        found = self.play(shaken(stroke, count), [call] * (count + 1))
        return Measure(*(float(each[1:].mean()) for each in (found.worth, found.scored, found.safe)))

    def play(self, strokes: Strokes, calls: Calls | None = None) -> Outcomes:
        """Without `calls`, each names the pocket that the 8 goes to."""
        position = self.position
        if position.is_carom:
            worth = carom.worths(position.match, strokes, self.pause, self._elevation)
            return Outcomes(worth, worth == 1, worth == 1, np.zeros(len(worth)), [None] * len(worth))
        self.pause()
        results, places, _ = self.feel.play(position.match.balls, strokes, self.pause)
        if calls is None:
            calls = [pocket_of_eight(one, position.table) if position.must_call else None for one in results]
        return self.judge(results, places, calls)

    def judge(self, results: Sequence[ShotResult], places: Points, calls: Calls) -> Outcomes:
        alike: dict[tuple[Verdict, tuple[Pot, ...]], list[int]] = defaultdict(list)
        for shot, (result, call) in enumerate(zip(results, calls, strict=True)):
            if shot % _JUDGED_BETWEEN_PAUSES == 0:
                self.pause()
            alike[self.position.judge(result, call), result.pocketed].append(shot)

        worth, ready, is_legal = np.zeros(len(results)), np.ones(len(results)), np.zeros(len(results), bool)
        next_up: dict[Goal, list[int]] = defaultdict(list)
        for (verdict, pocketed), shots in alike.items():
            worth[shots], is_legal[shots] = plain_worth(verdict), not (verdict.foul or verdict.ending)
            if not verdict.foul and (goal := self.position.next_goal(verdict, pocketed)):
                next_up[goal] += shots
        for goal, shots in next_up.items():
            for some in portions(shots, goal, self.pause):
                ready[some] = readiness(Sight(places[some], goal, self.feel), places[some, CUE_BALL])

        scored = worth >= POT
        worth += is_legal * np.where(scored, POSITION * ready, SAFETY * (0.5 - ready))
        is_safe = is_legal & ((ready < SAFE) | (not self.position.has_opponent))
        return Outcomes(worth, scored, scored | is_safe, ready, calls)
