"""An ordinary shot, against the obvious numpy port in the same run: `python -m bench.physics`."""

import random
import sys
from collections.abc import Callable
from math import hypot
from time import process_time

import numpy as np

from game.pool.rules import placement
from game.pool.rules.geometry import BOTTOM, LEFT, RIGHT, TOP
from game.pool.rules.physics import simulate
from game.pool.rules.rack import rack
from game.pool.rules.shot import Balls, Point, Stroke

DIAMETER = 28
TARGET = 40
SHOTS = 40
Shot = tuple[Balls, Stroke]


def ordinary_shot(rng: random.Random) -> Shot:
    """Sixteen scattered balls, and a stroke aimed at one of them."""
    balls: list[Point] = []
    while len(balls) < 16:
        spot = rng.uniform(LEFT, RIGHT), rng.uniform(TOP, BOTTOM)
        if placement.problem((None, *balls), spot, DIAMETER, behind_line=False) is None:
            balls.append(spot)
    dx, dy = balls[1][0] - balls[0][0], balls[1][1] - balls[0][1]
    return tuple(balls), Stroke(dx=dx, dy=dy, power=rng.uniform(0.3, 0.9))


def step_by_step(balls: Balls, stroke: Stroke, diameter: int) -> object:
    """The baseline: arrays over the balls, one iteration a step, an overlap test and no pockets."""
    places, velocities = np.array(balls), np.zeros((16, 2))
    velocities[0] = np.array([stroke.dx, stroke.dy]) * stroke.power * 1600 / hypot(stroke.dx, stroke.dy)
    low, high = np.array([LEFT, TOP]) + diameter / 2, np.array([RIGHT, BOTTOM]) - diameter / 2
    first, second = np.triu_indices(16, 1)
    while velocities.any():
        places += velocities / 240
        velocities *= 0.997
        velocities[(places < low) | (places > high)] *= -0.8
        np.clip(places, low, high, out=places)
        apart = places[second] - places[first]
        for pair in np.nonzero((apart * apart).sum(axis=1) < diameter * diameter)[0]:
            a, b, distance = first[pair], second[pair], hypot(*apart[pair])
            normal = apart[pair] / distance
            push = max(0, (velocities[a] - velocities[b]) @ normal) * normal
            velocities[a] -= push
            velocities[b] += push
            places[a] -= normal * (diameter - distance) / 2
            places[b] += normal * (diameter - distance) / 2
        velocities[(velocities * velocities).sum(axis=1) < 8 * 8] = 0
    return places


def milliseconds(play: Callable[[Balls, Stroke, int], object], shot: Shot) -> float:
    """The least CPU time of three runs."""
    times = []
    for _ in range(3):
        start = process_time()
        play(*shot, DIAMETER)
        times.append(process_time() - start)
    return min(times) * 1000


def main() -> None:
    rng = random.Random(1)
    shots = [ordinary_shot(rng) for _ in range(SHOTS)]
    times = [(milliseconds(step_by_step, shot), milliseconds(simulate, shot)) for shot in shots]
    baseline, ours = np.mean(times, axis=0)
    breaks = [milliseconds(simulate, (rack(rng, DIAMETER), Stroke(dx=1, dy=0, power=1))) for _ in shots]
    print(f"ordinary shot, step by step  {baseline:7.2f} ms")
    print(f"ordinary shot, simulate      {ours:7.2f} ms  {baseline / ours:.0f} times faster")
    print(f"full-power break, simulate   {np.mean(breaks):7.2f} ms")
    if baseline / ours < TARGET:
        sys.exit(f"That is under the target of {TARGET} times.")


if __name__ == "__main__":
    main()
