"""Making and finding tables: quick play, a private copy, one against the computer, and the admin's."""

from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from game.hall import codes, record_id
from game.hall.people import accounts
from game.hall.people.accounts import Account
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.matches import attendance, saving
from game.matches.service import visit
from game.pool import opponent, service, tables
from game.pool.pool import Pool
from game.pool.rules.equipment import WithPockets
from game.pool.rules.state import Host, Seat, Table, Terms
from game.store import Damaged, Transaction

COMPUTER_TURN_SECONDS = 120
_NAMES = {"classic": "Salon", "7ft": "Club 7′", "9ft": "Club 9′"}


class _Origin(NamedTuple):
    id: int | None
    terms: Terms


def quick_play(pool: Pool, account: Account, equipment: WithPockets | None = None) -> Table:
    """The seat they have; else one beside a player who is waiting; else a free table. The cheapest first.

    Someone who asks for one size of club table takes the other rather than none.
    """
    pool.catch_up(account.uid)
    if own := pool.seated_at(pool.hall.store, account.uid):
        return visit(pool, own.id, account.uid)

    def preference(table: Table) -> tuple[bool, bool, bool, int]:
        someone_there = any(map(attendance.take(pool, table).is_present, table.people))
        return not someone_there, any(table.seats), table.terms.equipment != equipment, table.terms.blind

    def will_do(table: Table) -> bool:
        return None in table.seats and (not equipment or table.terms.is_club == (equipment != "classic"))

    refusals = []
    current = pool.up_to_date(pool.everywhere(tables.PUBLIC))
    for table in sorted(filter(will_do, current), key=preference):
        try:
            return service.sit(pool, table.id, account, None, consenting=False)
        except Refusal as refused:
            if refused.code not in ("table_full", "no_such_table"):
                refusals.append(refused)
    raise min(refusals, key=lambda each: each.details.get("needed", 0), default=Refusal("no_free_table"))


def own_terms(pool: Pool, equipment: WithPockets, stake: int = 0) -> Terms:
    """For a game that is at none of the admin's tables, but looks like the first of them."""
    house = tables.house_terms(pool.hall.store)
    name = house.name if house.equipment == equipment else _NAMES[equipment]
    return replace(house.on(equipment), name=name, blind=stake, min_balance=0, guide="full")


def invite(pool: Pool, account: Account, model: int | Terms) -> Table:
    """Seats the account at its one private table, which is made or replaced unless a friend sits there.

    `model` is the public table to copy, or else the terms.
    """
    store = pool.hall.store

    def host(tx: Transaction) -> Table:
        player = accounts.still_logged_in(tx, account).player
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

    pool.catch_up(account.uid)
    with suppress(Refusal, Damaged):
        visit(pool, store.get(tables.private_document(account.uid)) or 0)
    return visit(pool, store.transact(host).id, account.uid)


def against_computer(pool: Pool, player: Player, level: int, equipment: WithPockets = "classic") -> Table:
    """Goes back to a running game at this level and equipment, or begins one. Others stay as they are."""
    hall, computer = pool.hall, opponent.player(level)
    terms = replace(own_terms(pool, equipment), name=computer.login, turn_time=COMPUTER_TURN_SECONDS)

    def host(tx: Transaction) -> Table:
        now = pool.now()
        for old in (table for table in pool.of_player(tx, player.uid) if table.kind == "computer"):
            if not old.running:
                saving.remove(pool, tx, old)
            elif old.host and (old.host.level, old.terms.equipment) == (level, equipment):
                return old
        seats = Seat(player=player, since=now.uptime), Seat(player=computer, since=now.uptime)
        table = Table(
            id=tables.secret_id(hall.rng), terms=terms, seats=seats, host=Host(uid=player.uid, level=level)
        )
        return saving.save(pool, tx, None, pool.begin(table, record_id.new(hall.rng), now), player.uid)

    pool.catch_up(player.uid)
    return visit(pool, hall.store.transact(host).id, player.uid)


def resumable(pool: Pool, uid: str) -> list[tuple[str, int]]:
    """The equipment and levels at which `against_computer` would go back to a game."""
    running = (one for one in pool.up_to_date(pool.of_player(pool.hall.store, uid)) if one.running)
    return [(one.terms.equipment, one.host.level) for one in running if one.host and one.kind == "computer"]


def set_terms(pool: Pool, tx: Transaction, table_id: int, terms: Terms) -> None:
    table = _public(pool, tx, table_id)
    saving.save(pool, tx, table, replace(table, terms=terms))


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
