"""9-ball by the WPA's rules."""

import random

from msgspec.structs import replace

from game.pool.rules import rack
from game.pool.rules.disciplines.discipline import Discipline, Verdict, is_weak, spotted
from game.pool.rules.equipment import Name
from game.pool.rules.geometry import Table
from game.pool.rules.shot import CUE_BALL, Balls, ShotResult
from game.pool.rules.state import FoulReason, Match, with_count
from game.wording import N_

NINE_BALL = 9
FOULS_TO_LOSE = 3


class NineBall(Discipline):
    title, needs = N_("9-ball"), N_("9-ball needs a club table of 7 or 9 feet.")
    equipment: tuple[Name, ...] = ("9ft", "7ft")

    def rack(self, rng: random.Random, table: Table) -> Balls:
        return rack.diamond(rng, table)

    def targets(self, match: Match, seat: int) -> tuple[int, ...]:
        down = dict(match.pocketed)
        return (
            next((ball for ball in range(1, NINE_BALL) if match.balls[ball] and ball not in down), NINE_BALL),
        )

    def judge(self, match: Match, result: ShotResult, called: int | None = None) -> Verdict:
        dropped = dict(result.pocketed)
        if foul := self._foul(match, result):
            return _fouled(match, foul)
        if _is_pushing_out(match):
            return Verdict(None, None, False, None)
        return Verdict(None, None, bool(dropped), "nine_potted" if NINE_BALL in dropped else None)

    def judge_delay(self, match: Match) -> Verdict:
        return _fouled(match, "time")

    def follow(self, match: Match, verdict: Verdict, result: ShotResult | None) -> Match:
        fouls = with_count(
            match.score.fouls, match.turn, match.score.fouls[match.turn] + 1 if verdict.foul else 0
        )
        match = replace(match, score=replace(match.score, fouls=fouls))
        if verdict.ending:
            return match
        if not verdict.foul:
            match = replace(match, may_push_out=match.is_break, may_pass=_is_pushing_out(match))
        return spotted(match, NINE_BALL)

    def _foul(self, match: Match, result: ShotResult) -> FoulReason | None:
        if CUE_BALL in dict(result.pocketed):
            return "scratch"
        if _is_pushing_out(match):
            return None
        if result.first_hit is None:
            return "no_contact"
        if result.first_hit not in self.targets(match, match.turn):
            return "wrong_ball"
        if match.is_break and is_weak(result):
            return "illegal_break"
        return None if result.pocketed or result.rail_after_contact else "no_rail"


def _is_pushing_out(match: Match) -> bool:
    return bool(match.rolling and match.shot and match.shot.push_out)


def _fouled(match: Match, foul: FoulReason) -> Verdict:
    is_third = match.score.fouls[match.turn] + 1 >= FOULS_TO_LOSE
    return Verdict(None, foul, False, "three_fouls" if is_third else None)
