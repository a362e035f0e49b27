"""Beginning a game, moving and ending it."""

import msgspec
from msgspec.structs import replace

from game.hall.live.moment import Now
from game.hall.refusal import Refusal
from game.matches.rules import days
from game.matches.rules.versus import Outcome
from game.rooms.rules import clocks
from game.rooms.rules.state import BoardRoom, Match, OwnTurn


def begin(room: BoardRoom, record: str, now: Now) -> BoardRoom:
    """A rematch swaps the colours."""
    terms, board = room.terms, room.terms.engine.begin()
    match = Match(
        number=room.match.number + 1 if room.match else 1,
        record=record,
        board=msgspec.Raw(msgspec.json.encode(board)),
        turn=terms.engine.turn(board),
        pot=terms.stake * len(room.seats),
        clocks=clocks.wound(terms.clock, len(room.seats), now.uptime) if terms.clock else None,
        started=now.at,
    )
    return with_full_days(
        replace(room, match=match, seats=room.seats[::-1] if room.match else room.seats), now
    )


def with_full_days(room: BoardRoom, now: Now) -> BoardRoom:
    return (
        replace(room, period=days.period(room.terms.days * days.DAY_SECONDS, now))
        if room.terms.days
        else room
    )


def running(room: BoardRoom) -> Match:
    if room.running is None:
        raise Refusal("not_playing")
    return room.running


def move(room: BoardRoom, seat: int, chosen: str, ply: int, now: Now) -> BoardRoom:
    """`ply` is what keeps a move that is sent twice from being played twice."""
    match, engine, board = running(room), room.terms.engine, room.board
    if ply != len(match.moves):
        raise Refusal("stale_move")
    if seat != match.turn:
        raise Refusal("not_your_turn")
    if chosen not in engine.legal(board):
        raise Refusal("illegal_move")
    after = engine.play(board, chosen)
    outcome = engine.outcome(after)
    played = replace(
        match,
        board=msgspec.Raw(msgspec.json.encode(after)),
        turn=engine.turn(after),
        moves=(*match.moves, chosen),
        labels=(*match.labels, engine.label(board, chosen)),
        clocks=clocks.stopped(match, now.uptime, room.terms.clock.increment if room.terms.clock else 0),
        draw_offer=seat if match.draw_offer == seat and not outcome else None,
        offered=tuple(other for other in match.offered if other != seat),
        outcome=Outcome(outcome.winner, outcome.reason) if outcome else None,
    )
    if room.has_computer and seat in room.people:
        began = OwnTurn(ply, match.clocks.left if match.clocks else None)
        played = replace(played, own_turns=(*match.own_turns, began))
    return with_full_days(replace(room, match=played), now)


def end(room: BoardRoom, winner: int | None, reason: str, uptime: float) -> BoardRoom:
    match = running(room)
    stopped = clocks.stopped(match, uptime)
    return replace(
        room, match=replace(match, clocks=stopped, draw_offer=None, outcome=Outcome(winner, reason))
    )


def flag_falls(room: BoardRoom, uptime: float) -> BoardRoom:
    other = 1 - running(room).turn
    if room.terms.engine.can_win(room.board, other):
        return end(room, other, "time", uptime)
    return end(room, None, "time_draw", uptime)


def resign(room: BoardRoom, seat: int, now: Now, reason: str = "resigned") -> BoardRoom:
    """Nobody loses to a side that cannot win."""
    running(room)
    if room.terms.engine.can_win(room.board, 1 - seat):
        return end(room, 1 - seat, reason, now.uptime)
    return end(room, None, "resigned_draw", now.uptime)
