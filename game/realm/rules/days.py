"""Bringing a realm up to date, in a time that hardly depends on how long it was left alone."""

from msgspec.structs import replace

from game.realm.rules import unread
from game.realm.rules.catalogue import RESOURCES, Resource
from game.realm.rules.production import Workday
from game.realm.rules.state import KEPT_BALANCES, Message, Realm, gain, tell

SHORTEST_JUMP = 64
"""In days. A shorter one could hide the longer cycle that it is part of."""


def advance(realm: Realm, today: int) -> Realm:
    """The same as a visit on every day. A clock that was set back undoes nothing."""
    realm = unread.spelled_out(realm)
    if is_ahead(realm, today):
        return _dated_back(realm, today)
    if realm.status != "standing":
        return realm
    while realm.day < today:
        if not realm.queue:
            realm = _skip_to(realm, today - KEPT_BALANCES)
        realm = _reported_day(realm)
    return realm


def is_ahead(realm: Realm, today: int) -> bool:
    """One day ahead is a small step back over midnight: the realm waits, so that no day yields twice."""
    return realm.day > today + 1


def next_day(realm: Realm) -> tuple[Realm, Workday]:
    day = realm.day + 1
    for order in realm.queue:
        if order.ready <= day:
            buildings = {**realm.buildings, order.building: realm.count(order.building) + 1}
            news = Message(kind="built", day=day, building=order.building)
            realm = tell(replace(realm, buildings=buildings), news)
    work = Workday(realm)
    return replace(
        realm,
        day=day,
        queue=tuple(order for order in realm.queue if order.ready > day),
        resources=work.stock,
        soldiers=realm.soldiers + work.worked["garrison"],
        mine_turn=work.mine_turn,
    ), work


def change(before: Realm, after: Realm) -> dict[Resource, int]:
    return {name: after.resources[name] - before.resources[name] for name in RESOURCES}


def _dated_back(realm: Realm, today: int) -> Realm:
    """Orders and protection keep the days that they have left. Messages from the future become today's."""

    def dated(messages: tuple[Message, ...]) -> tuple[Message, ...]:
        return tuple(replace(message, day=min(message.day, today)) for message in messages)

    ahead = realm.day - today
    return replace(
        realm,
        founded=min(realm.founded, today),
        day=today,
        protected_until=realm.protected_until - ahead,
        queue=tuple(replace(order, ready=order.ready - ahead) for order in realm.queue),
        events=dated(realm.events),
        balances=dated(realm.balances),
    )


def _reported_day(realm: Realm) -> Realm:
    after, work = next_day(realm)
    goods = {name: amount for name, amount in change(realm, after).items() if amount}
    balance = Message(kind="balance", day=after.day, goods=goods, soldiers=work.worked["garrison"])
    return replace(after, balances=(*realm.balances, balance)[-KEPT_BALANCES:])


def _skip_to(realm: Realm, last: int) -> Realm:
    """Looks for a stretch that repeats among ones of doubling length, as Brent's cycle search does."""
    longest = 1
    while realm.day < last:
        stretch = _Stretch(realm)
        for _ in range(min(longest, last - realm.day)):
            realm = stretch.extend()
            jumped = stretch.repeated_until(last)
            if jumped.day - realm.day >= SHORTEST_JUMP:
                realm, longest = jumped, 1
                break
        else:
            longest *= 2
    return realm


class _Stretch:
    """Days in a row, with what it takes to tell how often they will recur."""

    def __init__(self, start: Realm) -> None:
        self._start = self._end = start
        self._lowest = dict(start.resources)
        self._lacked: set[Resource] = set()

    def extend(self) -> Realm:
        self._end, work = next_day(self._end)
        self._lowest = {name: min(least, work.lowest[name]) for name, least in self._lowest.items()}
        self._lacked.update(*work.lacking.values())
        return self._end

    def repeated_until(self, last: int) -> Realm:
        """The same buildings work again as long as nothing runs out and nothing that was short piles up."""
        start, end = self._start, self._end
        drift, length = change(start, end), end.day - start.day
        if start.mine_turn != end.mine_turn or any(drift[name] > 0 for name in self._lacked):
            return end
        lasts = [self._lowest[name] // -amount for name, amount in drift.items() if amount < 0]
        times = min([(last - end.day) // length, *lasts])
        return replace(
            gain(end, {name: amount * times for name, amount in drift.items()}),
            day=end.day + length * times,
            soldiers=end.soldiers + (end.soldiers - start.soldiers) * times,
        )
