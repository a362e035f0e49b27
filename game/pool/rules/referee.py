"""Judges one shot from its events, by the classic rules."""

from typing import NamedTuple

from game.pool.rules.geometry import OPPOSITE_POCKET
from game.pool.rules.shot import CUE_BALL, EIGHT_BALL, Events, Pot
from game.pool.rules.state import EndReason, FoulReason, Group, Groups

GROUP_SIZE = 7
RAILS_WITHOUT_CONTACT = 3


class Verdict(NamedTuple):
    groups: Groups
    foul: FoulReason | None
    keeps_turn: bool
    ending: EndReason | None
    """The shooter wins by "eight_potted", and loses by any other."""


def group_of(ball: int) -> Group | None:
    if ball in (CUE_BALL, EIGHT_BALL):
        return None
    return "solids" if ball < EIGHT_BALL else "stripes"


def eight_pocket(group: Group | None, pocketed: tuple[Pot, ...]) -> int | None:
    """Opposite the pocket that took the group's last ball, whoever potted it. None until then."""
    pockets = [pocket for ball, pocket in pocketed if group and group_of(ball) == group]
    return OPPOSITE_POCKET[pockets[-1]] if len(pockets) == GROUP_SIZE else None


def judge(shooter: int, groups: Groups, pocketed_before: tuple[Pot, ...], events: Events) -> Verdict:
    own = groups[shooter] if groups else None
    required_pocket = eight_pocket(own, pocketed_before)
    foul = _foul(own, required_pocket is not None, events)
    dropped = dict(events.pocketed)
    if EIGHT_BALL in dropped:
        return Verdict(groups, foul, False, _ending(required_pocket, dropped[EIGHT_BALL], foul))
    potted = [group for ball in dropped if (group := group_of(ball))]
    if foul or not potted:
        return Verdict(groups, foul, False, None)
    if groups is None:
        first_seat_has_solids = (potted[0] == "solids") == (shooter == 0)
        groups = ("solids", "stripes") if first_seat_has_solids else ("stripes", "solids")
    return Verdict(groups, None, True, None)


def _foul(own: Group | None, on_the_eight: bool, events: Events) -> FoulReason | None:
    def is_opponents(ball: int) -> bool:
        return own is not None and group_of(ball) not in (own, None)

    dropped = [ball for ball, _ in events.pocketed]
    if CUE_BALL in dropped:
        return "scratch"
    if events.first_hit is None:
        return "no_contact" if len(events.rails) < RAILS_WITHOUT_CONTACT else None
    if events.first_hit == EIGHT_BALL and not on_the_eight:
        return "eight_first"
    if is_opponents(events.first_hit):
        return "wrong_ball"
    return "opponent_ball" if any(map(is_opponents, dropped)) else None


def _ending(required_pocket: int | None, pocket: int, foul: FoulReason | None) -> EndReason:
    if required_pocket is None:
        return "eight_early"
    if foul:
        return "eight_foul"
    return "eight_potted" if pocket == required_pocket else "eight_wrong_pocket"
