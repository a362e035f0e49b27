"""Which news a player has not seen yet. Their own doings and the daily balance are no news."""

from collections import Counter
from collections.abc import Collection

from msgspec.structs import replace

from game.realm.rules.state import Message, Realm

NEWS = frozenset(["built", "received", "sold", "defended", "defeated"])


def is_unread(message: Message) -> bool:
    return message.kind in NEWS and not message.seen


def count(realm: Realm) -> int:
    return sum(map(is_unread, spelled_out(realm).events))


def see(realm: Realm, shown: Collection[Message]) -> Realm:
    """`shown` are some of its very messages: an equal one elsewhere stays unread."""
    ids = {id(message) for message in shown if is_unread(message)}
    events = (replace(event, seen=True) if id(event) in ids else event for event in realm.events)
    return replace(realm, events=tuple(events))


def spelled_out(realm: Realm) -> Realm:
    """Turns the mark of format 1 into a flag on each message up to it."""
    if realm.read == (0, 0):
        return realm
    daily, read = Counter[int](), []
    for event in realm.events:
        daily[event.day] += event.kind in NEWS
        if (event.day, daily[event.day]) <= realm.read:
            read.append(event)
    return replace(see(realm, read), read=(0, 0))
