"""The cue ball's first hit on balls that touch each other, as one simultaneous impact.

Resolved pair by pair, a rack acts like Newton's cradle and hardly scatters. Here touching balls are stiff
springs for an instant. The springs change velocities only: no ball moves, so none is pushed through a rail.
"""

from collections.abc import Sequence
from itertools import combinations
from math import sqrt

from game.pool.rules.geometry import closer_than
from game.pool.rules.shot import CUE_BALL, Point

TOUCHING = 0.25
# A micro-step is the time in which the cue ball would travel this many pixels.
_TRAVEL = 0.2
_STIFFNESS = 0.03
_MOST_MICRO_STEPS = 200


def touching_cue(places: Sequence[Point | None], diameter: int) -> dict[int, Point]:
    """The cue ball and every ball joined to it by a chain of touches, with their places, by number."""
    apart = {ball: place for ball, place in enumerate(places) if place}
    found = [(CUE_BALL, apart.pop(CUE_BALL))]
    for _, at in found:
        near = [ball for ball, place in apart.items() if closer_than(at, place, diameter + TOUCHING)]
        found.extend((ball, apart.pop(ball)) for ball in near)
    return dict(sorted(found))


def scatter(places: dict[int, Point], cue_vx: float, cue_vy: float, diameter: int) -> dict[int, Point]:
    """The velocities after the cue ball has run into the others, which were at rest."""
    springs = _springs(places, diameter)
    speed = sqrt(cue_vx * cue_vx + cue_vy * cue_vy)
    vx, vy = dict.fromkeys(places, 0.0), dict.fromkeys(places, 0.0)
    vx[CUE_BALL], vy[CUE_BALL] = cue_vx / speed, cue_vy / speed
    squeeze = [-spring[4] for spring in springs]
    for _ in range(_MOST_MICRO_STEPS):
        for index, (a, b, nx, ny, _gap) in enumerate(springs):
            squeeze[index] += ((vx[a] - vx[b]) * nx + (vy[a] - vy[b]) * ny) * _TRAVEL
        if max(squeeze) <= 0:
            break
        for depth, (a, b, nx, ny, _gap) in zip(squeeze, springs, strict=True):
            if depth > 0:
                push = _STIFFNESS * depth * sqrt(depth)
                vx[a] -= push * nx
                vy[a] -= push * ny
                vx[b] += push * nx
                vy[b] += push * ny
    energy = 0.0
    for ball in places:  # Not sum(), which rounds differently from one Python to the next.
        energy += vx[ball] * vx[ball] + vy[ball] * vy[ball]
    scale = speed / sqrt(energy)  # Takes back what the micro-steps' error added.
    return {ball: (vx[ball] * scale, vy[ball] * scale) for ball in places}


def _springs(places: dict[int, Point], diameter: int) -> list[tuple[int, int, float, float, float]]:
    """For each pair that touches: its balls, the direction from one to the other, and the gap."""
    springs = []
    for (a, at_a), (b, at_b) in combinations(places.items(), 2):
        if closer_than(at_a, at_b, diameter + TOUCHING):
            dx, dy = at_b[0] - at_a[0], at_b[1] - at_a[1]
            distance = sqrt(dx * dx + dy * dy)
            springs.append((a, b, dx / distance, dy / distance, max(0.0, distance - diameter)))
    return springs
