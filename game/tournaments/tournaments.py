"""Tournaments as a part of the hall: in its feeds, its books, and through bans, deletions and tidying."""

from collections.abc import Callable, Collection, Iterable
from math import inf
from typing import Any

from msgspec.structs import replace

from game.hall import chat
from game.hall.damage import despite_damage
from game.hall.engagements import Fixture
from game.hall.feed import Glance
from game.hall.hall import Game, Hall
from game.hall.player import Player, is_account
from game.hall.results import Result
from game.store import Document, Transaction
from game.store.pace import pause
from game.store.snapshot import Snapshot
from game.tournaments import documents, fixtures, games, saving, upkeep, view
from game.tournaments.desk import Desk
from game.tournaments.documents import LIVE
from game.tournaments.organising import Actor
from game.tournaments.rules import progress
from game.tournaments.rules.state import Tournament


class Tournaments(Game):
    name = documents.NAME
    has_section = True

    def __init__(self, hall: Hall) -> None:
        self.hall, self.desk, self.views = hall, Desk(hall), view.Views(hall)

    def documents(self) -> dict[str, Any]:
        return {
            "tournaments/(live|finished|cancelled)/.+": Tournament,
            "tournaments/players/.+": documents.Ids,
            "tournaments/trophies/.+": tuple[documents.Trophy, ...],
            "tournaments/recent": documents.Ids,
        }

    def listing(self) -> list[view.Summary]:
        live = self.desk.up_to_date(documents.everywhere(self.hall.store, LIVE))
        public = sorted(
            (one for one in live if one.plan.public), key=lambda one: one.plan.starts_at or one.since
        )
        return [view.summary(self.hall, one) for one in public]

    def glance(self, name: str, uid: str | None) -> Glance | None:
        tournament = documents.load(self.hall.store, name)
        due_in = self.desk.seconds_until_due(tournament)
        if due_in <= 0:
            return None
        return Glance(tournament.version, view.live(self.hall, tournament), None if due_in == inf else due_in)

    def glanced_status(
        self, name: str, uid: str | None, live: object, translate: Callable[[str], str]
    ) -> object:
        return self.views.status(documents.load(self.hall.store, name), Actor(uid), translate=translate)

    def topics(self, name: str, uid: str | None) -> Collection[str]:
        found = documents.load(self.hall.store, name).id
        return documents.live(found).key, chat.document(documents.channel(found)).key

    def is_crowded(self, name: str) -> bool:
        return documents.load(self.hall.store, name).is_crowded

    def of_player(self, uid: str) -> list[Tournament]:
        return self.desk.up_to_date(documents.of_player(self.hall.store, self.hall.store, uid))

    def fixtures(self, uid: str) -> list[Fixture]:
        return [found for one in self.of_player(uid) if (found := fixtures.of_player(self.hall, one, uid))]

    def chats(self, uid: str) -> list[str]:
        return [documents.channel(one) for one in documents.ids_of(self.hall.store, self.hall.store, uid)]

    def player_keys(self, uid: str) -> Iterable[str]:
        if not is_account(uid):
            return ()
        ids = documents.ids_of(self.hall.store, self.hall.store, uid)
        return documents.list_of(uid).key, *(documents.live(one).key for one in ids)

    def crowd_keys(self, uid: str) -> Iterable[str]:
        theirs = documents.of_player(self.hall.store, self.hall.store, uid)
        return [documents.document(one.id, one.state).key for one in theirs if one.is_crowded]

    def hear(self, tx: Transaction, origin_id: str, result: Result) -> None:
        with despite_damage():
            games.hear(self.hall, tx, origin_id, result)

    def sweep(self) -> None:
        for stored in documents.everywhere(self.hall.store, LIVE):
            version = stored.version
            while (visited := self.desk.up_to_date([stored])) and visited[0].version != version:
                version = visited[0].version
                pause()

    def catch_up(self, uid: str) -> None:
        self.of_player(uid)

    def tidy(self) -> None:
        upkeep.tidy(self.desk)

    def staked(self, tx: Transaction, uid: str) -> int:
        theirs = documents.of_player(self.hall.store, tx, uid)
        return sum(one.plan.entry for one in theirs if one.entrant_of(uid) is not None)

    def dismiss(self, tx: Transaction, uid: str) -> None:
        """One that only they could have started is cancelled."""
        now = self.hall.uptime.read()
        for before in documents.of_player(self.hall.store, tx, uid):
            after, entrant = before, before.entrant_of(uid)
            if entrant is not None:
                after = progress.leave(after, entrant, "removed", now)
            if after.organiser == uid and after.state == "open" and after.plan.starts_at is None:
                after = progress.cancel(after, "lapsed", None, now)
            saving.save(self.hall, tx, before, after)

    def update_player(self, tx: Transaction, player: Player) -> None:
        for one in documents.of_player(self.hall.store, tx, player.uid):
            tx.put(documents.document(one.id, one.state), replace(one, version=one.version + 1))

    def forget(self, tx: Transaction, uid: str) -> None:
        upkeep.forget(self.hall.store, tx, uid)

    def export(self, uid: str) -> dict[str, object]:
        store = self.hall.store
        theirs = (
            one for one in documents.everywhere(store, *documents.FOLDERS) if documents.involves(one, uid)
        )
        return {
            "tournaments": [self.views.status(one, Actor(uid)) for one in theirs],
            "trophies": documents.trophies(uid).entries(store),
        }

    def holds_pot(self, key: str) -> bool:
        return key.startswith(f"{LIVE}/")

    def pots(self, snapshot: Snapshot, key: str) -> dict[str, int]:
        tournament = snapshot.get(Document(key, Tournament))
        return {documents.channel(tournament.id): tournament.pot} if tournament else {}
