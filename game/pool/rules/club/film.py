"""A shot as it looks from moment to moment."""

from bisect import bisect_right
from math import ceil, hypot

from game.pool.rules.club.simulation import Simulation
from game.pool.rules.physics.trace import Waypoint
from game.pool.rules.shot import Balls, Point


def frames(shot: Simulation, every: float) -> list[Balls]:
    """Of a shot that has ended. The last has the balls at rest."""
    times = [frame * every for frame in range(ceil(shot.now / every))]
    tracks = [_track(shot, ball, times) for ball in range(len(shot.history))]
    return [*zip(*tracks, strict=True), shot.places()]


def paths(shot: Simulation) -> list[list[Waypoint]]:
    """By ball, where each of its stretches begins."""
    return [
        [Waypoint(way.start, (way.x, way.y), hypot(way.vx, way.vy)) for way in ways] for ways in shot.history
    ]


def _track(shot: Simulation, ball: int, times: list[float]) -> list[Point | None]:
    ways = shot.history[ball]
    if not ways:
        return [None] * len(times)
    starts, dropped = [way.start for way in ways], shot.now if ball in shot.ways else ways[-1].start
    return [ways[bisect_right(starts, time) - 1].place_at(time) if time < dropped else None for time in times]
