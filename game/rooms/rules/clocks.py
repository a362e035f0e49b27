"""Clocks with increment. They run on the hall's uptime, which stands still in an outage."""

from math import inf

from game.rooms.rules.state import Clocks, Match, TimeControl

USUAL = TimeControl(minutes=10, increment=5)
"""For a staked or rated game whose host chose none."""


def wound(control: TimeControl, seats: int, uptime: float) -> Clocks:
    return Clocks((60.0 * control.minutes,) * seats, uptime)


def stopped(match: Match, uptime: float, increment: int = 0) -> Clocks | None:
    """With the turn so far charged to whoever has it."""
    if match.clocks is None or match.outcome:
        return match.clocks
    left = list(match.clocks.left)
    left[match.turn] = max(0.0, left[match.turn] - max(0.0, uptime - match.clocks.since)) + increment
    return Clocks(tuple(left), uptime)


def flag_falls_at(match: Match) -> float:
    return match.clocks.since + match.clocks.left[match.turn] if match.clocks else inf
