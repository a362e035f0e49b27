"""What the passing of time does to a table.

Every request applies this before its own heartbeat is recorded. So a player who is still present when a
deadline is found due has been polling right through it, and only such a player may gain by it.
"""

from msgspec.structs import replace

from game.hall.silence import OUTAGE_SECONDS, PRESENT_SECONDS
from game.pool.rules import match, seating
from game.pool.rules.state import Match, Table

SEAT_SECONDS = 30
REPORT_SECONDS = 150
START_SECONDS = 120
ABANDON_SECONDS = 600
HOST_SECONDS = 600
"""A host switches apps to send the link, and their browser stops polling meanwhile."""
IDLE_SECONDS = 600

Heard = tuple[float, float]
"""When each seat's player last made a request at the table."""


def advance(table: Table, heard: Heard, now: float, visitor: int | None = None) -> Table:
    """Applies what is due, and returns the very same table if nothing is. `visitor` is the asker's seat."""
    if running := table.running:
        if is_present(heard[0], now) or is_present(heard[1], now):
            table = _advance_watched(table, running, heard, now)
        else:
            table = _advance_deserted(table, running, heard, now, visitor)
    return table if table.running or table.kind == "computer" else _advance_seats(table, heard, now)


def afresh(table: Table, now: float) -> Table:
    """Both seats and the turn get their full time again."""
    first, second = (seat and replace(seat, held_from=now) for seat in table.seats)
    last_match = table.last_match and match.restart_clock(table.last_match, now)
    return replace(table, seats=(first, second), last_match=last_match)


def is_present(last_heard: float, now: float) -> bool:
    return now - last_heard <= PRESENT_SECONDS


def seat_deadline(table: Table, heard: Heard, index: int) -> float:
    hosting = table.host and not table.running and table.seat_of(table.host.uid) == index
    return _held_from(table, heard, index) + (HOST_SECONDS if hosting else SEAT_SECONDS)


def is_idle(table: Table, heard: Heard, now: float) -> bool:
    """Whether a player's own table has gone unused for so long that it is removed."""
    if table.host is None or table.running or (table.kind == "private" and any(table.seats)):
        return False
    return now - max(table.changed, *heard) >= IDLE_SECONDS


def start_deadline(table: Table) -> tuple[float, int] | None:
    """When the player who keeps a willing opponent waiting loses the seat, and which seat that is."""
    first, second = table.seats
    if table.running or table.kind == "computer" or first is None or second is None:
        return None
    willing = [seating.willing_since(table, index) for index in (0, 1)]
    if willing.count(None) != 1:
        return None
    since = max(first.held_from, second.held_from, *(at for at in willing if at is not None))
    return since + START_SECONDS, willing.index(None)


def _held_from(table: Table, heard: Heard, index: int) -> float:
    seat = table.seats[index]
    return max(heard[index], seat.held_from) if seat else 0.0


def _turn_ends(table: Table, running: Match) -> float:
    if not (running.shot and running.rolling):
        return running.deadline
    if running.players[running.turn].kind == "computer":
        return running.shot.at + running.shot.result.seconds  # It has no browser to report for it.
    # The seats are held anew after an outage, and then the time for the report starts afresh too.
    return max(running.shot.at, *(seat.held_from for seat in table.seats if seat)) + REPORT_SECONDS


def _advance_watched(table: Table, running: Match, heard: Heard, now: float) -> Table:
    """At least one player is present."""
    quieter = 0 if heard[0] < heard[1] else 1
    walkover_at = seat_deadline(table, heard, quieter)
    if _turn_ends(table, running) <= min(now, walkover_at):
        late = running.turn
        running = match.conclude(running, now)
        if not running.outcome:
            counts = _is_time_foul(running, late, heard, now)
            running = match.time_foul(running, late, now) if counts else match.restart_clock(running, now)
        table = replace(table, last_match=running)
    return seating.vacate(table, quieter, "walkover", now) if walkover_at <= now else table


def _is_time_foul(running: Match, late: int, heard: Heard, now: float) -> bool:
    """Not if neither player's polls have been getting through: then the shot may not have either."""
    was_served = now - max(heard) <= OUTAGE_SECONDS
    return was_served and is_present(heard[1 - late], now) and running.players[late].kind != "computer"


def _advance_deserted(table: Table, running: Match, heard: Heard, now: float, visitor: int | None) -> Table:
    """Neither player is present, as after an outage of the server, so nobody forfeits."""
    if now - max(_held_from(table, heard, 0), _held_from(table, heard, 1)) >= ABANDON_SECONDS:
        return replace(table, last_match=match.call_off(running, None, "abandoned", now))
    if running.rolling and _turn_ends(table, running) <= now:
        table = replace(table, last_match=match.conclude(running, now))
    return table if visitor is None else afresh(table, now)


def _advance_seats(table: Table, heard: Heard, now: float) -> Table:
    for index, seat in enumerate(table.seats):
        if seat and seat_deadline(table, heard, index) <= now:
            table = seating.with_seat(table, index, None)
    dawdler = start_deadline(table)
    return seating.with_seat(table, dawdler[1], None) if dawdler and dawdler[0] <= now else table
