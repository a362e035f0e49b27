import math
import random
from statistics import mean

import numpy as np
import pytest

from game.pool.rules import geometry, placement
from game.pool.rules.physics import simulate
from game.pool.rules.physics.batch import Batch, Strokes
from game.pool.rules.rack import rack
from game.pool.rules.shot import Stroke
from tests.pool.physics.shots import awkward_balls, table_with


def random_strokes(rng, balls, count):
    """Most run into a ball; a third each have no side spin and no top or bottom."""
    cue, rows = complex(*balls[0]), []
    for _ in range(count):
        target = rng.choice(balls[1:])
        angle = np.angle(complex(*target) - cue) + rng.gauss(0, 0.05) if target else rng.uniform(0, math.tau)
        spins = [rng.choice([0, rng.uniform(-1, 1), rng.choice([-1, 1])]) for _ in range(2)]
        rows.append(Strokes.of(cue, angle, rng.uniform(0.02, 1), *spins))
    return Strokes.join(rows)


def played(balls, strokes, diameter):
    batch = Batch(balls, strokes, diameter)
    while batch.advance():
        pass
    return batch.results()


def agrees(result, expected):
    events = "pocketed", "first_hit", "rails", "rail_after_contact"
    return (
        all(getattr(result, field) == getattr(expected, field) for field in events)
        and abs(result.seconds - expected.seconds) < 0.01
        and all(a == b or math.dist(a, b) < 0.01 for a, b in zip(result.balls, expected.balls, strict=True))
    )


def compared(balls, strokes, diameter):
    """For each stroke, whether the batch agrees with `simulate`, and how many balls dropped."""
    return [
        (agrees(result, simulate(balls, strokes.stroke(index), diameter)), len(result.pocketed))
        for index, result in enumerate(played(balls, strokes, diameter))
    ]


@pytest.mark.parametrize("diameter", [18, 23, 28, 35, 44])
def test_a_batch_ends_as_its_shots_do_one_by_one(diameter):
    rng = random.Random(diameter)
    racked = rack(rng, geometry.table(diameter))
    broken = (racked[0], *simulate(racked, Stroke(dx=1, dy=0, power=1), diameter).balls[1:])
    broken = (placement.nearest_legal(broken, broken[0], geometry.table(diameter)), *broken[1:])
    shots = compared(racked, random_strokes(rng, racked, 20), diameter)
    shots += compared(broken, random_strokes(rng, broken, 200), diameter)
    assert all(same for same, _ in shots)
    assert sum(pots for _, pots in shots) > 5


def test_among_frozen_balls_and_jaws_it_differs_only_rarely():
    """Where two contacts fall in one instant, rounding decides their order."""
    rng, shots = random.Random(1), []
    for diameter in range(18, 45):
        balls = awkward_balls(rng, diameter)
        shots += compared(balls, random_strokes(rng, balls, 30), diameter)
    assert mean(same for same, _ in shots) > 0.97


def test_each_shot_starts_from_its_own_cue_ball():
    strokes = Strokes.of(np.array([500 + 300j, 300 + 300j]), -math.pi / 2, 0.3)
    results = played(table_with(None, (500, 150)), strokes, 28)
    assert [(result.first_hit, result.pocketed) for result in results] == [(1, ((1, 2),)), (None, ())]


def test_a_ball_that_would_stop_at_the_rim_creeps_in_too():
    strokes = Strokes.of(500 + 150j, -math.pi / 2, np.linspace(0.04, 0.055, 60))
    assert set(compared(table_with((500, 150)), strokes, 28)) == {(True, 0), (True, 1)}
