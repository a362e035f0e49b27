"""When a turn ends, and what that costs."""

from game.matches.rules.absence import Attendance
from game.pool.rules import match
from game.pool.rules.state import Match, Table

REPORT_SECONDS = 150


def turn_ends(table: Table, running: Match) -> float:
    if not (running.shot and running.rolling):
        return running.deadline
    if running.players[running.turn].kind == "computer":
        return running.shot.at + running.shot.result.seconds  # It has no browser to report for it.
    # The seats are held anew after a rest, and then the time for the report starts afresh too.
    return max(running.shot.at, *(seat.since for seat in table.seats if seat)) + REPORT_SECONDS


def time_out(table: Table, running: Match, here: Attendance) -> Match:
    """It is a foul only if the player who gains by it is there."""
    late, now, was_rolling = running.turn, here.now.uptime, running.rolling
    running = match.conclude(running, now)
    if running.outcome or (was_rolling and running.last_game):
        return running
    counts = here.is_present(1 - late) and late in table.people
    return match.time_foul(running, late, now) if counts else match.restart_clock(running, now)
