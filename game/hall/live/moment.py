"""A moment on the calendar and on the hall's uptime, which deadlines and heartbeats are measured on."""

from math import inf

from msgspec import Struct

LEEWAY_SECONDS = 3.0
"""How far the workers' readings of the uptime may differ."""
LONG_BREAK_SECONDS = 600
"""After the hall has stood still for longer, nobody can be expected back at once."""


class Now(Struct, frozen=True):
    at: float
    """By the calendar."""
    uptime: float
    resumed: float = -inf
    """The uptime at the end of the last outage. During one it is the present."""
    long_break: float = 0.0
    """Whoever was last heard before this has not been back since a long outage."""
    began: float = 0.0
    """Earlier readings belong to another count, such as that of the hall that a backup came from."""
    is_steady: bool = False
    """A thread keeps the uptime going, so it stands still in outages only, and not for want of visitors."""

    def dated(self, uptime: float) -> float:
        """Its time on the calendar, if the hall stays up until then."""
        return self.at + (uptime - self.uptime)

    def ago(self, seconds: float) -> float:
        """For asking who has been heard lately. Nobody has who is not back from a long outage."""
        return max(self.uptime - seconds, self.long_break)

    def is_ahead(self, uptime: float) -> bool:
        """Such a reading was taken before the count fell back, as it does when the heartbeats are deleted."""
        return uptime > self.uptime + LEEWAY_SECONDS
