"""Jumping from contact to contact must end where a plain loop over the 1/240 s steps ends."""

import math
import random
from itertools import combinations

import pytest

from bench.physics import ordinary_shot
from game.pool.rules import geometry
from game.pool.rules.physics import simulate

LOW, HIGH = (67, 67), (933, 533)


def contacts(places, velocities):
    for ball, (place, velocity) in enumerate(zip(places, velocities, strict=True)):
        for axis, (at, speed) in enumerate([(place.real, velocity.real), (place.imag, velocity.imag)]):
            if speed:
                yield ((HIGH if speed > 0 else LOW)[axis] - at) / speed, ball, -1 - axis
    for a, b in combinations(range(len(places)), 2):
        apart, closing = places[b] - places[a], velocities[b] - velocities[a]
        dot = (apart * closing.conjugate()).real
        room = dot * dot - abs(closing) ** 2 * (abs(apart) ** 2 - 28 * 28)
        if dot < -1e-9 and room > 0:
            yield (-dot - math.sqrt(room)) / abs(closing) ** 2, a, b


def step_through(balls, stroke):
    """Where the balls rest and after how many steps, or None if one meets a cushion near a pocket."""
    places, velocities, steps = [complex(*ball) for ball in balls], [0j] * len(balls), 0
    velocities[0] = complex(stroke.dx, stroke.dy) / math.hypot(stroke.dx, stroke.dy) * stroke.power * 1600
    while any(velocities):
        left = 1 / 240
        while left:
            wait, a, b = min([(left, -1, 0), *contacts(places, velocities)])
            places, left = [p + v * wait for p, v in zip(places, velocities, strict=True)], left - wait
            if a >= 0 and b >= 0:
                normal = (places[b] - places[a]) / 28
                push = ((velocities[a] - velocities[b]) * normal.conjugate()).real * normal
                velocities[a], velocities[b] = velocities[a] - push, velocities[b] + push
            elif a >= 0:
                if any(abs(places[a] - complex(x, y)) < 46 for x in (53, 500, 947) for y in (53, 547)):
                    return None
                velocities[a] -= 1.8 * (velocities[a].real if b == -1 else velocities[a].imag * 1j)
        velocities, steps = [v * 0.997 if abs(v) * 0.997 >= 8 else 0j for v in velocities], steps + 1
    return places, steps


def test_shots_on_the_open_cloth_end_where_and_when_the_stepper_says():
    rng, compared = random.Random(3), 0
    while compared < 12:
        balls, stroke = ordinary_shot(rng, geometry.table(28))
        if stepped := step_through(balls, stroke):
            result = simulate(balls, stroke, 28)
            assert [complex(*ball) for ball in result.balls] == pytest.approx(stepped[0], abs=1e-6)
            assert result.seconds == pytest.approx(stepped[1] / 240)
            compared += 1
