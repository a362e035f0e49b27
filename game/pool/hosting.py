"""Finding a player a table: quick play, a private copy for a friend, or one against the computer."""

from contextlib import suppress

from msgspec.structs import replace

from game.hall import codes
from game.hall.hall import Hall
from game.hall.people import accounts
from game.hall.people.accounts import Account
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.pool import attendance, opponent, saving, service, tables
from game.pool.rules import deadlines, seating
from game.pool.rules.state import Host, Table
from game.store import Damaged, Transaction

COMPUTER_TURN_SECONDS = 120


def quick_play(hall: Hall, account: Account) -> Table:
    """The seat they have; else one beside a player who is waiting; else a free table. The cheapest first."""
    if own := _seat_held(hall, account.uid):
        return attendance.visit(hall, own.id, account.uid)

    def preference(table: Table) -> tuple[bool, bool, int]:
        someone_there = any(deadlines.is_present(at, hall.clock()) for at in attendance.heard(hall, table))
        return not someone_there, any(table.seats), table.terms.blind

    refusals = []
    current = (attendance.advanced(hall, table, None) for table in tables.readable(hall.store))
    for table in sorted((table for table in current if None in table.seats), key=preference):
        try:
            return service.sit(hall, table.id, account, None, consenting=False)
        except Refusal as refused:
            if refused.code not in ("table_full", "no_such_table"):
                refusals.append(refused)
    raise min(refusals, key=lambda each: each.details.get("needed", 0), default=Refusal("no_free_table"))


def invite(hall: Hall, account: Account, origin_id: int) -> Table:
    """Seats the account at its one private table, which is made or replaced unless a friend sits there."""

    def host(tx: Transaction) -> Table:
        player, now = accounts.still_logged_in(tx, account).player, hall.clock()
        origin = tables.load(tx, origin_id)
        if origin.host:
            raise Refusal("no_such_table")
        table = tables.hosted(tx, player.uid, "private")
        if table and not _is_copy(table, origin) and not _has_company(table, player.uid):
            saving.remove(tx, table, now)
            table = None
        if table and table.seat_of(player.uid) is not None:
            return table
        # One that two others have taken over is theirs until it is idle.
        if table is None or None not in table.seats:
            table = _create_private(hall, tx, player, origin)
        _stand_up(tx, player.uid, now)
        seated = service.take_seat(tx, table, player, now, consenting=_is_copy(table, origin))
        return saving.save(tx, table, seated, now)

    _seat_held(hall, account.uid)
    with suppress(Refusal, Damaged):
        attendance.visit(hall, hall.store.get(tables.hosted_document(account.uid, "private")) or 0)
    return attendance.visit(hall, hall.store.transact(host).id, account.uid)


def against_computer(hall: Hall, player: Player, level: int) -> Table:
    """Goes back to a running game at this level, or begins one. It is not the player's one seat."""
    look, computer = tables.house_terms(hall.store), opponent.player(level)
    terms = replace(look, name=computer.login, blind=0, min_balance=0, turn_time=COMPUTER_TURN_SECONDS)

    def host(tx: Transaction) -> Table:
        now = hall.clock()
        if old := tables.hosted(tx, player.uid, "computer"):
            if old.running and old.host and old.host.level == level:
                return old
            saving.remove(tx, saving.save(tx, old, seating.vacate(old, 0, "left", now), now), now)
        table = Table(id=tables.secret_id(hall.rng), terms=terms, host=Host(uid=player.uid, level=level))
        tx.put(tables.hosted_document(player.uid, "computer"), table.id)
        seated = seating.sit(seating.sit(table, player, now), computer, now)
        return saving.save(tx, table, seating.start(seated, hall.rng, now), now)

    return attendance.visit(hall, hall.store.transact(host).id, player.uid)


def _create_private(hall: Hall, tx: Transaction, player: Player, origin: Table) -> Table:
    table_id = tables.secret_id(hall.rng)
    code = codes.issue(tx, hall.rng, codes.Destination("pool", str(table_id)))
    tx.put(tables.hosted_document(player.uid, "private"), table_id)
    return Table(id=table_id, terms=origin.terms, host=Host(uid=player.uid, origin=origin.id, code=code))


def _seat_held(hall: Hall, uid: str) -> Table | None:
    with suppress(Damaged):
        attendance.catch_up(hall, uid)
    return tables.seated_at(hall.store, uid)


def _stand_up(tx: Transaction, uid: str, now: float) -> None:
    """From a table where they are only waiting."""
    table = tables.seated_at(tx, uid)
    if table and not table.running and (seat := table.seat_of(uid)) is not None:
        saving.save(tx, table, seating.vacate(table, seat, "left", now), now)


def _is_copy(table: Table, origin: Table) -> bool:
    return table.host is not None and (table.host.origin, table.terms) == (origin.id, origin.terms)


def _has_company(table: Table, uid: str) -> bool:
    return any(seat and seat.player.uid != uid for seat in table.seats)
