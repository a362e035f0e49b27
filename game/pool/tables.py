"""Where tables are kept, and how they are read."""

import random
from contextlib import suppress

from game.hall.player import Player
from game.hall.refusal import Refusal
from game.matches.shelf import Shelf
from game.pool.rules.state import Table, Terms
from game.store import Damaged, Document, Reader, Store, Transaction
from game.store.series.serials import next_number

PUBLIC, HOSTED, HOSTS = "pool/tables", "pool/hosted", "pool/hosts"
_SECRET_IDS = range(10**14, 10**15)

SHELF = Shelf(
    "pool",
    Table,
    folders=(PUBLIC, HOSTED),
    ids="[1-9][0-9]*",
    to_id=int,
    missing=Table.spelling.missing,
    folder_of=lambda table_id: HOSTED if table_id in _SECRET_IDS else PUBLIC,
)


def secret_id(rng: random.Random) -> int:
    """For a player's own table. Knowing it is what lets someone in, so it cannot be guessed."""
    return rng.choice(_SECRET_IDS)


def hosted_document(uid: str, kind: str) -> Document[int]:
    return Document(f"{HOSTS}/{uid}-{kind}.json", int)


def last_table_document(uid: str) -> Document[int]:
    """Where this player last sat down. The table itself says whether they still sit there."""
    return Document(f"{uid}/pool.json", int)


def hosted(reader: Reader, uid: str, kind: str) -> Table | None:
    return _named_in(reader, hosted_document(uid, kind))


def seated_at(reader: Reader, uid: str) -> Table | None:
    table = _named_in(reader, last_table_document(uid))
    return table if table and table.seat_of(uid) is not None else None


def claim_seat(tx: Transaction, table: Table, player: Player) -> None:
    """An account has one seat among people, and a guest none."""
    if player.kind != "account":
        raise Refusal("accounts_only")
    if other := seated_at(tx, player.uid):
        raise Refusal("seated_in_private" if other.host else "seated_elsewhere", table=other.terms.name)
    tx.put(last_table_document(player.uid), table.id)


def house_terms(store: Store) -> Terms:
    """Those of the first table, for games that have no table of the admin's."""
    return next((table.terms for table in SHELF.everywhere(store, PUBLIC)), Terms(name=""))


def create(tx: Transaction, terms: Terms) -> Table:
    table = Table(id=next_number(tx, "pool-tables", SHELF.document), terms=terms)
    tx.put(SHELF.document(table.id), table)
    return table


def _named_in(reader: Reader, pointer: Document[int]) -> Table | None:
    with suppress(Damaged):
        if table_id := reader.get(pointer):
            return SHELF.find(reader, table_id)
    return None
