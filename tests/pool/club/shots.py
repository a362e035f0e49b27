"""Shots on the club tables, and what can be measured of them. Metres, seconds and degrees."""

import math

from msgspec.structs import replace

from game.pool.rules import layout
from game.pool.rules.club.simulation import Simulation
from game.pool.rules.club.tables import POOL_BALL, TABLES
from game.pool.rules.rack import rack
from game.pool.rules.shot import Stroke

ROLLING = 0.8
"""The top spin at which a ball rolls from the start."""


def stroke(speed, heading=0, **more):
    dx, dy = math.cos(math.radians(heading)), math.sin(math.radians(heading))
    return Stroke(dx=dx, dy=dy, power=1, speed=speed, **more)


def play(balls, speed, heading=0, on="9ft", **more):
    shot = Simulation(tuple(balls), stroke(speed, heading, **more), on)
    shot.finish()
    return shot


def at(shot, number, time):
    way = [way for way in shot.history[number] if way.start <= time][-1]
    return way.ball_at(time, TABLES["9ft"].materials.fading)


def speed(ball):
    return math.hypot(ball.vx, ball.vy)


def heading(ball):
    return math.degrees(math.atan2(ball.vy, ball.vx))


def cut(angle, pace, **more):
    """The cue ball meets a ball at once, which leaves at about this angle."""
    across = math.radians(angle)
    other = 0.6001 + POOL_BALL * math.cos(across), 0.5 + POOL_BALL * math.sin(across)
    return play([(0.6, 0.5), other], pace, **more)


def awkward_spot(rng, balls, table):
    """Loose, on a rail, in a pocket's jaws, or frozen to the ball before."""
    radius, kind = table.diameter / 2, rng.random()
    x, y = rng.uniform(0, table.right), rng.uniform(0, table.bottom)
    if kind < 0.25:
        return rng.choice([(radius, y), (table.right - radius, y), (x, radius), (x, table.bottom - radius)])
    if kind < 0.5 and table.pockets:
        hole = rng.choice(table.pockets).hole
        return hole[0] + rng.uniform(-0.13, 0.13), hole[1] + rng.uniform(-0.13, 0.13)
    if kind < 0.8 and balls:
        angle = rng.choice([rng.uniform(0, math.tau), rng.randrange(12) * math.tau / 12])
        return balls[-1][0] + 2 * radius * math.cos(angle), balls[-1][1] + 2 * radius * math.sin(angle)
    return x, y


def awkward_balls(rng, table):
    balls, count = [], rng.choice([1, 3, 10, 16, 22])
    while len(balls) < count:
        spot = awkward_spot(rng, balls, table)
        clear = all(math.dist(spot, ball) > table.diameter - 1e-12 for ball in balls)
        if clear and not layout.overlap((spot,), table, 1e-12):
            balls.append(spot)
    rng.shuffle(balls)
    return tuple(balls)


def awkward_stroke(rng, balls):
    angle = rng.choice([rng.uniform(0, math.tau), rng.randrange(8) * math.tau / 8])
    dx, dy = math.cos(angle), math.sin(angle)
    if (target := rng.choice(balls)) not in (None, balls[0]) and rng.random() < 0.7:
        dx, dy = target[0] - balls[0][0], target[1] - balls[0][1]
    scale = rng.choice([1, 1, 1e-200, 1e300])
    power = rng.choice(
        [1, 1 - rng.random(), 1 - rng.random(), 10 ** rng.uniform(-4, 0), 10 ** -rng.uniform(4, 300)]
    )
    spin_x, spin_y = (rng.choice([0, 0, -1, 1, rng.uniform(-1, 1)]) for _ in range(2))
    elevation = rng.choice([0, 0, 75, rng.uniform(0, 75)])
    return Stroke(
        dx=dx * scale, dy=dy * scale, power=power, spin_x=spin_x, spin_y=spin_y, elevation=elevation
    )


def awkward_shots(rng, count):
    """Chains of up to four shots, each from where the last left off, on every table in turn."""
    balls = None
    for number in range(count):
        name = list(TABLES)[number // 4 % len(TABLES)]
        if number % 4 == 0 or balls[0] is None:
            balls = rack(rng, TABLES[name]) if rng.random() < 0.2 else awkward_balls(rng, TABLES[name])
        cue = rng.randrange(min(2, len(balls))) if name == "carom" else 0
        shot = balls, replace(awkward_stroke(rng, balls), cue=cue), name
        yield shot
        balls = Simulation(*shot).finish().balls
