"""Which news a player has not seen yet. Their own doings and the daily balance are no news."""

from collections import Counter

from msgspec.structs import replace

from game.realm.rules.state import Mark, Realm

NEWS = frozenset(["built", "received", "sold", "defended", "defeated"])


def marks(realm: Realm) -> list[Mark]:
    return [mark for mark in _all_marks(realm) if mark > realm.read]


def leave_newest(realm: Realm, count: int) -> Realm:
    """Marks all news as read but for the newest `count`."""
    every = _all_marks(realm)
    seen = every[: len(every) - count]
    return replace(realm, read=max(seen, default=(0, 0)))


def _all_marks(realm: Realm) -> list[Mark]:
    daily = Counter(event.day for event in realm.events if event.kind in NEWS)
    return [(day, number + 1) for day, total in daily.items() for number in range(total)]
