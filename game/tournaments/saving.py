"""Every change to a tournament passes through `save`, which also moves the coins."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.hall import codes, stakes
from game.hall.damage import despite_damage
from game.hall.hall import Hall
from game.hall.money.ledger import Entry
from game.hall.upkeep import lost_pots
from game.store import Transaction
from game.store.pace import paced
from game.tournaments import announcing, documents, telling
from game.tournaments.documents import Trophy
from game.tournaments.rules import standings
from game.tournaments.rules.standings import Standing
from game.tournaments.rules.state import Tournament

PODIUM = 3


def save(hall: Hall, tx: Transaction, before: Tournament, after: Tournament) -> Tournament:
    if after == before:
        return before
    after = replace(announcing.with_successor(hall, tx, after), version=before.version + 1)
    _move_coins(hall, tx, before, after)
    telling.tell(hall, tx, before, after)
    if before.code and not after.code:
        codes.release(tx, before.code)
    # In this order, a reader who takes no lock finds it in one folder or the other.
    tx.put(documents.document(after.id, after.state), after)
    if not after.is_live:
        tx.delete(documents.document(before.id, before.state))
    if after.state == "finished":
        _honour(hall, tx, after)
    return after


def _move_coins(hall: Hall, tx: Transaction, before: Tournament, after: Tournament) -> None:
    fee, pot, now = after.plan.entry, documents.channel(after.id), hall.clock()
    if not fee:
        return
    were, are = ({one.uid for one in tournament.entrants} for tournament in (before, after))
    stakes.collect(tx, pot, sorted(are - were), fee, now)
    for uid in paced(sorted(were if after.state == "cancelled" else were - are)):
        lost_pots.hand_back(tx, uid, Entry(at=now, kind="refund", amount=fee, game=pot))
    for one in after.entrants:
        if one.prize:
            lost_pots.hand_back(tx, one.uid, Entry(at=now, kind="win", amount=one.prize, game=pot))


def _honour(hall: Hall, tx: Transaction, ended: Tournament) -> None:
    plan = ended.plan
    for row in paced(_honoured(ended)):
        entrant = ended.entrants[row.entrant]
        telling.placed(hall, tx, ended, entrant, row.place)
        if row.place <= PODIUM and row.wins + row.draws:
            trophy = Trophy(
                tournament=ended.id,
                name=plan.name,
                game=plan.game,
                at=ended.since,
                place=row.place,
                players=len(ended.entrants),
                public=plan.public,
            )
            with despite_damage():
                documents.trophies(entrant.uid).add(tx, trophy)
    if plan.public:
        with despite_damage():
            documents.RECENT.add(tx, ended.id)


def _honoured(ended: Tournament) -> Iterator[Standing]:
    for row in standings.table(ended):
        entrant = ended.entrants[row.entrant]
        if entrant.left != "removed" and (entrant.prize or row.place <= PODIUM):
            yield row
