"""What sets one cue game apart from the others. `match.py` does all that they share."""

import random
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from game.pool.rules import placement
from game.pool.rules.equipment import Name
from game.pool.rules.geometry import Table
from game.pool.rules.shot import CUE_BALL, Balls, ShotResult
from game.pool.rules.state import EndReason, FoulReason, Groups, Match

WINNING_STROKES = ("eight_potted", "nine_potted")
RAILED_BY_A_BREAK = 4


class Verdict(NamedTuple):
    groups: Groups
    foul: FoulReason | None
    keeps_turn: bool
    ending: EndReason | None


class Discipline(Protocol):
    title: str
    equipment: tuple[Name, ...]
    """What it can be played on, the usual one first."""
    needs: str
    """The same in words, for a refusal."""
    has_ball_in_hand: bool = True

    def rack(self, rng: random.Random, table: Table) -> Balls: ...

    def cue_ball(self, match: Match) -> int:
        return CUE_BALL

    def targets(self, match: Match, seat: int) -> tuple[int, ...]:
        """The balls that this seat may hit first."""

    def must_call(self, match: Match) -> bool:
        return False

    def judge(self, match: Match, result: ShotResult, called: int | None = None) -> Verdict:
        """`match` is as it stood before the shot."""

    def judge_delay(self, match: Match) -> Verdict:
        """When the turn's time has run out."""
        return Verdict(match.groups, "time", False, None)

    def follow(self, match: Match, verdict: Verdict, result: ShotResult | None) -> Match:
        """Spots balls, counts, and sets what the next player may do. The turn has not passed yet."""

    def winner(self, match: Match, ending: EndReason) -> int | None:
        return match.turn if ending in WINNING_STROKES else 1 - match.turn


def is_weak(result: ShotResult) -> bool:
    """A break must pot a ball, or send four to a rail."""
    potted, railed = set(dict(result.pocketed)) - {CUE_BALL}, set(result.railed) - {CUE_BALL}
    return not potted and len(railed) < RAILED_BY_A_BREAK


def spotted(match: Match, ball: int) -> Match:
    """With this ball back on the table, if it has dropped."""
    if match.balls[ball]:
        return match
    table, balls = match.terms.gear.table, list(match.balls)
    if match.terms.is_club:
        balls[ball] = placement.behind_foot_spot(match.balls, table)
    else:
        balls[ball] = placement.nearest_legal((None, *balls), table.foot_spot, table)
    return replace(match, balls=tuple(balls), pocketed=tuple(pot for pot in match.pocketed if pot[0] != ball))
