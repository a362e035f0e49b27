"""Making and finding tables: quick play, a private copy, one against the computer, and the admin's."""

from contextlib import suppress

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
from game.pool.rules.state import Host, Seat, Table, Terms
from game.store import Damaged, Transaction

COMPUTER_TURN_SECONDS = 120


def quick_play(pool: Pool, account: Account) -> Table:
    """The seat they have; else one beside a player who is waiting; else a free table. The cheapest first."""
    pool.catch_up(account.uid)
    if own := pool.seated_at(pool.hall.store, account.uid):
        return visit(pool, own.id, account.uid)

    def preference(table: Table) -> tuple[bool, bool, int]:
        someone_there = any(map(attendance.take(pool, table).is_present, table.people))
        return not someone_there, any(table.seats), table.terms.blind

    refusals = []
    current = pool.up_to_date(pool.everywhere(tables.PUBLIC))
    for table in sorted((table for table in current if None in table.seats), key=preference):
        try:
            return service.sit(pool, table.id, account, None, consenting=False)
        except Refusal as refused:
            if refused.code not in ("table_full", "no_such_table"):
                refusals.append(refused)
    raise min(refusals, key=lambda each: each.details.get("needed", 0), default=Refusal("no_free_table"))


def invite(pool: Pool, account: Account, origin_id: int) -> Table:
    """Seats the account at its one private table, which is made or replaced unless a friend sits there."""
    store = pool.hall.store

    def host(tx: Transaction) -> Table:
        player, origin = accounts.still_logged_in(tx, account).player, _public(pool, tx, origin_id)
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


def against_computer(pool: Pool, player: Player, level: int) -> Table:
    """Goes back to a running game at this level, or begins one. Those at other levels stay as they are."""
    hall, computer = pool.hall, opponent.player(level)
    look = tables.house_terms(hall.store)
    terms = replace(look, name=computer.login, blind=0, min_balance=0, turn_time=COMPUTER_TURN_SECONDS)

    def host(tx: Transaction) -> Table:
        now = pool.now()
        for old in (table for table in pool.of_player(tx, player.uid) if table.kind == "computer"):
            if not old.running:
                saving.remove(pool, tx, old)
            elif old.host and old.host.level == level:
                return old
        seats = Seat(player=player, since=now.uptime), Seat(player=computer, since=now.uptime)
        table = Table(
            id=tables.secret_id(hall.rng), terms=terms, seats=seats, host=Host(uid=player.uid, level=level)
        )
        return saving.save(pool, tx, None, pool.begin(table, record_id.new(hall.rng), now), player.uid)

    pool.catch_up(player.uid)
    return visit(pool, hall.store.transact(host).id, player.uid)


def resumable_levels(pool: Pool, uid: str) -> set[int]:
    """Those at which `against_computer` would go back to a game."""
    tables_of = pool.up_to_date(pool.of_player(pool.hall.store, uid))
    return {one.host.level for one in tables_of if one.host and one.kind == "computer" and one.running}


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


def _create_private(pool: Pool, tx: Transaction, player: Player, origin: Table) -> Table:
    table_id = tables.secret_id(pool.hall.rng)
    code = codes.issue(tx, pool.hall.rng, codes.Destination("pool", str(table_id)))
    tx.put(tables.private_document(player.uid), table_id)
    return Table(id=table_id, terms=origin.terms, host=Host(uid=player.uid, origin=origin.id, code=code))


def _is_copy(table: Table, origin: Table) -> bool:
    return table.host is not None and (table.host.origin, table.terms) == (origin.id, origin.terms)
