"""Which accounts have any page of the hall open. Times are on the hall's uptime."""

import re

from game.hall.live.presence import Presence

PLACE, ARRIVALS = "online", "arrived"
GONE_SECONDS = 60
"""Long enough to send a message from another app."""

_PLAYER = re.compile("[0-9]+|g[0-9a-f]+")
"""The hall's own processes have heartbeats too."""


def note(presence: Presence, uid: str, now: float) -> None:
    if not is_online(presence, uid, now):
        presence.beat(ARRIVALS, uid, now)
    presence.beat(PLACE, uid, now)


def is_online(presence: Presence, uid: str, now: float) -> bool:
    return now - presence.last_seen(PLACE, uid) < GONE_SECONDS


def has_stayed(presence: Presence, uid: str, since: float, now: float) -> bool:
    """Someone who went and came back has not. A file's time may be rounded."""
    return is_online(presence, uid, now) and presence.last_seen(ARRIVALS, uid) <= since + 1


def everyone(presence: Presence, now: float) -> list[str]:
    return [beat.uid for beat in presence.since(now - GONE_SECONDS, PLACE)]


def count(presence: Presence, now: float) -> int:
    """Guests too, wherever they were heard. It goes through every place."""
    beats = presence.since(now - GONE_SECONDS)
    return len({beat.uid for beat in beats if _PLAYER.fullmatch(beat.uid)})
