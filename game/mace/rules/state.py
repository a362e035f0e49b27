"""What a match consists of. Named tuples, because every tick of every room makes new ones."""

from typing import Literal, NamedTuple

from game.mace.rules.arena import Vec3

Phase = Literal["countdown", "fight", "round_over", "paused", "over"]


class Input(NamedTuple):
    seq: int = 0
    x: float = 0.0
    z: float = 0.0
    yaw: float = 0.0
    pitch: float = 0.0
    jump: bool = False
    sprint: bool = False
    attack: bool = False
    wind: bool = False
    seen: float = 0.0


class Body(NamedTuple):
    pos: Vec3
    vel: Vec3 = (0.0, 0.0, 0.0)
    grounded: bool = True
    fall: float = 0.0
    # Steps for which the controls still do nothing.
    held: int = 0


class Gear(NamedTuple):
    """Waits are counted in the fighter's own steps, so that the client can predict them exactly."""

    charges: int
    charge_wait: int = 0
    throw_wait: int = 0
    swing_wait: int = 0
    thrown: int = 0


class Wind(NamedTuple):
    id: int
    pos: Vec3
    vel: Vec3
    life: int


class Fighter(NamedTuple):
    body: Body
    gear: Gear
    health: int
    yaw: float = 0.0
    pitch: float = 0.0
    winds: tuple[Wind, ...] = ()


class Pace(NamedTuple):
    """How a player's inputs stand against the clock."""

    ack: int = 0
    # Ticks for which the fighter has not taken a step yet.
    owed: int = 0
    silent: bool = True


class Event(NamedTuple):
    kind: Literal["swing", "hit", "smash", "throw", "burst", "knockout"]
    seat: int
    pos: Vec3
    damage: int | None = None
    wind: int | None = None


class Match(NamedTuple):
    fighters: tuple[Fighter, ...]
    # Both fighters' positions after each of the latest ticks, newest first.
    trail: tuple[tuple[Vec3, ...], ...]
    phase: Phase
    left: int
    paces: tuple[Pace, ...] = (Pace(), Pace())
    tick: int = 0
    round: int = 1
    wins: tuple[int, int] = (0, 0)
    winner: int | None = None
    reason: str | None = None
    events: tuple[Event, ...] = ()

    @property
    def acks(self) -> tuple[int, int]:
        """Each seat's last input that has been dealt with."""
        return self.paces[0].ack, self.paces[1].ack
