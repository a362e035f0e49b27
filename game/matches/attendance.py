"""Heartbeats at a place, and what the passing of time does to it."""

from collections.abc import Collection
from math import inf
from operator import attrgetter

from game.hall.hall import Hall
from game.hall.live import uptime
from game.matches.kind import MatchKind
from game.matches.rules import absence, seating
from game.matches.rules.absence import PRESENT_SECONDS, Attendance, Deadline
from game.matches.rules.state import Now, P

REFRESH_SECONDS = 2


def take(kind: MatchKind[P], place: P, uid: str | None = None) -> Attendance:
    """`uid` is whoever is asking. The computer is always there."""
    now, channel = kind.now(), kind.shelf.channel(place.id)
    heard, held = [], []
    for seat in place.seats:
        is_person = seat is not None and seat.player.kind != "computer"
        heard.append(kind.hall.presence.last_seen(channel, seat.player.uid) if seat and is_person else now.at)
        held.append(max(heard[-1], seat.since) if seat else now.at)
    return Attendance(now, tuple(heard), tuple(held), place.seat_of(uid))


def beat(kind: MatchKind[P], place: P, uid: str | None) -> None:
    if uid:
        kind.hall.presence.beat(kind.shelf.channel(place.id), uid, kind.hall.clock())


def next_deadline(kind: MatchKind[P], place: P, here: Attendance) -> Deadline:
    turn_ends = kind.turn_ends(place, here) if place.is_running else inf
    return min(absence.deadlines(place, kind.policy(place), here, turn_ends), key=attrgetter("at"))


def is_due(kind: MatchKind[P], place: P, uid: str | None = None) -> bool:
    if kind.is_ticking(place) and not uptime.keep(kind.hall):
        return True
    here = take(kind, place, uid)
    return next_deadline(kind, place, here).at <= here.now.at


def apply_next(kind: MatchKind[P], place: P, uid: str | None = None) -> P | None:
    """The very same place if nothing is due, and None if it is to be removed."""
    here = take(kind, place, uid)
    due = next_deadline(kind, place, here)
    if due.at > here.now.at:
        return place
    match due.of:
        case "turn":
            return kind.time_out(place, here)
        case "seat":
            return kind.vacate(place, due.seat, "walkover", here.now)
        case "deserted":
            return kind.end(place, None, "abandoned", here.now)
        case "return":
            return afresh(kind, place, here.now)
        case "idle":
            return None


def afresh(kind: MatchKind[P], place: P, now: Now) -> P:
    """The seats and the turn get their full time again."""
    held = seating.held_anew(place, now.at)
    return kind.afresh(held, now) if held.is_running else held


class Spectators:
    """How many are watching. It looks at each place once in a while, however many polls ask."""

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._period = 0
        self._present: dict[str, set[str]] = {}

    def count(self, place: str, players: Collection[str]) -> int:
        now = self._hall.clock()
        if self._period != int(now / REFRESH_SECONDS):
            self._period, self._present = int(now / REFRESH_SECONDS), {}
        present = self._present.get(place)
        if present is None:
            beats = self._hall.presence.since(now - PRESENT_SECONDS, place)
            present = self._present[place] = {beat.uid for beat in beats}
        return len(present.difference(players))
