"""Where tables are kept, and how they are read."""

import random
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache, partial

from game.hall import damage, places
from game.hall.refusal import Refusal
from game.pool.rules.state import Match, Table, Terms
from game.store import Damaged, Document, Reader, Store, Transaction
from game.store.series.serials import next_number

PUBLIC, HOSTED, HOSTS = "pool/tables", "pool/hosted", "pool/hosts"
KEY = re.compile(f"(?:{PUBLIC}|{HOSTED})/([1-9][0-9]*)\\.json")

_SECRET_IDS = range(10**14, 10**15)


@lru_cache(maxsize=4096)
def document(table_id: int) -> Document[Table]:
    return Document(f"{HOSTED if table_id in _SECRET_IDS else PUBLIC}/{table_id}.json", Table)


def secret_id(rng: random.Random) -> int:
    """For a player's own table. Knowing it is what lets someone in, so it cannot be guessed."""
    return rng.choice(_SECRET_IDS)


def place(table_id: int) -> str:
    """What presence and the chat call the table."""
    return f"pool-{table_id}"


def hosted_document(uid: str, kind: str) -> Document[int]:
    return Document(f"{HOSTS}/{uid}-{kind}.json", int)


def last_table_document(uid: str) -> Document[int]:
    """Where this player last sat down. The table itself says whether they still sit there."""
    return Document(f"{uid}/pool.json", int)


def pot_name(table_id: int, match: Match) -> str:
    """What the ledgers call this game."""
    return f"{pot_prefix(table_id)}{match.number}"


def pot_prefix(table_id: int) -> str:
    return f"pool-{table_id}-"


def load(reader: Reader, table_id: int) -> Table:
    table = places.find(reader, document(table_id), table_id)
    if table is None:
        raise Refusal("no_such_table")
    return table


def find(reader: Reader, table_id: int) -> Table | None:
    """Nobody can play at a damaged table, so it is passed over like one that is gone."""
    with suppress(Damaged, Refusal):
        return load(reader, table_id)
    return None


def hosted(reader: Reader, uid: str, kind: str) -> Table | None:
    return _named_in(reader, hosted_document(uid, kind))


def seated_at(reader: Reader, uid: str) -> Table | None:
    table = _named_in(reader, last_table_document(uid))
    return table if table and table.seat_of(uid) is not None else None


def against_computer(reader: Reader, uid: str) -> Table | None:
    """None unless its game is running."""
    table = hosted(reader, uid, "computer")
    return table if table and table.running else None


def house_terms(store: Store) -> Terms:
    """Those of the first table, for games that have no table of the admin's."""
    return next((table.terms for table in readable(store)), Terms(name=""))


def ids(store: Store, folder: str = PUBLIC) -> list[int]:
    return sorted(int(found[1]) for key in store.keys(folder) if (found := KEY.fullmatch(key)))


def everywhere(store: Store) -> Iterator[Table]:
    yield from readable(store)
    yield from readable(store, HOSTED)


def readable(store: Store, folder: str = PUBLIC) -> Iterator[Table]:
    """A folder's tables by id. A damaged one is logged and left out, so that it takes no other down."""
    return damage.readable(ids(store, folder), partial(load, store))


def create(tx: Transaction, terms: Terms) -> Table:
    table = Table(id=next_number(tx, "pool-tables", document), terms=terms)
    tx.put(document(table.id), table)
    return table


def _named_in(reader: Reader, pointer: Document[int]) -> Table | None:
    with suppress(Damaged):
        if table_id := reader.get(pointer):
            return find(reader, table_id)
    return None
