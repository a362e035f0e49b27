"""A player's own feed: their games, challenges and notices. Like the lobby's, its version is a checksum."""

import os
import zlib
from collections.abc import Callable, Collection
from itertools import islice
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from game.hall import engagements
from game.hall.engagements import Engagement, Fixture, Offer
from game.hall.hall import Hall
from game.hall.live import online, uptime
from game.hall.money import balance_file
from game.hall.people import notices
from game.hall.people.notices import Notice
from game.hall.player import is_account

HINT_SECONDS = 5
HEARD_HINT_SECONDS = 60
"""Where the bell tells of changes, a hint is worked out again only for the sake of files edited by hand."""
URGENT_SECONDS = 0.25
"""How soon a worker learns that its hints are out of date, after `hasten`."""


class Bulletin(NamedTuple):
    version: int
    games: list[Engagement]
    notices: tuple[Notice, ...]
    offers: list[Offer]
    fixtures: list[Fixture]


class _Hint(NamedTuple):
    number: int
    tones: tuple[int, ...]
    mark: int


def hasten(hall: Hall) -> None:
    """After a commit that someone should hear of at once, even on a page that only gets hints."""
    hall.presence.leave_note(uptime.PLACE, os.urandom(8).hex().encode())


class News:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._period = 0
        self._hints: dict[tuple[str, str], int] = {}
        self._heard_hints: dict[tuple[str, str], _Hint] = {}
        self._online: set[str] = set()
        self._looked, self._haste = 0.0, b""

    def bulletin(self, uid: str | None) -> Bulletin:
        hall = self._hall
        if uid is None:
            return Bulletin(0, [], (), [], [])
        self._refresh(uid)
        offers = [one for game in hall.games for one in game.offers(uid)]
        fixtures = [one for game in hall.games for one in game.fixtures(uid)]
        games = engagements.by_urgency(one for game in hall.games for one in game.engagements(uid))
        told = notices.load(hall.store, uid)
        balance = hall.store.read(balance_file.document(uid).key)
        summary = (
            uid,
            balance,
            [_steady(one) for one in games],
            [one.number for one in told],
            offers,
            fixtures,
        )
        return Bulletin(zlib.crc32(msgspec.json.encode(summary)), games, told, offers, fixtures)

    def topics(self, name: str, uid: str | None) -> Collection[str]:
        if uid is None:
            return ()
        return self._keys(uid).difference(*(game.crowd_keys(uid) for game in self._hall.games))

    def hint(self, uid: str | None, polled: str, its_topics: Callable[[], Collection[str]]) -> int:
        """A number that changes when there is news from elsewhere than the feed that a page polls anyway."""
        if uid is None:
            return 0
        self._refresh(uid)
        store, whose = self._hall.store, (uid, polled)
        if (heard := self._heard_hints.get(whose)) and store.ear.is_quiet(heard.tones, heard.mark):
            return heard.number
        self._heard_hints.pop(whose, None)
        if (number := self._hints.get(whose)) is not None:
            return number
        mark, keys = store.ear.mark, sorted(self._keys(uid) - {*its_topics()})
        number = zlib.crc32(repr((uid, [store.stamp(key) for key in keys])).encode())
        # A crowd's document changes many times a second, and each new hint makes a page ask for its feed.
        if store.ear.is_open and not any(game.crowd_keys(uid) for game in self._hall.games):
            self._heard_hints[whose] = _Hint(number, tuple(map(store.bell.tone, keys)), mark)
        else:
            self._hints[whose] = number
        return number

    def tones_of_hint(self, uid: str, polled: str) -> tuple[int, ...] | None:
        """The last hint stands until one of these is rung. None if it does not."""
        heard = self._heard_hints.get((uid, polled))
        return heard and heard.tones

    def _keys(self, uid: str) -> set[str]:
        own = {notices.document(uid).key, balance_file.document(uid).key}
        return own.union(*(game.player_keys(uid) for game in self._hall.games))

    def _refresh(self, uid: str) -> None:
        """Drops old hints, and counts an account as online once in each period."""
        hall = self._hall
        now = hall.clock()
        if self._period != (period := int(now / HINT_SECONDS)):
            self._period, self._hints, self._online = period, {}, set()
            # The oldest first, and not all at once.
            share = len(self._heard_hints) * HINT_SECONDS // HEARD_HINT_SECONDS + 1
            for whose in list(islice(self._heard_hints, share)):
                self._heard_hints.pop(whose, None)
        if abs(now - self._looked) >= URGENT_SECONDS:
            self._looked, haste = now, hall.presence.note(uptime.PLACE)
            if haste != self._haste:
                self._haste, self._hints = haste, {}
        if uid not in self._online and is_account(uid):
            self._online.add(uid)
            online.note(hall.presence, uid, hall.uptime.read().uptime)


def _steady(game: Engagement) -> Engagement:
    """Each poll at a game puts its deadline off, and that is no news."""
    return replace(game, deadline=None if game.watching or game.deadline is None else round(game.deadline))
