"""An ordinary shot, on the classic table against the obvious numpy port, and on a club table against that.

Run it as `python -m bench.physics`. Where pooltool-billiards is installed, it plays the club shots too.
"""

import random
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from math import atan2, degrees, hypot
from time import process_time

import numpy as np

from bench.figures import at_least, at_most, conclude
from game.pool.rules import geometry, placement
from game.pool.rules.club.simulation import Simulation
from game.pool.rules.club.tables import TABLES
from game.pool.rules.geometry import BOTTOM, LEFT, RIGHT, TOP
from game.pool.rules.physics import simulate
from game.pool.rules.rack import rack
from game.pool.rules.shot import Balls, Point, Stroke

DIAMETER = 28
TARGET = 40
MOST_CLUB_RATIO = 3
CLUB = TABLES["9ft"]
ORDINARY_SPEEDS = 1, 3
SHOTS = 100
Shot = tuple[Balls, Stroke]


def ordinary_shot(rng: random.Random, table: geometry.Table) -> Shot:
    """Sixteen scattered balls, and a stroke aimed at one of them."""
    balls: list[Point] = []
    while len(balls) < 16:
        spot = rng.uniform(table.left, table.right), rng.uniform(table.top, table.bottom)
        if placement.problem((None, *balls), spot, table, behind_line=False) is None:
            balls.append(spot)
    dx, dy = balls[1][0] - balls[0][0], balls[1][1] - balls[0][1]
    speed = rng.uniform(*ORDINARY_SPEEDS) if table is CLUB else None
    return tuple(balls), Stroke(dx=dx, dy=dy, power=rng.uniform(0.3, 0.9), speed=speed)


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


def on_club_table(balls: Balls, stroke: Stroke, _: int) -> object:
    return Simulation(balls, stroke, "9ft").finish()


def in_pooltool(balls: Balls, stroke: Stroke, _: int) -> object:
    """Its table stands upright. Its V0 is the cue's speed, which sends the ball off half as fast again."""
    pooltool = import_module("pooltool")
    specs = pooltool.objects.PocketTableSpecs(l=CLUB.right, w=CLUB.bottom)
    placed = {
        str(number): pooltool.Ball.create(str(number), xy=at[::-1]) for number, at in enumerate(balls) if at
    }
    cue = pooltool.Cue(
        cue_ball_id="0", V0=(stroke.speed or 0) / 1.5, phi=degrees(atan2(stroke.dx, stroke.dy)) % 360
    )
    system = pooltool.System(cue=cue, table=pooltool.Table.from_table_specs(specs), balls=placed)
    return pooltool.simulate(system, inplace=True)


def milliseconds(play: Callable[[Balls, Stroke, int], object], shot: Shot) -> float:
    """The least CPU time of three runs."""
    times = []
    for _ in range(3):
        start = process_time()
        play(*shot, DIAMETER)
        times.append(process_time() - start)
    return min(times) * 1000


def compare_with_pooltool(shots: list[Shot]) -> None:
    times = []
    for shot in shots:
        with suppress(ValueError):  # Its root finder fails on some layouts.
            times.append((milliseconds(in_pooltool, shot), milliseconds(on_club_table, shot)))
    theirs, ours = np.mean(times, axis=0)
    print(f"{len(times)} of them in pooltool      {theirs:7.2f} ms  {theirs / ours:.0f} times as long")


def main() -> None:
    rng, table, full = random.Random(1), geometry.table(DIAMETER), Stroke(dx=1, dy=0, power=1)
    pairs = [(ordinary_shot(rng, table), ordinary_shot(rng, CLUB)) for _ in range(SHOTS)]
    times = [
        (
            milliseconds(step_by_step, classic),
            milliseconds(simulate, classic),
            milliseconds(simulate, (rack(rng, table), full)),
            milliseconds(on_club_table, club),
            milliseconds(on_club_table, (rack(rng, CLUB), full)),
        )
        for classic, club in pairs
    ]
    baseline, ours, classic_break, club, club_break = np.mean(times, axis=0)
    print(f"ordinary shot, step by step  {baseline:7.2f} ms")
    print(f"ordinary shot, classic       {ours:7.2f} ms  {baseline / ours:.0f} times faster")
    print(f"full-power break, classic    {classic_break:7.2f} ms")
    print(f"ordinary shot, club          {club:7.2f} ms  {club / ours:.1f} times a classic one")
    print(f"full-power break, club       {club_break:7.2f} ms")
    if find_spec("pooltool"):
        compare_with_pooltool([shot for _, shot in pairs])
    conclude(
        at_least("a classic shot, faster than step by step", baseline / ours, TARGET, "times"),
        at_most("a club shot, against a classic one", club / ours, MOST_CLUB_RATIO, "times"),
    )


if __name__ == "__main__":
    main()
