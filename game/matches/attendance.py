"""Heartbeats at a place, and what the passing of time does to it."""

from collections.abc import Callable
from math import inf
from typing import Generic

from game.hall.feed import LONGEST_HOLD_SECONDS, Renewal
from game.hall.hall import Hall
from game.hall.live.moment import Now
from game.hall.player import is_account
from game.hall.upkeep import adoption
from game.matches.kind import MatchKind
from game.matches.rules import absence, seating
from game.matches.rules.absence import PRESENT_SECONDS, Attendance, Deadline
from game.matches.rules.state import Id, P, Place

REFRESH_SECONDS = 4
DUE_LEEWAY_SECONDS = 0.2
"""A hold may last a little longer than was asked for."""


def take(kind: MatchKind[P], place: P, uid: str | None = None) -> Attendance:
    """`uid` is whoever is asking. The computer is always there."""
    now, channel, last_seen = kind.now(), kind.shelf.channel(place.id), kind.hall.presence.last_seen
    heard, held = [], []
    for seat in place.seats:
        at = last_seen(channel, seat.player.uid) if seat and seat.player.kind != "computer" else now.uptime
        heard.append(0.0 if now.is_ahead(at) else at)
        held.append(max(heard[-1], seat.since) if seat else now.uptime)
    return Attendance(now, tuple(heard), tuple(held), place.seat_of(uid))


def beat(kind: MatchKind[P], place: P, uid: str | None) -> None:
    if uid:
        note = kind.hall.watch if place.seat_of(uid) is None else kind.hall.beat
        note(kind.shelf.channel(place.id), uid)


def renewal(kind: MatchKind[P], place: P, here: Attendance, due_in: float) -> Renewal | None:
    """For a player among people who are all present. Until one is not, only the deadline changes anything."""
    own, people = here.visitor, place.people
    if own is None or len(people) < len(place.players) or not all(map(here.is_present, people)):
        return None
    presence, channel, due = kind.hall.presence, kind.shelf.channel(place.id), here.now.uptime + due_in
    uid, heard = (
        place.taken(own).player.uid,
        {place.taken(seat).player.uid: here.heard[seat] for seat in people},
    )

    def renew(now: Now, seconds: float) -> bool:
        if now.uptime + seconds + DUE_LEEWAY_SECONDS >= due:
            return False
        for one, at in heard.items():
            if now.uptime - at > PRESENT_SECONDS:
                heard[one] = presence.last_seen(channel, one)
                if now.uptime - heard[one] > PRESENT_SECONDS:
                    return False
        heard[uid] = now.uptime
        presence.beat(channel, uid, now.uptime)
        return True

    return renew


def note_leaving(kind: MatchKind[P], place: P, uid: str) -> None:
    kind.hall.beat(_exit(kind, place), uid)


def is_watching(kind: MatchKind[P], place: P, here: Attendance, seat: int) -> bool:
    """A page that is left says so. The poll that it left behind can still be heard for a moment."""
    if not (here.is_present(seat) and here.is_back(seat)):
        return False
    left = kind.hall.presence.last_seen(_exit(kind, place), place.taken(seat).player.uid)
    return here.heard[seat] > left + LONGEST_HOLD_SECONDS


def next_deadline(kind: MatchKind[P], place: P, here: Attendance) -> Deadline:
    return absence.next_deadline(place, kind.policy(place), here, _turn_ends(kind, place, here))


def lost_at(kind: MatchKind[P], place: P, here: Attendance, seat: int) -> float:
    return absence.lost_at(place, kind.policy(place), here, seat, _turn_ends(kind, place, here))


def is_due(kind: MatchKind[P], place: P, uid: str | None = None) -> bool:
    here = take(kind, place, uid)
    return next_deadline(kind, place, here).at <= here.now.uptime


def apply_next(kind: MatchKind[P], place: P, uid: str | None = None) -> P | None:
    """The very same place if nothing is due, and None if it is to be removed."""
    here = take(kind, place, uid)
    now, due = here.now, next_deadline(kind, place, here)
    if due.at > now.uptime:
        return place
    effects: dict[str, Callable[[], P | None]] = {
        "turn": lambda: kind.time_out(place, here),
        "seat": lambda: kind.vacate(place, due.seat, "walkover", now),
        "consent": lambda: place.with_consent(due.seat, None),
        "deserted": lambda: kind.end(place, None, "abandoned", now),
        "unlisted": lambda: kind.unlist(place),
        "afresh": lambda: seating.held_anew(
            kind.afresh(place, now) if place.is_running else place, now.uptime
        ),
        "idle": lambda: None,
    }
    return effects[due.of]()


def _turn_ends(kind: MatchKind[P], place: P, here: Attendance) -> float:
    return kind.turn_ends(place, here) if place.is_running else inf


def _exit(kind: MatchKind[P], place: P) -> str:
    return f"{kind.shelf.channel(place.id)}-left"


class Lookout(Generic[P]):
    """Spares most polls the search for the next deadline.

    While a player is present, heartbeats can only put it off. So the one that their poll found stays a safe
    guess until it comes, or the place changes, or they could count as away.
    """

    def __init__(self, kind: MatchKind[P]) -> None:
        self._kind = kind
        self._period = 0
        self._found: dict[Id, tuple[int, float]] = {}

    def seconds_until_due(self, place: P, here: Attendance) -> float:
        """It may be too few, but is 0 or less only if something is due."""
        uptime = here.now.uptime
        if self._period != (period := int(uptime / PRESENT_SECONDS)):
            self._period, self._found = period, {}
        version, due = self._found.get(place.id, (None, 0.0))
        if version != place.version or due <= uptime:
            due = next_deadline(self._kind, place, here).at
            if here.visitor is not None and here.is_present(here.visitor) and due > uptime:
                self._found[place.id] = place.version, due
        return due - uptime


class Spectators:
    """How many are watching. It looks at each place once in a while, however many polls ask."""

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._period = 0
        self._counts: dict[tuple[str, ...], int] = {}

    def count(self, channel: str, place: Place) -> int:
        if self._period != (period := int(self._hall.clock() / REFRESH_SECONDS)):
            self._period, self._counts = period, {}
        seated = [seat.player.uid for seat in place.seats if seat]
        key = channel, *seated
        if (count := self._counts.get(key)) is None:
            presence = self._hall.presence
            beats = presence.since(self._hall.uptime.read().ago(PRESENT_SECONDS), channel)
            others = {beat.uid for beat in beats}.difference(seated)
            count = sum(is_account(uid) or not presence.last_seen(adoption.PLACE, uid) for uid in others)
            self._counts[key] = count
        return count
