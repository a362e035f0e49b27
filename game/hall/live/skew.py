"""Stored times that lie in the future, because clocks differ or the system clock was set back."""

SKEW_SECONDS = 60
"""How far hosts and slow requests may disagree on the time. Beyond it, the clock has been set back."""


def is_recent(moment: float, seconds: float, now: float) -> bool:
    """Whether less than `seconds` have passed. A moment well in the future counts as long ago."""
    return -SKEW_SECONDS <= now - moment < seconds
