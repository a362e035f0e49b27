"""Seeded shots, as awkward as they can legally be, and the promises that every shot must keep."""

import math
from itertools import pairwise

from game.pool.rules import geometry, layout
from game.pool.rules.physics import clock, simulate
from game.pool.rules.physics.simulation import MOST_EVENTS, Simulation
from game.pool.rules.rack import rack
from game.pool.rules.shot import Stroke

TOLERANCE = 1e-5


def table_with(*places):
    return (*places, *[None] * (16 - len(places)))


def toward(start, end, power, **spin):
    return Stroke(dx=end[0] - start[0], dy=end[1] - start[1], power=power, **spin)


def awkward_spot(rng, balls, diameter):
    """Loose, on a rail, in a pocket's mouth, or touching the ball before."""
    radius, kind = diameter / 2, rng.random()
    x, y = rng.uniform(53, 947), rng.uniform(53, 547)
    if kind < 0.25:
        return rng.choice([(53 + radius, y), (947 - radius, y), (x, 53 + radius), (x, 547 - radius)])
    if kind < 0.5:
        hole = rng.choice(geometry.table(diameter).pockets).hole
        return hole[0] + rng.uniform(-60, 60), hole[1] + rng.uniform(-60, 60)
    if kind < 0.8 and balls:
        angle = rng.choice([rng.uniform(0, math.tau), rng.randrange(12) * math.tau / 12])
        return balls[-1][0] + diameter * math.cos(angle), balls[-1][1] + diameter * math.sin(angle)
    return x, y


def awkward_balls(rng, diameter):
    balls, count = [], rng.choice([1, 3, 8, 16])
    while len(balls) < count:
        spot = awkward_spot(rng, balls, diameter)
        clear = all(math.dist(spot, ball) > diameter - 1e-9 for ball in balls)
        if clear and not layout.overlap((spot,), geometry.table(diameter), 1e-9):
            balls.append(spot)
    rng.shuffle(balls)
    return table_with(*balls)


def awkward_stroke(rng, balls):
    angle = rng.choice([rng.uniform(0, math.tau), rng.randrange(8) * math.tau / 8])
    dx, dy = math.cos(angle), math.sin(angle)
    if (target := rng.choice(balls[1:])) and rng.random() < 0.7:
        dx, dy = target[0] - balls[0][0], target[1] - balls[0][1]
    scale = rng.choice([1, 1, 1e-200, 1e300])
    power = rng.choice(
        [1, 1, 1 - rng.random(), 1 - rng.random(), 10 ** rng.uniform(-4, 0), 10 ** -rng.uniform(4, 300)]
    )
    spin_x, spin_y = (rng.choice([0, 0, -1, 1, rng.uniform(-1, 1)]) for _ in range(2))
    return Stroke(dx=dx * scale, dy=dy * scale, power=power, spin_x=spin_x, spin_y=spin_y)


def awkward_shots(rng, count):
    """Chains of up to four shots, each from where the last left off, through every diameter in turn."""
    balls = None
    for number in range(count):
        diameter = 18 + number // 4 % 27
        if number % 4 == 0 or balls[0] is None:
            balls = (
                rack(rng, geometry.table(diameter)) if rng.random() < 0.25 else awkward_balls(rng, diameter)
            )
        stroke = awkward_stroke(rng, balls)
        yield balls, stroke, diameter
        balls = simulate(balls, stroke, diameter).balls


def energy(shot):
    return sum(vx * vx + vy * vy for (_, _, vx, vy), up in zip(shot.lines, shot.on_table, strict=True) if up)


def check_promises(balls, stroke, diameter):
    """Follows a shot event by event, looking at the whole of every straight stretch between them."""
    shot, table = Simulation(balls, stroke, diameter), geometry.table(diameter)
    while True:
        before, then, lines, had = shot.places(), shot.now, shot.lines.copy(), energy(shot)
        if not shot.advance():
            break
        assert then <= shot.now <= clock.END
        reached = [
            b and (x + vx * shot.now, y + vy * shot.now)
            for b, (x, y, vx, vy) in zip(before, lines, strict=True)
        ]
        assert layout.overlap(reached, geometry.table(diameter), TOLERANCE) is None
        check_stretches([(a, b) for a, b in zip(before, reached, strict=True) if a], table, diameter)
        for ball, (expected, place) in enumerate(zip(reached, shot.places(), strict=True)):
            if place:
                assert math.dist(expected, place) < 1e-9, "a ball jumped"
            elif expected:
                pocket = table.pockets[dict(shot.pocketed)[ball]]
                assert math.dist(expected, pocket.hole) < pocket.radius + TOLERANCE, "a ball vanished"
        assert stroke.spin_y or energy(shot) <= had * (1 + 1e-12), "energy rose"
    assert shot.events < MOST_EVENTS
    assert energy(shot) == 0
    assert sum(map(bool, balls)) == sum(map(bool, shot.places())) + len(shot.pocketed)


def check_stretches(stretches, table, diameter):
    corners = [(point, point) for cushion in table.cushions for point in cushion.outline]
    for mover in stretches:
        if mover[0] == mover[1]:
            continue
        for other in stretches:
            assert other is mover or least_distance(mover, other) > diameter - TOLERANCE, "through a ball"
        for corner in corners:
            assert least_distance(mover, corner) > diameter / 2 - TOLERANCE, "through a jaw"


def least_distance(one, other):
    start, end = ((a[0] - b[0], a[1] - b[1]) for a, b in zip(one, other, strict=True))
    if math.dist(start, end) < 1e-12:
        return math.hypot(*start)
    return math.hypot(*geometry.nearest_on_segment((0, 0), start, end))


def heading(path, leg):
    """The direction, in degrees, of one of a path's stretches that has any length."""
    a, b = [(a.at, b.at) for a, b in pairwise(path) if math.dist(a.at, b.at) > 1e-9][leg]
    return math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))
