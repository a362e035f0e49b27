"""Making and finding tables: quick play, a private copy, one against the computer, and the admin's."""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from game.hall import codes, record_id
from game.hall.people.accounts import Account
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.matches import attendance, saving
from game.matches.rules import consent
from game.matches.service import visit
from game.pool import opponent, service, tables, view
from game.pool.pool import Pool
from game.pool.rules.state import Host, Seat, Table, Terms
from game.pool.wishes import Wish
from game.store import Damaged, Transaction

COMPUTER_TURN_SECONDS = 120


class _Origin(NamedTuple):
    id: int | None
    terms: Terms


def quick_play(pool: Pool, account: Account, wish: Wish | None = None) -> Table:
    """The seat they have; else one beside a player who is waiting; else a free table. The cheapest first.

    Without a wish, any table of 8-ball will do. One size of club table stands in for the other.
    """
    pool.catch_up(account.uid)
    if own := pool.seated_at(pool.hall.store, account.uid):
        return visit(pool, own.id, account.uid)

    discipline, equipment = wish.game if wish else ("pool", None)

    def preference(table: Table) -> tuple[bool, bool, bool, int]:
        someone_there = any(map(attendance.take(pool, table).is_present, table.people))
        return not someone_there, any(table.seats), table.terms.equipment != equipment, table.terms.blind

    def will_do(table: Table) -> bool:
        is_alike = not equipment or table.terms.is_club == (equipment != "classic")
        return None in table.seats and table.terms.discipline == discipline and is_alike

    refusals = []
    current = pool.up_to_date(pool.everywhere(tables.PUBLIC))
    for table in sorted(filter(will_do, current), key=preference):
        try:
            return service.sit(pool, table.id, account, None, consenting=False)
        except Refusal as refused:
            if refused.code not in ("table_full", "no_such_table"):
                refusals.append(refused)
    raise min(refusals, key=lambda each: each.details.get("needed", 0), default=Refusal("no_free_table"))


def invite(pool: Pool, inviter: Account | Player, model: int | Terms) -> Table:
    """Seats the inviter at their one private table, which is made or replaced unless a friend sits there.

    `model` is the public table to copy, or else the terms.
    """
    store = pool.hall.store

    def host(tx: Transaction) -> Table:
        player = service.as_now(tx, inviter)
        origin = (
            _Origin(None, model)
            if isinstance(model, Terms)
            else _Origin(model, _public(pool, tx, model).terms)
        )
        table = tables.private_table(tx, player.uid)
        if table and not _is_copy(table, origin) and table.engaged <= {player.uid}:
            saving.remove(pool, tx, table)
            table = None
        if table and table.seat_of(player.uid) is not None:
            return table
        # One that two others have taken over is theirs until it is idle.
        if table is None or None not in table.seats:
            table = _create_private(pool, tx, player, origin)
        pool.stand_up(tx, player.uid)
        seated = service.take_seat(pool, tx, table, player, pool.now(), consenting=_is_copy(table, origin))
        return saving.save(pool, tx, table, seated, player.uid)

    pool.catch_up(inviter.uid)
    with suppress(Refusal, Damaged):
        visit(pool, store.get(tables.private_document(inviter.uid)) or 0)
    return visit(pool, store.transact(host).id, inviter.uid)


def against_computer(
    pool: Pool, player: Player, level: int, wish: Wish | None = None, named: Collection[str] = ()
) -> Table:
    """Goes back to a running game at this level, discipline and equipment, or begins one.

    The running game is called off if it differs in one of the terms that were `named`.
    """
    hall, computer = pool.hall, opponent.player(level)
    terms = (wish or Wish()).terms(tables.house_terms(hall.store))
    terms = replace(terms, name=computer.login, blind=0, turn_time=COMPUTER_TURN_SECONDS)

    def host(tx: Transaction) -> Table:
        now = pool.now()
        for old in (table for table in pool.of_player(tx, player.uid) if table.kind == "computer"):
            if not old.running:
                saving.remove(pool, tx, old)
            elif _sort_of(old) == (terms.discipline, terms.equipment, level):
                if all(getattr(old.terms, name) == getattr(terms, name) for name in named):
                    return old
                saving.remove(pool, tx, old)
        seats = Seat(player=player, since=now.uptime), Seat(player=computer, since=now.uptime)
        table = Table(
            id=tables.secret_id(hall.rng), terms=terms, seats=seats, host=Host(uid=player.uid, level=level)
        )
        return saving.save(pool, tx, None, pool.begin(table, record_id.new(hall.rng), now), player.uid)

    pool.catch_up(player.uid)
    return visit(pool, hall.store.transact(host).id, player.uid)


def resumable(pool: Pool, uid: str) -> list[tuple[str, str, int]]:
    """The games to which `against_computer` would go back."""
    own = pool.up_to_date(pool.of_player(pool.hall.store, uid))
    return [_sort_of(table) for table in own if table.kind == "computer" and table.running]


def _sort_of(table: Table) -> tuple[str, str, int]:
    return table.terms.discipline, table.terms.equipment, table.host.level if table.host else 0


def set_terms(pool: Pool, tx: Transaction, table_id: int, terms: Terms) -> None:
    table = _public(pool, tx, table_id)
    changed = replace(table, terms=terms)
    # Consent was to another game. A new blind makes it lapse by itself.
    is_other = view.game_of(terms) != view.game_of(table.terms)
    saving.save(pool, tx, table, consent.clear(changed) if is_other else changed)


def close(pool: Pool, tx: Transaction, table_id: int) -> None:
    """Deletes the table and its private copies."""
    saving.close(pool, tx, table_id, "table_closed")
    for copy in pool.everywhere(tables.HOSTED):
        if copy.host and copy.host.origin == table_id and (current := pool.shelf.find(tx, copy.id)):
            saving.remove(pool, tx, current, "table_closed")


def _public(pool: Pool, tx: Transaction, table_id: int) -> Table:
    table = pool.load(tx, table_id)
    if table.host:
        raise Refusal("no_such_table")
    return table


def _create_private(pool: Pool, tx: Transaction, player: Player, origin: _Origin) -> Table:
    table_id = tables.secret_id(pool.hall.rng)
    code = codes.issue(tx, pool.hall.rng, codes.Destination("pool", str(table_id)))
    tx.put(tables.private_document(player.uid), table_id)
    return Table(id=table_id, terms=origin.terms, host=Host(uid=player.uid, origin=origin.id, code=code))


def _is_copy(table: Table, origin: _Origin) -> bool:
    return table.host is not None and (table.host.origin, table.terms) == (origin.id, origin.terms)
