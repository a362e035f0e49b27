"""8-ball, by the classic or the standard rules. On a club table the break follows the WPA."""

import random

from msgspec.structs import replace

from game.pool.rules import rack
from game.pool.rules.disciplines.discipline import Discipline, Verdict, is_weak, spotted
from game.pool.rules.equipment import Name
from game.pool.rules.geometry import OPPOSITE_POCKET, Table
from game.pool.rules.shot import CUE_BALL, EIGHT_BALL, Balls, ShotResult
from game.pool.rules.state import EndReason, FoulReason, Group, Match
from game.wording import N_

GROUP_SIZE = 7
RAILS_WITHOUT_CONTACT = 3


class EightBall(Discipline):
    title, needs = N_("8-ball"), N_("8-ball needs a table with pockets.")
    equipment: tuple[Name, ...] = ("classic", "7ft", "9ft")

    def rack(self, rng: random.Random, table: Table) -> Balls:
        return rack.rack(rng, table)

    def targets(self, match: Match, seat: int) -> tuple[int, ...]:
        groups, down = [match.groups[seat]] if match.groups else ["solids", "stripes"], dict(match.pocketed)
        return tuple(ball for ball in range(16) if group_of(ball) in groups and ball not in down) or (
            EIGHT_BALL,
        )

    def must_call(self, match: Match) -> bool:
        return match.terms.rules == "standard" and on_the_eight(match, match.turn)

    def judge(self, match: Match, result: ShotResult, called: int | None = None) -> Verdict:
        return judge(match, result, called)

    def follow(self, match: Match, verdict: Verdict, result: ShotResult | None) -> Match:
        if result is None or verdict.ending:
            return match
        if match.terms.is_club and match.is_break:
            match = replace(match, in_kitchen=bool(verdict.foul), may_rerack=is_weak(result))
        return spotted(match, EIGHT_BALL) if EIGHT_BALL in dict(result.pocketed) else match


def group_of(ball: int) -> Group | None:
    if ball in (CUE_BALL, EIGHT_BALL):
        return None
    return "solids" if ball < EIGHT_BALL else "stripes"


def on_the_eight(match: Match, seat: int) -> bool:
    return len(_own_pockets(match, seat)) == GROUP_SIZE


def eight_pocket(match: Match, seat: int) -> int | None:
    """The classic rules' pocket: opposite the one that took the group's last ball, whoever potted it."""
    if match.terms.rules != "classic" or not on_the_eight(match, seat):
        return None
    return OPPOSITE_POCKET[_own_pockets(match, seat)[-1]]


def judge(match: Match, result: ShotResult, called: int | None = None) -> Verdict:
    """`match` is as it stood before the shot, and `called` the pocket named for the 8."""
    standard = match.terms.rules == "standard"
    shooter, groups = match.turn, match.groups
    foul = _foul(match, result)
    dropped = dict(result.pocketed)
    if standard and match.is_break:
        # The table stays open, and an 8 that dropped is spotted again.
        return Verdict(groups, foul, not foul and bool(dropped), None)
    if EIGHT_BALL in dropped:
        required = called if standard else eight_pocket(match, shooter)
        return Verdict(groups, foul, False, _ending(match, dropped[EIGHT_BALL] == required, foul))
    potted = [group for ball in dropped if (group := group_of(ball))]
    if foul or not potted:
        return Verdict(groups, foul, False, None)
    if groups:
        return Verdict(groups, None, groups[shooter] in potted, None)
    first_seat_has_solids = (potted[0] == "solids") == (shooter == 0)
    return Verdict(
        ("solids", "stripes") if first_seat_has_solids else ("stripes", "solids"), None, True, None
    )


def _stayed_in_kitchen(match: Match, result: ShotResult) -> bool:
    """From behind the line, a ball that is there too may be hit only by way of the table's other end."""
    if not match.in_kitchen or result.crossed_line:
        return False
    first = match.balls[result.first_hit or CUE_BALL]
    return first is not None and first[0] < match.terms.gear.table.head_spot[0]


def _own_pockets(match: Match, seat: int) -> list[int]:
    own = match.groups[seat] if match.groups else None
    return [pocket for ball, pocket in match.pocketed if own and group_of(ball) == own]


def _foul(match: Match, result: ShotResult) -> FoulReason | None:
    standard = match.terms.rules == "standard"
    theirs = match.groups[1 - match.turn] if match.groups else None
    dropped = [ball for ball, _ in result.pocketed]
    if CUE_BALL in dropped:
        return "scratch"
    if result.first_hit is None:
        return "no_contact" if standard or len(result.rails) < RAILS_WITHOUT_CONTACT else None
    if match.terms.is_club and match.is_break:
        return None
    if result.first_hit == EIGHT_BALL and not on_the_eight(match, match.turn):
        return "eight_first"
    if theirs and group_of(result.first_hit) == theirs:
        return "wrong_ball"
    if _stayed_in_kitchen(match, result):
        return "behind_line"
    if standard:
        return None if dropped or result.rail_after_contact else "no_rail"
    return "opponent_ball" if theirs and theirs in map(group_of, dropped) else None


def _ending(match: Match, right_pocket: bool, foul: FoulReason | None) -> EndReason:
    if not on_the_eight(match, match.turn):
        return "eight_early"
    if foul:
        return "eight_foul"
    return "eight_potted" if right_pocket else "eight_wrong_pocket"
