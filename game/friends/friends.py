"""Who is here, as one viewer sees it. Only what is shown is read, so the hall's size hardly matters."""

from collections.abc import Iterable
from itertools import islice
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict

from game.friends import service
from game.hall.damage import readable
from game.hall.hall import Game, Hall
from game.hall.live import online
from game.hall.live.headcount import Census
from game.hall.people import accounts, ties
from game.hall.people.accounts import Account
from game.hall.people.ties import Ties
from game.hall.player import PlayerView, player_view
from game.store import Transaction

SHOWN = 30
NAMES_SECONDS = 60

Tie = Literal["friend", "asked", "asking", "blocked"]


class Playing(Struct, frozen=True):
    game: str
    page: str | None
    """Where anyone may watch."""


class Person(PlayerView, kw_only=True):
    online: bool
    playing: Playing | None
    tie: Tie | None
    """What they are to the viewer."""


class Friends(Game):
    name = "friends"
    has_section = True

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._here: Census[tuple[list[str], dict[str, Playing | None]]] = Census(self._count, ([], {}))
        self._names: tuple[object, list[str]] = None, []

    def documents(self) -> dict[str, Any]:
        return {"[0-9]+/ties": Ties}

    def here(self, viewer: str | None) -> list[Person]:
        """Requests come first, then friends who are online, then others who are, then the other friends."""
        known = ties.load(self._hall.store, viewer or "")
        strangers = (
            uid for uid in self._here.at(self._hall.clock())[0] if uid != viewer and not tie_to(known, uid)
        )
        others = islice((one for one in self.people(known, strangers) if one.online), SHOWN)
        own = self.people(known, (*known.asking, *known.friends, *known.asked))
        return sorted([*own, *others], key=_rank)

    def search(self, viewer: str | None, typed: str) -> list[Person]:
        store, wanted = self._hall.store, accounts.plainly_spelled(typed).lower()
        if self._names[0] != (state := (accounts.last_uid(store), self._hall.clock() // NAMES_SECONDS)):
            self._names = state, accounts.logins(store)
        names = sorted(
            (name for name in self._names[1] if wanted in name), key=lambda name: name.find(wanted)
        )
        found = readable(dict.fromkeys([wanted, *names[:SHOWN]]), lambda name: accounts.find(store, name))
        return list(
            self.people(
                ties.load(store, viewer or ""), (one.uid for one in found if one and one.uid != viewer)
            )
        )

    def people(self, known: Ties, uids: Iterable[str]) -> Iterable[Person]:
        found = readable(uids, lambda uid: accounts.load(self._hall.store, uid))
        return (self.person(known, account) for account in found if not account.banned)

    def person(self, known: Ties, account: Account) -> Person:
        hall, uid = self._hall, account.uid
        is_seen = (
            online.is_online(hall.presence, uid, hall.uptime.read().uptime)
            and not ties.load(hall.store, uid).hidden
        )
        playing = self._playing(uid) if is_seen else None
        return Person(
            **asdict(player_view(account.player)), online=is_seen, playing=playing, tie=tie_to(known, uid)
        )

    def forget(self, tx: Transaction, uid: str) -> None:
        known = ties.load(tx, uid)
        for other in (*known.friends, *known.asked, *known.asking):
            service.untie(tx, uid, other)
        tx.delete(ties.document(uid))

    def export(self, uid: str) -> dict[str, object]:
        store = self._hall.store
        known = ties.load(store, uid)
        names: dict[str, object] = {
            tie: [one.login for one in readable(getattr(known, tie), lambda one: accounts.load(store, one))]
            for tie in service.MOST
        }
        return {**names, "appears_offline": known.hidden}

    def _count(self) -> tuple[list[str], dict[str, Playing | None]]:
        """With room for what each is playing, which is looked up when it is first shown."""
        return sorted(online.everyone(self._hall.presence, self._hall.uptime.read().uptime)), {}

    def _playing(self, uid: str) -> Playing | None:
        known = self._here.at(self._hall.clock())[1]
        if uid not in known:
            games = (one for game in self._hall.games for one in game.engagements(uid))
            found = next((one for one in games if one.watching and one.state != "waiting"), None)
            known[uid] = Playing(found.game, found.page if found.public else None) if found else None
        return known[uid]


def tie_to(known: Ties, uid: str) -> Tie | None:
    lists: dict[Tie, tuple[str, ...]] = {
        "blocked": known.blocked,
        "friend": known.friends,
        "asked": known.asked,
        "asking": known.asking,
    }
    return next((tie for tie, uids in lists.items() if uid in uids), None)


def _rank(one: Person) -> tuple[bool, bool, bool, str]:
    return one.tie != "asking", not one.online, one.tie != "friend", one.login.lower()
