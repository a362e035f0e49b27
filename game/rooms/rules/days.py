"""The days of a slow game.

Where a thread keeps the hall's pulse going, they run on the uptime, like every clock. On shared hosting that
also stands still whenever nobody calls, so they run on the calendar. Either way, a turn in which the hall
stood still for long ends with a day of grace, which can only begin when the hall takes a commit again.
"""

from game.hall.live.moment import LONG_BREAK_SECONDS, Now
from game.rooms.rules.state import Period

DAY_SECONDS = 24 * 3600
WAITING_DAYS = 7
"""For an opponent to join."""
NEAR_SECONDS = 3 * 3600
"""With no more than this left, the game calls its player."""


def period(days: int, now: Now) -> Period:
    return Period(days, now.at, now.uptime)


def ends(running: Period, now: Now) -> float:
    """On the uptime."""
    seconds = running.days * DAY_SECONDS
    is_of_this_count = running.uptime >= now.began  # Not after a backup was restored.
    if is_of_this_count and (now.is_steady or not _was_interrupted(running, now)):
        return running.uptime + seconds
    return now.uptime + (running.at + seconds - now.at)


def grace(ended: Period, now: Now) -> Period | None:
    """The day that follows a turn which has run out, if it is owed one."""
    if ended.is_grace or not _was_interrupted(ended, now):
        return None
    return Period(1, now.at, now.uptime, is_grace=True)


def _was_interrupted(running: Period, now: Now) -> bool:
    return (now.at - running.at) - (now.uptime - running.uptime) > LONG_BREAK_SECONDS
