"""What a game is played on: a table's shape, and the physics that goes with it."""

from functools import cache
from typing import Any, Literal, Protocol

from game.hall.refusal import Refusal
from game.pool.rules import geometry, physics
from game.pool.rules.club import cue, simulation, tables
from game.pool.rules.shot import Aim, AskedStroke, Balls, ShotResult, Stroke
from game.wording import Wording

Name = Literal["classic", "7ft", "9ft", "carom"]


class Equipment(Protocol):
    @property
    def table(self) -> geometry.Table: ...

    def stroke(self, asked: AskedStroke) -> Stroke:
        """Refuses what cannot be played here."""

    def simulate(self, balls: Balls, stroke: Stroke) -> ShotResult: ...


class Classic:
    def __init__(self, diameter: int) -> None:
        self._diameter, self.table = diameter, geometry.table(diameter)

    def stroke(self, asked: AskedStroke) -> Stroke:
        if asked.power is None:
            raise Refusal("bad_request", cause=Wording("the classic table needs `power`"))
        if asked.speed or asked.elevation:
            raise Refusal("bad_request", cause=Wording("only a club table takes `speed` and `elevation`"))
        return Stroke(**_aim(asked), power=asked.power)

    def simulate(self, balls: Balls, stroke: Stroke) -> ShotResult:
        return physics.simulate(balls, stroke, self._diameter)


class Club:
    def __init__(self, name: tables.Name) -> None:
        self.name, self.table = name, tables.TABLES[name]

    def stroke(self, asked: AskedStroke) -> Stroke:
        """Of the two, the speed counts, so that a shot from a status can be sent as it is."""
        speed = asked.speed or cue.speed_for(asked.power or 0)
        if not speed:
            raise Refusal("bad_request", cause=Wording("a club table needs `speed` or `power`"))
        power = asked.power if asked.power and not asked.speed else min(1.0, cue.power_for(speed))
        return Stroke(**_aim(asked), power=power, speed=speed)

    def simulate(self, balls: Balls, stroke: Stroke) -> ShotResult:
        return simulation.Simulation(balls, stroke, self.name).finish()


@cache
def named(name: Name, diameter: int) -> Equipment:
    """Only the classic table has a choice of balls."""
    return Classic(diameter) if name == "classic" else Club(name)


def _aim(asked: AskedStroke) -> dict[str, Any]:
    return {name: getattr(asked, name) for name in Aim.__struct_fields__}
