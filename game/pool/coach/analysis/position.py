"""Where the balls lie, and what counts there: in a game, or in practice."""

from msgspec.structs import replace

from game.pool.computer.goal import Goal
from game.pool.rules import disciplines
from game.pool.rules.disciplines.discipline import Verdict
from game.pool.rules.geometry import closer_than
from game.pool.rules.shot import CUE_BALL, EIGHT_BALL, Balls, Pot, ShotResult
from game.pool.rules.state import Match, Terms

_RACK_SIZES = {"pool": 15, "nineball": 9}
_TOUCHING = 1.1
"""In diameters, between the centres of a rack's neighbours."""


class Position:
    has_opponent = True

    def __init__(self, match: Match) -> None:
        self.match, self.terms, self.table = match, match.terms, match.terms.gear.table
        self._rules = disciplines.of(match.terms)
        self.goal, self.cue = Goal.of(match, match.turn), self._rules.cue_ball(match)
        self.is_carom, self.must_call = match.terms.discipline == "carom", self._rules.must_call(match)
        self.is_rack = is_rack(match.balls, match.terms)

    def judge(self, result: ShotResult, call: int | None) -> Verdict:
        return self._rules.judge(self.match, result, call)

    def next_goal(self, verdict: Verdict, pocketed: tuple[Pot, ...]) -> Goal | None:
        """Of whoever shoots next, if anyone does."""
        match = replace(self.match, groups=verdict.groups, pocketed=self.match.pocketed + pocketed)
        return (
            None if verdict.ending else Goal.of(match, match.turn if verdict.keeps_turn else 1 - match.turn)
        )


class Practice(Position):
    """Alone at a table with pockets. A target must be hit first, and in 8-ball one must drop."""

    has_opponent = False

    def __init__(self, match: Match, targets: tuple[int, ...], eight_pocket: int | None) -> None:
        super().__init__(match)
        self._in_order = match.terms.discipline == "nineball"
        is_on_the_eight = targets == (EIGHT_BALL,) and not self._in_order
        self.goal, self.must_call = Goal(targets, eight_pocket if is_on_the_eight else None, False), False

    def judge(self, result: ShotResult, call: int | None) -> Verdict:
        dropped, targets = dict(result.pocketed), self.goal.targets
        if EIGHT_BALL in dropped and EIGHT_BALL not in targets and not self._in_order:
            return Verdict(None, None, False, "eight_early")
        if EIGHT_BALL in dropped and self.goal.pocket not in (None, dropped[EIGHT_BALL]):
            return Verdict(None, None, False, "eight_wrong_pocket")
        if CUE_BALL in dropped:
            return Verdict(None, "scratch", False, None)
        if result.first_hit not in targets:
            return Verdict(None, "wrong_ball", False, None)
        return Verdict(None, None, any(self._in_order or ball in targets for ball in dropped), None)

    def next_goal(self, verdict: Verdict, pocketed: tuple[Pot, ...]) -> Goal | None:
        down = CUE_BALL, *dict(pocketed)
        left = tuple(ball for ball, at in enumerate(self.match.balls) if at and ball not in down)
        own = tuple(ball for ball in left if ball in self.goal.targets)
        targets = left[:1] if self._in_order else own or tuple(ball for ball in left if ball == EIGHT_BALL)
        return Goal(targets, None, False) if targets and verdict.keeps_turn else None


def is_rack(balls: Balls, terms: Terms) -> bool:
    """Whether all the object balls lie packed together, with one on the foot spot."""
    table, places = terms.gear.table, [at for at in balls[1:] if at]
    reach = _TOUCHING * table.diameter
    return (
        len(places) == _RACK_SIZES.get(terms.discipline)
        and any(closer_than(at, table.foot_spot, reach / 2) for at in places)
        and all(sum(closer_than(at, other, reach) for other in places) > 2 for at in places)
    )
