"""Who gets which seat."""

from msgspec.structs import replace

from game.hall.names import folded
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
    """The guests' seats that the code and their name would give back. A free seat comes first."""
    guests = (seat for seat in place.people if place.taken(seat).player.kind == "guest")
    return [] if None in place.seats else [seat for seat in guests if here.silence(seat) >= RECLAIM_SECONDS]


def taken_from(place: Place, uid: str | None) -> int | None:
    """The seat that was this player's before another browser reclaimed it."""
    firsts = {first.uid: seat for seat in place.people if (first := place.taken(seat).first)}
    return firsts.get(uid) if uid and place.seat_of(uid) is None else None


def reclaim(place: P, player: Player, typed: str, here: Attendance) -> P:
    """In a full room: for the seat's first browser at any time, and for anyone else by its name."""
    if (index := taken_from(place, player.uid)) is not None:
        seat = place.taken(index)
        return place.with_seat(index, replace(seat, player=seat.first, since=here.now.uptime))
    left = sorted(reclaimable(place, here), key=here.silence, reverse=True)
    index = next((one for one in left if folded(place.taken(one).player.login) == folded(typed)), None)
    if index is None:
        raise Refusal("which_seat" if left else place.spelling.full)
    seat = place.taken(index)
    returned = replace(player, login=seat.player.login) if player.kind == "guest" else player
    taken = replace(seat, player=returned, first=seat.first or seat.player, since=here.now.uptime)
    return place.with_seat(index, taken)


def has_changed_hands(place: Place) -> bool:
    return any(seat and seat.first for seat in place.seats)


def held_anew(place: P, uptime: float) -> P:
    return replace(place, seats=tuple(seat and replace(seat, since=uptime) for seat in place.seats))


def at_new_game(place: P) -> P:
    """Nobody has seen it yet, and a seat that was taken back has not changed hands in it."""
    for index in place.people:
        seat = place.taken(index)
        first = None if seat.first and seat.first.uid == seat.player.uid else seat.first
        place = place.with_seat(index, replace(seat, unseen=True, first=first))
    return place


def seen_by(place: P, uid: str | None) -> P:
    """The very same place if they had seen it already."""
    index = place.seat_of(uid)
    if index is None or not place.taken(index).unseen:
        return place
    return place.with_seat(index, replace(place.taken(index), unseen=False))
