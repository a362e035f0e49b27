"""What only a game of two has: sides, resigning, draws, a fallen flag and the rematch."""

import random
from typing import Literal

from msgspec.structs import replace

from game.hall.refusal import Refusal
from game.rooms.rules import play
from game.rooms.rules.state import Duel, Seat

Side = Literal["white", "black", "random"]


def seats(host: Seat, side: Side, rng: random.Random) -> tuple[Seat | None, ...]:
    white = rng.random() < 0.5 if side == "random" else side == "white"
    return (host, None) if white else (None, host)


def resign(room: Duel, seat: int, uptime: float) -> Duel:
    return play.end(room, 1 - seat, "resigned", uptime)


def flag_falls(room: Duel, uptime: float) -> Duel:
    other = 1 - play.running(room).turn
    if room.terms.engine.can_win(room.board, other):
        return play.end(room, other, "time", uptime)
    return play.end(room, None, "time_draw", uptime)


def offer_draw(room: Duel, seat: int, uptime: float) -> Duel:
    """Accepts the other's offer, if there is one."""
    match = play.running(room)
    if room.players[1 - seat].kind == "computer":
        raise Refusal("computer_plays_on")
    if match.draw_offer == 1 - seat:
        return play.end(room, None, "agreed", uptime)
    if seat in match.offered or match.draw_offer == seat:
        raise Refusal("draw_offered_already")
    return replace(room, match=replace(match, draw_offer=seat, offered=(*match.offered, seat)))


def decline_draw(room: Duel, seat: int, _uptime: float) -> Duel:
    match = play.running(room)
    if match.draw_offer != 1 - seat:
        raise Refusal("no_draw_offer")
    return replace(room, match=replace(match, draw_offer=None))


def want_rematch(room: Duel, seat: int) -> Duel:
    """The computer always wants one too."""
    if room.state != "finished":
        raise Refusal("not_finished")
    computers = (index for index, player in enumerate(room.players) if player.kind == "computer")
    return replace(room, rematch=tuple(sorted({*room.rematch, seat, *computers})))


def swapped(room: Duel) -> Duel:
    return replace(room, seats=room.seats[::-1])
