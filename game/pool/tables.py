"""Where tables are kept, and how they are read."""

import random
from contextlib import suppress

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


def private_document(uid: str) -> Document[int]:
    """This player's private table, whether or not they sit there."""
    return Document(f"{HOSTS}/{uid}-private.json", int)


def private_table(reader: Reader, uid: str) -> Table | None:
    with suppress(Damaged):
        if table_id := reader.get(private_document(uid)):
            return SHELF.find(reader, table_id)
    return None


def house_terms(store: Store) -> Terms:
    """Those of the first table, for games that have no table of the admin's."""
    return next((table.terms for table in SHELF.everywhere(store, PUBLIC)), Terms(name=""))


def create(tx: Transaction, terms: Terms) -> Table:
    table = Table(id=next_number(tx, "pool-tables", SHELF.document), terms=terms)
    tx.put(SHELF.document(table.id), table)
    return table
