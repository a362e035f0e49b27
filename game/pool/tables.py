"""Tables in the store. Every change passes through `save`, which also moves the coins."""

import random
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache, partial

from msgspec.structs import replace

from game.hall import chat, codes, results, rounds, stakes
from game.hall.counters import next_number
from game.hall.refusal import Refusal
from game.hall.results import Result
from game.pool import records
from game.pool.rules.match import call_off
from game.pool.rules.state import Match, Table, Terms
from game.store import Damaged, Document, Reader, Store, Transaction

PUBLIC, HOSTED, HOSTS = "pool/tables", "pool/hosted", "pool/hosts"
KEY = re.compile(f"(?:{PUBLIC}|{HOSTED})/([1-9][0-9]*)\\.json")
RATED_FROM_SHOTS = 8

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


def seated_at(reader: Reader, uid: str) -> Table | None:
    """Nobody can play at a damaged table, so a seat there does not count."""
    with suppress(Damaged, Refusal):
        table = load(reader, reader.get(last_table_document(uid)) or 0)
        return table if table.seat_of(uid) is not None else None
    return None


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
    return rounds.readable(ids(store, folder), partial(load, store))


def create(tx: Transaction, terms: Terms) -> Table:
    table = Table(id=next_number(tx, "pool-tables", document), terms=terms)
    tx.put(document(table.id), table)
    return table


def save(tx: Transaction, before: Table, after: Table, now: float) -> Table:
    """Takes the blinds of a game that has begun, and settles one that has ended, however it did."""
    match = after.last_match
    if match and match.outcome and before.running and not (match.pot or match.shots):
        after = replace(after, last_match=replace(match, record=""))  # Nothing happened that could be kept.
    elif match and before.running:
        match = records.seal(tx, match)
        after = replace(after, last_match=_settle(tx, after.id, match) if match.outcome else match)
    elif match and after.running and match.pot:
        uids = [player.uid for player in match.players]
        stakes.collect(tx, game_name(after.id, match), uids, match.terms.blind, now)
    after = replace(after, version=before.version + 1, changed=now)
    tx.put(document(after.id), after)
    return after


def remove(tx: Transaction, table: Table, now: float) -> None:
    """The stakes of its game go back."""
    if table.running:
        save(tx, table, replace(table, last_match=call_off(table.running, None, "table_closed", now)), now)
    tx.delete(document(table.id))
    chat.remove(tx, place(table.id))
    if table.host:
        pointer = hosted_document(table.host.uid, table.kind)
        with suppress(Damaged):
            if tx.get(pointer) == table.id:
                tx.delete(pointer)
        if table.host.code:
            codes.release(tx, table.host.code)


def _settle(tx: Transaction, table_id: int, match: Match) -> Match:
    outcome = match.outcome
    assert outcome
    result = Result(
        id=match.record,
        game="pool",
        account=game_name(table_id, match),
        at=outcome.at,
        players=match.players,
        winner=outcome.winner,
        reason=outcome.reason,
        pot=match.pot,
        moves=match.shots,
        rateable=match.shots >= RATED_FROM_SHOTS and outcome.reason not in ("abandoned", "table_closed"),
    )
    return replace(match, pot=0, outcome=replace(outcome, ratings=results.finish(tx, result)))
