"""A shot together with every ball's path and speeds."""

from math import hypot

from msgspec import Struct

from game.pool.rules.physics import clock
from game.pool.rules.physics.simulation import Simulation
from game.pool.rules.shot import Balls, Point, ShotResult, Stroke


class Waypoint(Struct, frozen=True):
    """A corner of a ball's path, which runs straight to the next."""

    time: float
    """In seconds."""
    at: Point
    speed: float
    """In pixels a second, on leaving this point or on dropping there."""


def trace(balls: Balls, stroke: Stroke, diameter: int) -> tuple[ShotResult, list[list[Waypoint]]]:
    """The result, and by ball number the path from its start to where it rests or drops."""
    shot = Simulation(balls, stroke, diameter)
    paths = [[_waypoint(shot, ball)] if place else [] for ball, place in enumerate(balls)]
    lines, on_table = shot.lines.copy(), shot.on_table.copy()
    while shot.advance():
        for ball, path in enumerate(paths):
            if shot.lines[ball] is not lines[ball] or shot.on_table[ball] != on_table[ball]:
                path.append(_waypoint(shot, ball))
        lines, on_table = shot.lines.copy(), shot.on_table.copy()
    return shot.result(), paths


def _waypoint(shot: Simulation, ball: int) -> Waypoint:
    x, y, vx, vy = shot.state(ball)
    return Waypoint(clock.seconds(shot.now), (x, y), hypot(vx, vy) * clock.pace(shot.now))
