"""One game, from the break to its end. `now` is the hall's uptime."""

import random

from msgspec.structs import asdict, replace

from game.hall.player import Player
from game.hall.refusal import Refusal
from game.pool.rules import placement, referee
from game.pool.rules.rack import rack
from game.pool.rules.shot import CUE_BALL, EIGHT_BALL, Point, Stroke
from game.pool.rules.state import EndReason, Foul, JudgedShot, Match, Outcome, Shot, Terms

TIME_FOULS_TO_FORFEIT = 3


def begin(
    terms: Terms,
    players: tuple[Player, Player],
    previous: Match | None,
    rng: random.Random,
    now: float,
    record: str = "",
) -> Match:
    return Match(
        number=previous.number + 1 if previous else 1,
        record=record,
        next_shot=previous.next_shot if previous else 1,
        terms=terms,
        players=players,
        pot=2 * terms.blind,
        balls=rack(rng, terms.gear.table),
        turn=rng.randrange(2),
        deadline=now + terms.turn_time,
    )


def place_cue(match: Match, seat: int, spot: Point) -> Match:
    _check_aiming(match, seat)
    if not match.ball_in_hand:
        raise Refusal("no_ball_in_hand")
    if problem := placement.problem(match.balls, spot, match.terms.gear.table, behind_line=match.behind_line):
        raise Refusal(problem)
    return replace(match, balls=(spot, *match.balls[1:]), placed=True)


def rerack(match: Match, seat: int, rng: random.Random, now: float) -> Match:
    """After a break that was too weak, the opponent may break anew in place of playing on."""
    _check_aiming(match, seat)
    if not match.may_rerack:
        raise Refusal("no_rerack")
    return replace(
        match,
        balls=rack(rng, match.terms.gear.table),
        racked_at=match.shots,
        pocketed=(),
        ball_in_hand=True,
        placed=False,
        in_kitchen=False,
        may_rerack=False,
        foul=None,
        deadline=max(match.deadline, now + match.terms.turn_time),
    )


def shoot(
    match: Match, seat: int, shot_id: int, stroke: Stroke, now: float, pocket: int | None = None
) -> Match:
    """The result is fixed here, and takes effect when the shot is concluded."""
    if shot_id != match.next_shot:
        raise Refusal("stale_shot")
    _check_aiming(match, seat)
    if not referee.must_call(match):
        pocket = None
    elif pocket is None:
        raise Refusal("call_pocket")
    result = match.terms.gear.simulate(match.balls, stroke)
    return replace(
        match,
        shot=Shot(
            id=shot_id, by=seat, at=now, start=match.balls, stroke=stroke, result=result, pocket=pocket
        ),
        rolling=True,
        next_shot=shot_id + 1,
        shots=match.shots + 1,
        ball_in_hand=False,
        placed=False,
        may_rerack=False,
        foul=None,
        draw_offer=None,
        offered=(),
        intent=None,
        time_fouls=_with_count(match.time_fouls, seat, 0),
    )


def conclude(match: Match, now: float) -> Match:
    """Applies the result of the rolling shot, if there is one."""
    shot = match.shot
    if shot is None or not match.rolling:
        return match
    verdict = referee.judge(match, shot.result, shot.pocket)
    pockets = referee.eight_pocket(match, 0), referee.eight_pocket(match, 1)
    judged = JudgedShot(**asdict(shot), foul=verdict.foul, groups=verdict.groups, eight_pockets=pockets)
    match = replace(
        match,
        rolling=False,
        balls=shot.result.balls,
        pocketed=match.pocketed + shot.result.pocketed,
        groups=verdict.groups,
        in_kitchen=match.terms.is_club and match.is_break and bool(verdict.foul),
        may_rerack=referee.is_weak_break(match, shot.result),
        foul=Foul(shot.by, verdict.foul) if verdict.foul else None,
        unsealed=(*match.unsealed, judged),
    )
    if verdict.ending:
        return end(match, shot.by if verdict.ending == "eight_potted" else 1 - shot.by, verdict.ending, now)
    if EIGHT_BALL in dict(shot.result.pocketed):
        match = _spot_the_eight(match)
    return restart_clock(match if verdict.keeps_turn else _turn_to(match, 1 - shot.by), now)


def time_foul(match: Match, seat: int, now: float) -> Match:
    count = match.time_fouls[seat] + 1
    fouls = _with_count(match.time_fouls, seat, count)
    match = replace(match, foul=Foul(seat, "time"), time_fouls=fouls, in_kitchen=False, may_rerack=False)
    if count >= TIME_FOULS_TO_FORFEIT:
        return end(match, 1 - seat, "time_fouls", now)
    return restart_clock(_turn_to(match, 1 - seat), now)


def restart_clock(match: Match, now: float) -> Match:
    """A full turn from when the balls rest, so that an early report takes time from nobody."""
    at_rest = match.shot.at + match.shot.result.seconds if match.shot else now
    return replace(match, deadline=max(now, at_rest) + match.terms.turn_time)


def afresh(match: Match, now: float) -> Match:
    """The stored times may be of another count, and must not lie in the future then."""
    shot = match.shot and replace(match.shot, at=min(match.shot.at, now))
    intent = match.intent and replace(match.intent, strike_at=min(match.intent.strike_at, now))
    match = restart_clock(replace(match, shot=shot, intent=intent), now)
    # The computer has no browser to report for it.
    return conclude(match, now) if match.players[match.turn].kind == "computer" else match


def call_off(match: Match, winner: int | None, reason: EndReason, now: float) -> Match:
    """Ends a game from outside. A rolling shot is judged first, and if that decides the game, it stands."""
    match = conclude(match, now)
    return match if match.outcome else end(replace(match, foul=None), winner, reason, now)


def end(match: Match, winner: int | None, reason: EndReason, now: float) -> Match:
    """The pot stays in the match until it is settled."""
    return replace(match, outcome=Outcome(winner, reason=reason, at=now), ball_in_hand=False, draw_offer=None)


def _spot_the_eight(match: Match) -> Match:
    balls = list(match.balls)
    # Placement passes over the cue ball's entry, so for the search that ball takes the 8's.
    others = (None, *balls[1:EIGHT_BALL], balls[CUE_BALL], *balls[EIGHT_BALL + 1 :])
    table = match.terms.gear.table
    balls[EIGHT_BALL] = placement.nearest_legal(others, table.foot_spot, table)
    pocketed = tuple(pot for pot in match.pocketed if pot[0] != EIGHT_BALL)
    return replace(match, balls=tuple(balls), pocketed=pocketed)


def _turn_to(match: Match, seat: int) -> Match:
    match = replace(match, turn=seat, turns=match.turns + (seat != match.turn), intent=None)
    if not match.foul:
        return match
    table = match.terms.gear.table
    wanted = table.head_spot if match.behind_line else match.balls[CUE_BALL] or table.head_spot
    spot = placement.nearest_legal(match.balls, wanted, table, behind_line=match.behind_line)
    return replace(match, balls=(spot, *match.balls[1:]), ball_in_hand=True, placed=False)


def _check_aiming(match: Match, seat: int) -> None:
    if seat != match.turn:
        raise Refusal("not_your_turn")
    if match.rolling:
        raise Refusal("balls_rolling")


def _with_count(counts: tuple[int, int], seat: int, count: int) -> tuple[int, int]:
    return (count, counts[1]) if seat == 0 else (counts[0], count)
