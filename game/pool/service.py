"""What a player can do at a table, beyond what all games share. Each action is one transaction."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from game.hall import chat
from game.hall.live.moment import Now
from game.hall.people import accounts
from game.hall.people.accounts import Account
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.matches import service
from game.matches.rules import seating, versus
from game.matches.rules.state import Id
from game.pool import rejections, tables
from game.pool.pool import Pool
from game.pool.rules import match
from game.pool.rules.shot import AskedStroke, Events, Point
from game.pool.rules.state import Match, Seat, Table
from game.store import Damaged, Transaction


def sit(
    pool: Pool,
    table_id: Id,
    sitter: Account | Player,
    blind: int | None,
    *,
    consenting: bool = True,
    key: str = "",
) -> Table:
    """`blind` is the one that they were shown."""

    def action(tx: Transaction, table: Table, now: Now) -> Table:
        versus.check_stake(table, blind)
        return take_seat(pool, tx, table, as_now(tx, sitter), now, consenting=consenting)

    with suppress(Damaged):
        pool.catch_up(sitter.uid)
    return service.act(pool, table_id, sitter.uid, action, key)


def as_now(tx: Transaction, who: Account | Player) -> Player:
    """An account may have been banned or logged out since its request began."""
    return accounts.still_logged_in(tx, who).player if isinstance(who, Account) else who


def take_seat(
    pool: Pool, tx: Transaction, table: Table, player: Player, now: Now, *, consenting: bool
) -> Table:
    """Someone who was not shown the blind does not consent to it by sitting down."""
    if table.seat_of(player.uid) is not None:
        raise Refusal("already_seated")
    seated = replace(seating.sit(table, Seat(player=player, since=now.uptime)), fresh=True)
    pool.check_free(tx, player)
    service.admitted(tx, table, player, now)
    chat.remove(tx, tables.SHELF.channel(table.id))  # What others said is not the newcomer's to read.
    return seated.with_consent(seated.own_seat(player.uid), now.uptime if consenting else None)


def start_game(pool: Pool, table_id: Id, uid: str, blind: int | None, key: str = "") -> Table:
    def action(tx: Transaction, table: Table, now: Now) -> Table:
        table.own_seat(uid)
        if table.state in ("playing", "waiting"):
            raise Refusal("already_playing" if table.running else "no_opponent")
        versus.check_stake(table, blind)
        return service.agree(pool, tx, table, uid, now)

    return service.act(pool, table_id, uid, action, key)


def placing(spot: Point) -> service.Deed[Table]:
    return _playing(lambda running, seat, _: match.place_cue(running, seat, spot))


def shooting(
    shot_id: int, asked: AskedStroke, pocket: int | None, push_out: bool = False
) -> service.Deed[Table]:
    def shoot(running: Match, seat: int, now: Now) -> Match:
        return match.shoot(
            running, seat, shot_id, running.terms.gear.stroke(asked), now.uptime, pocket, push_out=push_out
        )

    return _playing(shoot)


def choosing(option: Callable[[Match, int, float], Match]) -> service.Deed[Table]:
    return _playing(lambda running, seat, now: option(running, seat, now.uptime))


def report_shot(pool: Pool, table_id: Id, uid: str, shot_id: int, report: Events) -> Table:
    """Concludes the shot with the server's own result, whatever the report says."""
    agrees = True

    def conclude(_: Transaction, table: Table, now: Now) -> Table:
        nonlocal agrees
        agrees, latest = True, table.match
        # A late report is harmless even from a player who has lost the seat since.
        if not table.knows(uid):
            raise Refusal("not_seated")
        if latest is None or not 0 < shot_id < latest.next_shot:
            raise Refusal("no_such_shot")
        if not (latest.rolling and latest.shot and latest.shot.id == shot_id):
            return table
        result = latest.shot.result
        agrees = all(getattr(report, name) == getattr(result, name) for name in Events.__struct_fields__)
        return replace(table, match=match.conclude(latest, now.uptime))

    table = service.act(pool, table_id, uid, conclude)
    if not agrees:
        rejections.note(pool.hall, uid, table.id, shot_id)
        raise Refusal("result_mismatch")
    return table


def _playing(move: Callable[[Match, int, Now], Match]) -> service.Deed[Table]:
    def deed(table: Table, seat: int, now: Now) -> Table:
        if table.running is None:
            raise Refusal("not_playing")
        return replace(table, match=move(table.running, seat, now))

    return deed
