"""Tables in the store. Every change passes through `save`, which also moves the coins."""

import logging
import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from game.hall import stakes
from game.hall.counters import next_number
from game.hall.refusal import Refusal
from game.pool.rules.state import Match, Table, Terms
from game.store import Damaged, Document, Reader, Store, Transaction

FOLDER = "pool/tables"
_KEY = re.compile(FOLDER + r"/([1-9][0-9]*)\.json")

log = logging.getLogger(__name__)


def document(table_id: int) -> Document[Table]:
    return Document(f"{FOLDER}/{table_id}.json", Table)


def last_table_document(uid: str) -> Document[int]:
    """Where this player last sat down. The table itself says whether they still sit there."""
    return Document(f"{uid}/pool.json", int)


def game_name(table_id: int, match: Match) -> str:
    """What the ledgers call this game."""
    return f"{game_prefix(table_id)}{match.number}"


def game_prefix(table_id: int) -> str:
    return f"pool-{table_id}-"


def load(reader: Reader, table_id: int) -> Table:
    table = reader.get(document(table_id))
    if table is None:
        raise Refusal("no_such_table")
    # A copied file would otherwise be saved over its original, and hold its pot a second time.
    if table.id != table_id:
        raise Damaged(document(table_id).key, f"it holds table {table.id}")
    return table


def ids(store: Store) -> list[int]:
    return sorted(int(found[1]) for key in store.keys(FOLDER) if (found := _KEY.fullmatch(key)))


def readable(store: Store) -> Iterator[Table]:
    """Every table, oldest first. A damaged one is logged and left out, so that it takes no other down."""
    for table_id in ids(store):
        try:
            yield load(store, table_id)
        except Damaged as error:
            _log_once(str(error))
        except Refusal:
            continue  # Deleted just now.


def create(tx: Transaction, terms: Terms) -> Table:
    table = Table(id=next_number(tx, "pool-tables", document), terms=terms)
    tx.put(document(table.id), table)
    return table


def save(tx: Transaction, before: Table, after: Table, now: float) -> Table:
    """Takes the blinds of a game that has begun, and settles one that has ended, however it did."""
    if match := after.last_match:
        name, uids = game_name(after.id, match), [player.uid for player in match.players]
        if after.running and not before.running:
            stakes.collect(tx, name, uids, match.terms.blind, now)
        if match.outcome and match.pot:
            stakes.settle(tx, name, uids, match.pot, match.outcome.winner, now)
            after = replace(after, last_match=replace(match, pot=0))
    after = replace(after, version=before.version + 1)
    tx.put(document(after.id), after)
    return after


@lru_cache(maxsize=64)
def _log_once(message: str) -> None:
    log.error("%s", message)
