"""Which news a player has not seen yet. Their own doings and the daily balance are no news."""

from collections import Counter

from game.realm.rules.state import Mark, Realm

NEWS = frozenset(["built", "received", "sold", "defended", "defeated"])


def marks(realm: Realm) -> list[Mark]:
    daily = Counter(event.day for event in realm.events if event.kind in NEWS)
    every = ((day, number + 1) for day, total in daily.items() for number in range(total))
    return [mark for mark in every if mark > realm.read]
