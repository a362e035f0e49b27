"""Agreeing to the next game, be it the first or a rematch."""

from functools import reduce

from game.matches.rules.state import P, Place


def is_willing(place: Place, seat: int) -> bool:
    """The computer always is, and so is a program, whose library has no way to say so."""
    taken = place.seats[seat]
    if taken is None:
        return False
    return taken.player.kind == "computer" or taken.by_library or place.consent_of(seat) is not None


def is_unanimous(place: Place) -> bool:
    return all(is_willing(place, seat) for seat in range(len(place.seats)))


def give(place: P, seat: int, uptime: float) -> P:
    """The very same place if it stands already."""
    return place if is_willing(place, seat) else place.with_consent(seat, uptime)


def withdraw(place: P, seat: int) -> P:
    """The very same place if there is none."""
    return place if place.consent_of(seat) is None else place.with_consent(seat, None)


def clear(place: P, but: int | None = None) -> P:
    others = (seat for seat in place.people if seat != but)
    return reduce(lambda so_far, seat: so_far.with_consent(seat, None), others, place)


def kept_waiting(place: Place) -> tuple[float, int] | None:
    """Since when one of two players has been willing alone, and the other's seat."""
    if place.is_running or len(place.people) != 2:
        return None
    given = [place.consent_of(seat) for seat in place.people]
    if given.count(None) != 1:
        return None
    moments = [at for at in given if at is not None] + [place.taken(seat).since for seat in place.people]
    return max(moments), given.index(None)
