"""The days of a slow game, or of a season's round.

Where a thread keeps the hall's pulse going, they run on the uptime, like every clock. On shared hosting that
also stands still whenever nobody calls, so they run on the calendar. Either way, a period in which the hall
stood still for long ends with a day of grace, which can only begin when the hall takes a commit again.
"""

from msgspec import Struct

from game.hall.live.moment import LONG_BREAK_SECONDS, Now

DAY_SECONDS = 24 * 3600


class Period(Struct, frozen=True):
    seconds: float
    at: float
    """When it began, by the calendar."""
    uptime: float
    is_grace: bool = False


def period(seconds: float, now: Now) -> Period:
    return Period(seconds, now.at, now.uptime)


def ends(running: Period, now: Now) -> float:
    """On the uptime."""
    is_of_this_count = running.uptime >= now.began  # Not after a backup was restored.
    if is_of_this_count and (now.is_steady or not _was_interrupted(running, now)):
        return running.uptime + running.seconds
    return now.uptime + (running.at + running.seconds - now.at)


def grace(ended: Period, now: Now) -> Period | None:
    """The day that follows a period which has run out, if it is owed one."""
    if ended.is_grace or not _was_interrupted(ended, now):
        return None
    return Period(DAY_SECONDS, now.at, now.uptime, is_grace=True)


def _was_interrupted(running: Period, now: Now) -> bool:
    return (now.at - running.at) - (now.uptime - running.uptime) > LONG_BREAK_SECONDS
