"""The realm as one of the hall's games. It has no coins or rooms, and nothing to sweep."""

from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import asdict

from game.hall import damage
from game.hall.engagements import Engagement
from game.hall.hall import Game, Hall
from game.hall.live import headcount
from game.hall.live.headcount import Census, Headcount
from game.hall.people import accounts, ties
from game.realm import books, calendar, documents, realms, scores, service
from game.realm.rules import days, trade, unread
from game.realm.rules.state import Realm
from game.store import Damaged, Reader, Transaction
from game.wording import N_

RULING_SECONDS = 300
"""Its pages do not poll, so someone counts as playing for this long after they last opened one."""


class World(Game):
    """A realm is brought up to date when it is seen or affected, and names are looked up when shown."""

    name = "realm"
    scored = (scores.TITLE,)

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._census = Census(self._crowd, Headcount())

    def titles(self) -> list[str]:
        return [scores.TITLE]

    def title_of(self, title: str) -> str:
        return N_("The Realm")

    def documents(self) -> dict[str, Any]:
        return {"realm/realms/.+": Realm, "realm/market/.+": books.Book, "realm/calendar": calendar.Calendar}

    def listing(self) -> Headcount:
        return self._census.at(self._hall.clock())

    def engagements(self, uid: str) -> list[Engagement]:
        """A realm waits for its ruler on a new day, with unread news, and after its fall."""
        with suppress(Damaged):
            realm = self._hall.store.get(documents.document(uid))
            if realm and realm.status != "given_up":
                today = self._today(self._hall.store, realm)
                new_day = realm.day < today or days.is_ahead(realm, today)
                due = realm.status == "defeated" or new_day or unread.count(realm)
                return [
                    Engagement(scores.TITLE, "/realm/", "your_turn" if due else "resting", api="/api/realm/")
                ]
        return []

    def dismiss(self, tx: Transaction, uid: str) -> None:
        """Their offers go back into their stores. A damaged file keeps nobody from being banned."""
        try:
            if realm := tx.get(documents.document(uid)):
                realm = days.advance(realm, self._today(tx, realm))
                realms.save(self._hall.store, tx, trade.withdraw_all(realm))
        except Damaged:
            books.remove_seller(self._hall.store, tx, uid)

    def forget(self, tx: Transaction, uid: str) -> None:
        """Other players' messages hold only the uid, which then leads to no name."""
        tx.delete(documents.document(uid))

    def export(self, uid: str) -> dict[str, object]:
        realm = self._hall.store.get(documents.document(uid))
        if realm is None:
            return {}
        fields = {name: value for name, value in asdict(realm).items() if name not in ("events", "balances")}
        conqueror = realm.conqueror and accounts.player_of(self._hall.store, realm.conqueror).login
        return {**fields, "conqueror": conqueror, "messages": service.messages(self._hall, realm)}

    def _today(self, reader: Reader, realm: Realm) -> int:
        with suppress(Damaged):
            return calendar.load(reader).day_at(self._hall.clock())
        return realm.day

    def _crowd(self) -> Headcount:
        beats = self._hall.presence.since(self._hall.uptime.read().ago(RULING_SECONDS), service.PLACE)
        rulers = damage.readable((beat.uid for beat in beats), partial(accounts.load, self._hall.store))
        return headcount.of(
            ties.unnamed_if_hidden(
                self._hall.store, (account.player for account in rulers if not account.banned)
            )
        )
