"""What the passing of time does to a room."""

from msgspec.structs import replace

from game.rooms.rules import clocks, duel
from game.rooms.rules.state import Duel

IDLE_SECONDS = 3600


def uptime_was_lost(turn_began: float, uptime: float) -> bool:
    """The hall has begun to count its uptime anew, so the turn seems to lie in the future."""
    return turn_began > uptime + 1


def until_flag(room: Duel, uptime: float) -> float | None:
    """The computer moves only when asked to, so it cannot lose on time."""
    return clocks.until_flag(room.running, uptime) if room.running and not room.computer_to_move else None


def advance(room: Duel, uptime: float) -> Duel:
    """Returns the very same room if nothing is due."""
    if room.running and room.running.clocks and uptime_was_lost(room.running.clocks.since, uptime):
        return afresh(room, uptime)
    left = until_flag(room, uptime)
    return duel.flag_falls(room, uptime) if left is not None and left <= 0 else room


def afresh(room: Duel, uptime: float) -> Duel:
    """The turn begins again."""
    match = room.running
    if match is None or match.clocks is None:
        return room
    return replace(room, match=replace(match, clocks=replace(match.clocks, since=uptime)))


def may_expire(room: Duel, now: float, uptime: float) -> bool:
    """Unless a player was heard from. A clock is left to run out, or stalling would win a stake back."""
    match = room.running
    ticked = uptime - match.clocks.since if match and match.clocks and not room.computer_to_move else 0.0
    return now - room.changed - max(0.0, ticked) >= IDLE_SECONDS
