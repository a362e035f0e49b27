"""Beginning a game, moving and ending it, for any number of seats."""

import random

import msgspec
from msgspec.structs import replace

from game.hall import record_id
from game.hall.refusal import Refusal
from game.rooms.rules import clocks
from game.rooms.rules.state import Duel, Ending, Match


def begin(room: Duel, rng: random.Random, uptime: float) -> Duel:
    terms, board = room.terms, room.terms.engine.begin()
    match = Match(
        round=room.match.round + 1 if room.match else 1,
        record=record_id.new(rng),
        board=msgspec.Raw(msgspec.json.encode(board)),
        turn=terms.engine.turn(board),
        pot=terms.stake * len(room.seats),
        clocks=clocks.wound(terms.clock, len(room.seats), uptime) if terms.clock else None,
    )
    return replace(room, match=match, rematch=())


def running(room: Duel) -> Match:
    if room.running is None:
        raise Refusal("not_playing")
    return room.running


def move(room: Duel, seat: int, chosen: str, ply: int, uptime: float) -> Duel:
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
        clocks=clocks.stopped(match, uptime, room.terms.clock.increment if room.terms.clock else 0),
        draw_offer=seat if match.draw_offer == seat and not outcome else None,
        offered=tuple(other for other in match.offered if other != seat),
        ending=Ending(outcome.winner, outcome.reason) if outcome else None,
    )
    return replace(room, match=played)


def end(room: Duel, winner: int | None, reason: str, uptime: float) -> Duel:
    match = running(room)
    stopped = clocks.stopped(match, uptime)
    return replace(room, match=replace(match, clocks=stopped, draw_offer=None, ending=Ending(winner, reason)))
