"""Clearing away what tournaments leave behind."""

from game.hall import chat
from game.hall.upkeep import orphans
from game.matches.rules.days import DAY_SECONDS
from game.store import Document, Reader, Store, Transaction
from game.tournaments import documents, games
from game.tournaments.desk import Desk
from game.tournaments.rules.state import Tournament

CANCELLED_SECONDS = 14 * DAY_SECONDS
"""As long as the notices that lead there."""
CHAT_SECONDS = DAY_SECONDS
"""After a tournament's end."""


def tidy(desk: Desk) -> None:
    store, now = desk.hall.store, desk.hall.clock()

    def is_long_over(reader: Reader, tournament_id: str) -> bool:
        if documents.is_gone(reader, tournament_id):
            return True
        tournament = documents.load(reader, tournament_id)
        return not tournament.is_live and now - tournament.since > CHAT_SECONDS

    def is_long_cancelled(reader: Reader, key: str) -> bool:
        tournament = reader.get(Document(key, Tournament))
        return tournament is not None and now - tournament.since > CANCELLED_SECONDS

    def names_none_under_way(reader: Reader, key: str) -> bool:
        ids = reader.get(Document(key, documents.Ids)) or ()
        return all(is_long_over(reader, one) for one in ids)

    for tournament in documents.everywhere(store, documents.LIVE):
        for number, _ in tournament.under_way():
            games.recall_if_lost(desk, tournament, number)
    own = {documents.CANCELLED: is_long_cancelled, documents.PLAYERS: names_none_under_way}
    orphans.remove(store, {**orphans.chats_and_codes(documents.NAME, is_long_over), **own})


def forget(store: Store, tx: Transaction, uid: str) -> None:
    """A tournament knows its players by number alone, so only their words and their own lists go."""
    channels = (documents.id_in(key) for key in store.keys("chat"))
    for channel in channels:
        if channel.startswith(documents.channel("")) and chat.names(store, channel, uid):
            chat.forget(tx, channel, uid)
    tx.delete(documents.list_of(uid))
    tx.delete(documents.trophies(uid).document)
