"""The computer's move in any two-player engine: alpha-beta, a move deeper each round."""

import random
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from math import ceil, inf
from time import thread_time
from typing import Generic

from game.boards.engine import Capturing, Engine, S
from game.boards.levels import SKILLS, STRONGEST

MOST_SECONDS = 0.25
"""Of CPU. It ends the search first on a slow machine, and leaves a sixth of the promised 300 ms spare."""
PAUSE_EVERY_SECONDS = 0.003
MOST_EXCHANGES = 4
AT_A_GLANCE = range(-MOST_EXCHANGES, 1 - MOST_EXCHANGES)
"""One round, at the depth where not even a capture is followed."""
WIN = 10_000
WHIM = 0.06
"""The most that chance adds to a move's worth."""


class _Spent(Exception):
    """The search has used its positions or its time."""


def choose(
    engine: Engine[S],
    state: S,
    rng: random.Random,
    pause: Callable[[], None],
    cpu: Callable[[], float] = thread_time,
    level: int = STRONGEST,
) -> str:
    """A legal move in an unfinished game. Time spent in `pause` belongs to others and is not counted."""
    moves = engine.legal(state)
    if len(moves) == 1:
        return moves[0]
    skill = SKILLS[level]
    depths = range(skill.plies)
    if skill.haste and rng.random() < skill.haste:
        moves = rng.sample(moves, ceil(skill.notices * len(moves)))
        depths = AT_A_GLANCE
    search = _Search(engine, engine.turn(state), skill.positions, pause, cpu)
    whims = {move: rng.uniform(0, WHIM) for move in moves}
    scores, best = dict(whims), max(moves, key=whims.__getitem__)
    with suppress(_Spent):
        for depth in depths:
            # The best so far goes first, so a round that is cut short can only improve on it.
            top = -inf
            for move in sorted(moves, key=lambda move: (move != best, -scores[move])):
                after = search.play(state, move)
                scores[move] = whims[move] + search.value(after, depth, 1, top - whims[move], inf)
                if scores[move] > top:
                    top, best = scores[move], move
            if abs(top) > WIN / 2:
                break
    return best


class _Search(Generic[S]):
    def __init__(
        self,
        engine: Engine[S],
        seat: int,
        most_positions: int,
        pause: Callable[[], None],
        cpu: Callable[[], float],
    ) -> None:
        self.engine, self.seat, self.pause, self.cpu = engine, seat, pause, cpu
        self.most_positions = most_positions
        self.captures: Callable[[S], list[str]] = (
            engine.captures if isinstance(engine, Capturing) else lambda _: []
        )
        self.refutations: Counter[str] = Counter()
        self.positions, self.seconds, self.resumed = 0, 0.0, cpu()

    def play(self, state: S, move: str) -> S:
        self.positions += 1
        stretch = self.cpu() - self.resumed
        if self.positions > self.most_positions or self.seconds + stretch > MOST_SECONDS:
            raise _Spent
        if stretch >= PAUSE_EVERY_SECONDS:
            self.pause()
            self.seconds, self.resumed = self.seconds + stretch, self.cpu()
        return self.engine.play(state, move)

    def value(self, state: S, depth: int, ply: int, low: float, high: float) -> float:
        """For the computer's seat; exact between `low` and `high`. Past its depth it tries only captures."""
        if outcome := self.engine.outcome(state):
            # A nearer win is worth more, or it could be put off for ever.
            return 0 if outcome.winner is None else (WIN - ply) * (1 if outcome.winner == self.seat else -1)
        mine = self.engine.turn(state) == self.seat
        best = -inf if mine else inf
        if depth <= 0:
            best = self.engine.worth(state) * (-1 if self.seat else 1)
            if depth <= -MOST_EXCHANGES or (best >= high if mine else best <= low):
                return best
        for move in self._promising(state, depth):
            low, high = (max(low, best), high) if mine else (low, min(high, best))
            value = self.value(self.play(state, move), depth - 1, ply + 1, low, high)
            best = max(best, value) if mine else min(best, value)
            if best >= high if mine else best <= low:
                self.refutations[move] += max(depth, 0) ** 2
                break
        return best

    def _promising(self, state: S, depth: int) -> list[str]:
        captures = self.captures(state)
        if depth <= 0:
            return captures
        others = [move for move in self.engine.legal(state) if move not in captures]
        return captures + sorted(others, key=self.refutations.__getitem__, reverse=True)
