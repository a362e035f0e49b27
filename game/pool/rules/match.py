"""A game or a race, from the first break to its end. `now` is the hall's uptime."""

import random

from msgspec import Raw, json
from msgspec.structs import asdict, replace

from game.hall.player import Player
from game.hall.refusal import Refusal
from game.pool.rules import disciplines, placement
from game.pool.rules.disciplines.discipline import Verdict
from game.pool.rules.disciplines.eight_ball import eight_pocket
from game.pool.rules.shot import CUE_BALL, Point, ShotResult, Stroke
from game.pool.rules.state import (
    EndReason,
    Foul,
    GameEnd,
    JudgedShot,
    Match,
    Outcome,
    Score,
    Shot,
    Terms,
    with_count,
)

TIME_FOULS_TO_FORFEIT = 3


def begin(
    terms: Terms,
    players: tuple[Player, Player],
    previous: Match | None,
    rng: random.Random,
    now: float,
    record: str = "",
) -> Match:
    discipline = disciplines.of(terms)
    balls, opener = discipline.rack(rng, terms.gear.table), rng.randrange(2)
    return Match(
        number=previous.number + 1 if previous else 1,
        record=record,
        next_shot=previous.next_shot if previous else 1,
        terms=terms,
        players=players,
        pot=2 * terms.blind,
        balls=balls,
        ball_in_hand=discipline.has_ball_in_hand,
        turn=opener,
        opener=opener,
        score=Score(innings=with_count((0, 0), opener, 1)),
        deadline=now + terms.turn_time,
    )


def place_cue(match: Match, seat: int, spot: Point) -> Match:
    _check_aiming(match, seat)
    if not match.ball_in_hand:
        raise Refusal("no_ball_in_hand")
    if problem := placement.problem(match.balls, spot, match.terms.gear.table, behind_line=match.behind_line):
        raise Refusal(problem)
    return replace(match, balls=(spot, *match.balls[1:]), placed=True)


def rerack(match: Match, seat: int, now: float) -> Match:
    """After a break that was too weak, the opponent may break anew in place of playing on."""
    _check_aiming(match, seat)
    if not match.may_rerack:
        raise Refusal("no_rerack")
    return replace(_racked(match), deadline=max(match.deadline, now + match.terms.turn_time))


def pass_back(match: Match, seat: int, now: float) -> Match:
    """After a push out, the opponent may leave the position to the player who made it."""
    _check_aiming(match, seat)
    if not match.may_pass:
        raise Refusal("no_pass")
    return restart_clock(_turn_to(_without_options(match), 1 - seat), now)


def shoot(
    match: Match,
    seat: int,
    shot_id: int,
    stroke: Stroke,
    now: float,
    pocket: int | None = None,
    *,
    push_out: bool = False,
) -> Match:
    """The result is fixed here, and takes effect when the shot is concluded."""
    if shot_id != match.next_shot:
        raise Refusal("stale_shot")
    _check_aiming(match, seat)
    discipline = disciplines.of(match.terms)
    if not discipline.must_call(match):
        pocket = None
    elif pocket is None:
        raise Refusal("call_pocket")
    if push_out and not match.may_push_out:
        raise Refusal("no_push_out")
    stroke = replace(stroke, cue=discipline.cue_ball(match))
    result = match.terms.gear.simulate(match.balls, stroke)
    return replace(
        _without_options(match),
        shot=Shot(
            id=shot_id,
            by=seat,
            at=now,
            start=match.balls,
            stroke=stroke,
            result=result,
            pocket=pocket,
            push_out=push_out,
        ),
        rolling=True,
        next_shot=shot_id + 1,
        shots=match.shots + 1,
        ball_in_hand=False,
        placed=False,
        foul=None,
        last_game=None,
        draw_offer=None,
        offered=(),
        intent=None,
        time_fouls=with_count(match.time_fouls, seat, 0),
    )


def conclude(match: Match, now: float) -> Match:
    """Applies the result of the rolling shot, if there is one."""
    shot = match.shot
    if shot is None or not match.rolling:
        return match
    verdict = disciplines.of(match.terms).judge(match, shot.result, shot.pocket)
    pockets = eight_pocket(match, 0), eight_pocket(match, 1)
    moved = replace(match, balls=shot.result.balls, pocketed=match.pocketed + shot.result.pocketed)
    after = _carry_out(moved, verdict, shot.result, now)
    judged = JudgedShot(
        **asdict(shot), foul=verdict.foul, groups=after.groups, eight_pockets=pockets, score=after.score
    )
    return replace(after, packed_shots=(*match.packed_shots, Raw(json.encode(judged))))


def time_foul(match: Match, seat: int, now: float) -> Match:
    count = match.time_fouls[seat] + 1
    match = replace(
        _without_options(match), time_fouls=with_count(match.time_fouls, seat, count), last_game=None
    )
    if count >= TIME_FOULS_TO_FORFEIT:
        return end(replace(match, foul=Foul(seat, "time")), 1 - seat, "time_fouls", now)
    if seat != match.turn:  # Their unreported shot has ended their turn already.
        return restart_clock(_after_foul(replace(match, foul=Foul(seat, "time"))), now)
    return _carry_out(match, disciplines.of(match.terms).judge_delay(match), None, now)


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


def _carry_out(match: Match, verdict: Verdict, result: ShotResult | None, now: float) -> Match:
    discipline, seat = disciplines.of(match.terms), match.turn
    foul = Foul(seat, verdict.foul) if verdict.foul else None
    match = replace(match, groups=verdict.groups, foul=foul, in_kitchen=False)
    match = replace(discipline.follow(match, verdict, result), rolling=False)
    if verdict.ending:
        return _after_game(match, GameEnd(discipline.winner(match, verdict.ending), verdict.ending), now)
    return restart_clock(match if verdict.keeps_turn else _turn_to(match, 1 - seat), now)


def _after_game(match: Match, ended: GameEnd, now: float) -> Match:
    """In a race the break alternates, and a drawn game counts for nobody."""
    games, winner, race_to = match.score.games, ended.winner, match.terms.race_to
    games = games if winner is None else with_count(games, winner, games[winner] + 1)
    if race_to == 1 or race_to in games:
        return end(replace(match, score=replace(match.score, games=games)), winner, ended.reason, now)
    opener = 1 - match.opener
    match = replace(_racked(match), groups=None, score=Score(games), opener=opener, last_game=ended)
    return restart_clock(_turn_to(match, opener), now)


def _racked(match: Match) -> Match:
    """Everyone sees a rack before it is broken, so its chance need not be secret."""
    discipline, rng = (
        disciplines.of(match.terms),
        random.Random(f"{match.record}/{match.shots}/{match.turns}"),
    )
    return replace(
        _without_options(match),
        balls=discipline.rack(rng, match.terms.gear.table),
        racked_at=match.shots,
        pocketed=(),
        ball_in_hand=discipline.has_ball_in_hand,
        placed=False,
        in_kitchen=False,
        foul=None,
    )


def _without_options(match: Match) -> Match:
    return replace(match, may_rerack=False, may_push_out=False, may_pass=False)


def _turn_to(match: Match, seat: int) -> Match:
    score = replace(match.score, innings=with_count(match.score.innings, seat, match.score.innings[seat] + 1))
    turns = match.turns + (seat != match.turn)
    return _after_foul(replace(match, turn=seat, turns=turns, intent=None, score=score))


def _after_foul(match: Match) -> Match:
    """Gives ball in hand, if there was a foul and the game has it."""
    if not (match.foul and disciplines.of(match.terms).has_ball_in_hand):
        return match
    match, table = replace(match, ball_in_hand=True, placed=False), match.terms.gear.table
    wanted = table.head_spot if match.behind_line else match.balls[CUE_BALL] or table.head_spot
    spot = placement.nearest_legal(match.balls, wanted, table, behind_line=match.behind_line)
    return replace(match, balls=(spot, *match.balls[1:]))


def _check_aiming(match: Match, seat: int) -> None:
    if seat != match.turn:
        raise Refusal("not_your_turn")
    if match.rolling:
        raise Refusal("balls_rolling")
