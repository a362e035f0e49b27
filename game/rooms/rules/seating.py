"""Who gets which seat."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.hall.player import Player
from game.hall.refusal import Refusal
from game.rooms.rules.state import Duel, Seat

RECLAIM_SECONDS = 10
"""Twice what counts as away, so that a reload or a lost poll costs nobody their seat."""

Silence = Sequence[float]
"""For how many seconds each seat has not been heard from."""


def reclaimable(room: Duel, silence: Silence) -> list[int]:
    return [
        index
        for index, seat in enumerate(room.seats)
        if seat and seat.player.kind == "guest" and silence[index] >= RECLAIM_SECONDS
    ]


def join(room: Duel, player: Player, silence: Silence, now: float) -> Duel:
    """The seat left under this name; else a free one; else the only one that a guest has left."""
    left = {index: seat.player for index in reclaimable(room, silence) if (seat := room.seats[index])}
    own = [index for index, guest in left.items() if guest.login.casefold() == player.login.casefold()]
    if not own and None in room.seats:
        return with_seat(room, room.seats.index(None), Seat(player, now))
    if not left:
        raise Refusal("room_full")
    if not own and len(left) > 1:
        raise Refusal("which_seat")
    index = (own or list(left))[0]
    returned = replace(player, login=left[index].login) if player.kind == "guest" else player
    return with_seat(room, index, Seat(returned, now))


def with_seat(room: Duel, index: int, seat: Seat) -> Duel:
    return replace(room, seats=(*room.seats[:index], seat, *room.seats[index + 1 :]))


def without_rematch(room: Duel, seat: int) -> Duel:
    return replace(room, rematch=tuple(other for other in room.rematch if other != seat))
