"""What sets the three levels apart."""

from msgspec import Struct


class Level(Struct, frozen=True, kw_only=True):
    aim_error: float
    """The standard deviation, in degrees."""
    power_error: float
    """The standard deviation, as a share of the power."""
    break_power: float
    ideas: int
    carom_ideas: int
    """How many strokes are tried."""
    shortlist: int
    """How many of the best are tried again with errors."""
    spin: float
    """The most top or bottom. On a club table, side spin goes by it too."""
    banks: bool
    looks_ahead: bool
    """Whether it cares where the cue ball stops: for its own next shot, or for the opponent's."""


LEVELS = {
    1: Level(
        aim_error=1.1,
        power_error=0.1,
        break_power=0.8,
        ideas=24,
        carom_ideas=150,
        shortlist=0,
        spin=0,
        banks=False,
        looks_ahead=False,
    ),
    2: Level(
        aim_error=0.45,
        power_error=0.05,
        break_power=1,
        ideas=64,
        carom_ideas=300,
        shortlist=8,
        spin=0.5,
        banks=True,
        looks_ahead=False,
    ),
    3: Level(
        aim_error=0.12,
        power_error=0.02,
        break_power=1,
        ideas=240,
        carom_ideas=420,
        shortlist=20,
        spin=1,
        banks=True,
        looks_ahead=True,
    ),
}
