"""Who gets which seat."""

from msgspec.structs import replace

from game.hall.player import Player
from game.hall.refusal import Refusal
from game.matches.rules.absence import Attendance
from game.matches.rules.state import P, Place, Seat

RECLAIM_SECONDS = 10
"""Twice what counts as away, so that a reload or a lost poll costs nobody their seat."""


def sit(place: P, seat: Seat) -> P:
    if None not in place.seats:
        raise Refusal(place.spelling.full)
    return place.with_seat(place.seats.index(None), seat)


def reclaimable(place: Place, here: Attendance) -> list[int]:
    """The guests' seats that the code would give back."""
    guests = (seat for seat in place.people if place.taken(seat).player.kind == "guest")
    return [seat for seat in guests if here.silence(seat) >= RECLAIM_SECONDS]


def join(place: P, player: Player, here: Attendance) -> P:
    """The seat left under this name; else a free one; else the only one that a guest has left."""
    left = {index: place.taken(index).player for index in reclaimable(place, here)}
    own = [index for index, guest in left.items() if guest.login.casefold() == player.login.casefold()]
    if not own and (None in place.seats or not left):
        return sit(place, Seat(player=player, since=here.now.at))
    if not own and len(left) > 1:
        raise Refusal("which_seat")
    index = (own or list(left))[0]
    returned = replace(player, login=left[index].login) if player.kind == "guest" else player
    return place.with_seat(index, Seat(player=returned, since=here.now.at))


def held_anew(place: P, now: float) -> P:
    return replace(place, seats=tuple(seat and replace(seat, since=now) for seat in place.seats))
