"""What a player can do at a table. Each action is one transaction."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from game.hall import chat
from game.hall.hall import Hall
from game.hall.money import wallet
from game.hall.people import accounts
from game.hall.people.accounts import Account
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.pool import attendance, rejections, saving, tables
from game.pool.rules import deadlines, match, seating
from game.pool.rules.shot import Events, Point, Stroke
from game.pool.rules.state import Match, Table
from game.store import Damaged, Transaction

Action = Callable[[Transaction, Table, float], Table]


def sit(
    hall: Hall, table_id: int, account: Account, blind_shown: int | None, *, consenting: bool = True
) -> Table:
    def action(tx: Transaction, table: Table, now: float) -> Table:
        _check_blind(table, blind_shown)
        return take_seat(tx, table, accounts.still_logged_in(tx, account).player, now, consenting=consenting)

    with suppress(Damaged):
        attendance.catch_up(hall, account.uid)
    return _act(hall, table_id, account.uid, action)


def take_seat(tx: Transaction, table: Table, player: Player, now: float, *, consenting: bool) -> Table:
    seated = seating.sit(table, player, now, consenting=consenting)
    if other := tables.seated_at(tx, player.uid):
        if other.host:
            raise Refusal("seated_in_private")
        raise Refusal("seated_elsewhere", table=other.terms.name)
    _check_balance(tx, table, player.uid, now)
    tx.put(tables.last_table_document(player.uid), table.id)
    chat.remove(tx, tables.place(table.id))  # What others said is not the newcomer's to read.
    return seated


def leave(hall: Hall, table_id: int, uid: str) -> Table:
    def change(tx: Transaction) -> Table:
        before, now = tables.load(tx, table_id), hall.clock()
        after = saving.save(tx, before, seating.vacate(before, _seat(before, uid), "left", now), now)
        if after.kind == "computer":
            saving.remove(tx, after, now)
        return after

    attendance.visit(hall, table_id, uid)
    return hall.store.transact(change)


def start_game(hall: Hall, table_id: int, uid: str, blind_shown: int | None) -> Table:
    """Gives the caller's consent, and begins the game if the opponent has given theirs."""

    def action(tx: Transaction, table: Table, now: float) -> Table:
        seat = _seat(table, uid)
        agreed = seating.consent(table, seat, now)
        _check_blind(table, blind_shown)
        _check_balance(tx, table, uid, now)
        if not seating.both_willing(agreed):
            return agreed
        hindrance = _hindrance(hall, tx, table, 1 - seat, now)
        if hindrance is None:
            return seating.start(agreed, hall.rng, now)
        # New consent is kept, or the caller would count as the one who keeps the other waiting.
        if agreed is table:
            raise hindrance
        return agreed

    return _act(hall, table_id, uid, action)


def place_cue(hall: Hall, table_id: int, uid: str, spot: Point) -> Table:
    return _play(hall, table_id, uid, lambda running, seat, _: match.place_cue(running, seat, spot))


def shoot(hall: Hall, table_id: int, uid: str, shot_id: int, stroke: Stroke, pocket: int | None) -> Table:
    def strike(running: Match, seat: int, now: float) -> Match:
        return match.shoot(running, seat, shot_id, stroke, now, pocket)

    return _play(hall, table_id, uid, strike)


def offer_draw(hall: Hall, table_id: int, uid: str) -> Table:
    if tables.load(hall.store, table_id).kind == "computer":
        raise Refusal("computer_plays_on")
    return _play(hall, table_id, uid, match.offer_draw)


def decline_draw(hall: Hall, table_id: int, uid: str) -> Table:
    return _play(hall, table_id, uid, lambda running, seat, _: match.decline_draw(running, seat))


def speaker(hall: Hall, table_id: int, uid: str) -> Player:
    """Only those with a seat may write to the chat."""
    table = attendance.visit(hall, table_id, uid)
    seat = table.seats[_seat(table, uid)]
    assert seat
    return seat.player


def report_shot(hall: Hall, table_id: int, uid: str, shot_id: int, report: Events) -> Table:
    """Concludes the shot with the server's own result, whatever the report says."""

    def conclude(tx: Transaction) -> tuple[Table, bool]:
        table, now = tables.load(tx, table_id), hall.clock()
        latest = table.last_match
        # A late report is harmless even from a player who has lost the seat since.
        if not (latest and any(player.uid == uid for player in latest.players)):
            _seat(table, uid)
        if latest is None or not 0 < shot_id < latest.next_shot:
            raise Refusal("no_such_shot")
        if not (latest.rolling and latest.shot and latest.shot.id == shot_id):
            return table, True
        concluded = replace(table, last_match=match.conclude(latest, now))
        result = latest.shot.result
        agrees = all(getattr(report, name) == getattr(result, name) for name in Events.__struct_fields__)
        return saving.save(tx, table, concluded, now), agrees

    attendance.visit(hall, table_id, uid)
    table, agrees = hall.store.transact(conclude)
    if not agrees:
        rejections.note(hall, uid, table_id, shot_id)
        raise Refusal("result_mismatch")
    return table


def _act(hall: Hall, table_id: int, uid: str, action: Action) -> Table:
    def change(tx: Transaction) -> Table:
        before, now = tables.load(tx, table_id), hall.clock()
        return saving.save(tx, before, action(tx, before, now), now)

    attendance.visit(hall, table_id, uid)
    return hall.store.transact(change)


def _play(hall: Hall, table_id: int, uid: str, move: Callable[[Match, int, float], Match]) -> Table:
    def action(_: Transaction, table: Table, now: float) -> Table:
        seat = _seat(table, uid)
        if table.running is None:
            raise Refusal("not_playing")
        return replace(table, last_match=move(table.running, seat, now))

    return _act(hall, table_id, uid, action)


def _seat(table: Table, uid: str) -> int:
    seat = table.seat_of(uid)
    if seat is None:
        raise Refusal("not_seated")
    return seat


def _hindrance(hall: Hall, tx: Transaction, table: Table, opponent: int, now: float) -> Refusal | None:
    seat = table.seats[opponent]
    if seat is None or not deadlines.is_present(attendance.heard(hall, table)[opponent], now):
        return Refusal("opponent_away")
    try:
        _check_balance(tx, table, seat.player.uid, now)
    except Refusal:
        return Refusal("opponent_cannot_pay")
    return None


def _check_blind(table: Table, blind_shown: int | None) -> None:
    if blind_shown not in (None, table.terms.blind):
        raise Refusal("blind_changed", blind=table.terms.blind)


def _check_balance(tx: Transaction, table: Table, uid: str, now: float) -> None:
    needed = max(table.terms.min_balance, table.terms.blind)
    if needed and wallet.balance(tx, uid, now) < needed:
        raise Refusal("balance_too_low", needed=needed)
