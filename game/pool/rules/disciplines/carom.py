"""Three-cushion by the UMB's rules, and its easier forms with one cushion or none."""

import random
from collections.abc import Sequence

from msgspec.structs import replace

from game.pool.rules.club.simulation import FROZEN
from game.pool.rules.disciplines.discipline import Discipline, Verdict
from game.pool.rules.equipment import Name
from game.pool.rules.geometry import Table, closer_than
from game.pool.rules.shot import CUSHION, Balls, Point, ShotResult
from game.pool.rules.state import EndReason, FoulReason, Match, with_count
from game.wording import N_

WHITE, YELLOW, RED = 0, 1, 2
_ASIDE = 0.1825
"""From the head spot to where the cue ball lies for the opening shot, in metres."""


class Carom(Discipline):
    title, needs = N_("Three-cushion"), N_("Three-cushion needs the carom table, which has no pockets.")
    equipment: tuple[Name, ...] = ("carom",)
    has_ball_in_hand = False

    def rack(self, rng: random.Random, table: Table) -> Balls:
        return _opening(table, WHITE)

    def cue_ball(self, match: Match) -> int:
        return _ball_of(match, match.turn)

    def targets(self, match: Match, seat: int) -> tuple[int, ...]:
        return (RED,) if match.is_break else (_ball_of(match, 1 - seat), RED)

    def judge(self, match: Match, result: ShotResult, called: int | None = None) -> Verdict:
        if match.is_break and result.contacts[:1] != (RED,):
            return _missed(match, "wrong_ball")
        if not is_point(result.contacts, match.terms.cushions):
            return _missed(match, None)
        if match.score.points[match.turn] + 1 < match.terms.points:
            return Verdict(None, None, True, None)
        if match.turn == match.opener:
            return Verdict(None, None, False, None)
        return Verdict(None, None, False, "equalised" if _opener_is_home(match) else "points")

    def judge_delay(self, match: Match) -> Verdict:
        return _missed(match, "time")

    def follow(self, match: Match, verdict: Verdict, result: ShotResult | None) -> Match:
        seat, score, table = match.turn, match.score, match.terms.gear.table
        if result and not verdict.foul and is_point(result.contacts, match.terms.cushions):
            match = replace(
                match, score=replace(score, points=with_count(score.points, seat, score.points[seat] + 1))
            )
        if verdict.ending:
            return match
        cue = _ball_of(match, seat if verdict.keeps_turn else 1 - seat)
        # The opening shot is still to be played, or is played again for the equalising turn.
        if (result is None and match.is_break) or (seat == match.opener and _opener_is_home(match)):
            return replace(match, balls=_opening(table, cue), racked_at=match.shots)
        return replace(match, balls=_unfrozen(match.balls, table, cue))

    def winner(self, match: Match, ending: EndReason) -> int | None:
        first, second = match.score.points
        return None if first == second else int(second > first)


def is_point(contacts: Sequence[int], cushions: int) -> bool:
    """Both other balls, with enough cushions before the second."""
    balls = list(dict.fromkeys(met for met in contacts if met != CUSHION))
    return len(balls) > 1 and contacts[: contacts.index(balls[1])].count(CUSHION) >= cushions


def _ball_of(match: Match, seat: int) -> int:
    return WHITE if seat == match.opener else YELLOW


def _opener_is_home(match: Match) -> bool:
    return match.score.points[match.opener] >= match.terms.points


def _missed(match: Match, foul: FoulReason | None) -> Verdict:
    return Verdict(None, foul, False, "points" if _opener_is_home(match) else None)


def _opening(table: Table, cue: int) -> Balls:
    own, other = (table.head_spot[0], table.head_spot[1] + _ASIDE), table.head_spot
    return (own, other, table.foot_spot) if cue == WHITE else (other, own, table.foot_spot)


def _unfrozen(balls: Balls, table: Table, cue: int) -> Balls:
    """A cue ball that touches a ball is spotted with it. Where a spot is taken, the taker's own is used."""
    spots = {cue: table.head_spot, 1 - cue: (table.right / 2, table.bottom / 2), RED: table.foot_spot}
    places = {ball: at for ball, at in enumerate(balls) if at}

    def near(at: Point) -> list[int]:
        return [ball for ball, place in places.items() if closer_than(at, place, table.diameter + FROZEN)]

    frozen = near(places[cue])
    if frozen == [cue]:
        return balls
    places = {ball: at for ball, at in places.items() if ball not in frozen}
    taken = {ball: near(spots[ball]) for ball in frozen}
    places |= {ball: spots[(taken[ball] or [ball])[0]] for ball in frozen}
    return tuple(places[ball] for ball in (WHITE, YELLOW, RED))
