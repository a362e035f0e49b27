"""Which news a player has not seen yet in this login. Their own doings and the daily balance are no news."""

from collections import Counter
from collections.abc import Iterable

from flask import session

from game.realm.rules.state import Message

NEWS = frozenset(["built", "received", "sold", "defended", "defeated"])


def count(events: Iterable[Message]) -> int:
    read = tuple(session.get("realm_read", (0, 0)))
    return sum(mark > read for mark in _marks(events))


def clear(events: Iterable[Message]) -> None:
    if count(events):
        session["realm_read"] = list(max(_marks(events)))


def _marks(events: Iterable[Message]) -> list[tuple[int, int]]:
    """Each piece of news as its day and its number within that day."""
    daily = Counter(event.day for event in events if event.kind in NEWS)
    return [(day, number + 1) for day, total in daily.items() for number in range(total)]
