"""Every change to a table passes through `save`, which also moves the coins and keeps the results."""

from contextlib import suppress

from msgspec.structs import replace

from game.hall import chat, codes, results, stakes
from game.hall.results import Result
from game.pool import records, tables
from game.pool.rules.match import call_off
from game.pool.rules.state import Match, Table
from game.store import Damaged, Transaction

RATED_FROM_SHOTS = 8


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
        stakes.collect(tx, tables.pot_name(after.id, match), uids, match.terms.blind, now)
    after = replace(after, version=before.version + 1, changed=now)
    tx.put(tables.document(after.id), after)
    return after


def remove(tx: Transaction, table: Table, now: float) -> None:
    """The stakes of its game go back."""
    if table.running:
        save(tx, table, replace(table, last_match=call_off(table.running, None, "table_closed", now)), now)
    tx.delete(tables.document(table.id))
    chat.remove(tx, tables.place(table.id))
    if table.host:
        pointer = tables.hosted_document(table.host.uid, table.kind)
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
        pot_name=tables.pot_name(table_id, match),
        at=outcome.at,
        players=match.players,
        winner=outcome.winner,
        reason=outcome.reason,
        pot=match.pot,
        moves=match.shots,
        rateable=match.shots >= RATED_FROM_SHOTS and outcome.reason not in ("abandoned", "table_closed"),
    )
    return replace(match, pot=0, outcome=replace(outcome, ratings=results.finish(tx, result)))
