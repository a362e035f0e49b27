import math
import random
import statistics

import pytest

from game.pool.rules import geometry
from game.pool.rules.physics import simulate
from game.pool.rules.physics.trace import trace
from game.pool.rules.rack import rack
from game.pool.rules.shot import Stroke
from tests.pool.physics.shots import heading, table_with, toward


@pytest.mark.parametrize("diameter", [18, 28, 44])
@pytest.mark.parametrize("power", [0.2, 0.5, 1])
@pytest.mark.parametrize("cut", [-70, -30, 0, 15, 45, 70])
def test_the_object_ball_leaves_on_the_ghost_ball_line(diameter, power, cut):
    ghost = 500 - diameter * math.cos(math.radians(cut)), 300 - diameter * math.sin(math.radians(cut))
    _, paths = trace(table_with((350, 300), (500, 300)), toward((350, 300), ghost, power), diameter)
    assert heading(paths[1], 0) == pytest.approx(cut, abs=1e-6)


@pytest.mark.parametrize("diameter", [18, 28, 44])
def test_a_full_break_scatters_a_median_of_ten_balls_or_more(diameter):
    def scattered(seed):
        start = rack(random.Random(seed), geometry.table(diameter))
        end = simulate(start, Stroke(dx=1, dy=0, power=1), diameter).balls
        return sum(
            b is None or math.dist(a, b) > 2 * diameter for a, b in zip(start[1:], end[1:], strict=True)
        )

    assert statistics.median(map(scattered, range(25))) >= 10


def travel_after_straight_hit(distance, spin_y):
    """The object ball drops in a corner and stays out of the way. Positive is forward."""
    ghost = 380.0
    start = ghost - distance / math.sqrt(2)
    cue, target = (947 - 547 + start, start), (400 + ghost + 28 / math.sqrt(2), ghost + 28 / math.sqrt(2))
    result = simulate(table_with(cue, target), Stroke(dx=1, dy=1, power=0.35, spin_y=spin_y), 28)
    assert result.pocketed == ((1, 4),)
    return (result.balls[0][1] - ghost) * math.sqrt(2)


def test_a_straight_hit_stops_the_cue_ball_and_spin_sends_it_on_or_back_in_proportion():
    draw, half_draw, stop, half_follow, follow = (
        travel_after_straight_hit(150, s) for s in (-1, -0.5, 0, 0.5, 0.8)
    )
    assert stop == pytest.approx(0, abs=1e-6)
    assert draw < -200 < half_draw < -80
    assert 80 < half_follow < follow


def test_draw_fades_with_distance():
    assert travel_after_straight_hit(100, -1) < 2 * travel_after_straight_hit(400, -1) < 0


@pytest.mark.parametrize("side", [-1, 1])
def test_side_spin_curves_gently_to_its_side(side):
    _, paths = trace(table_with((100, 300)), Stroke(dx=1, dy=0, power=0.3, spin_x=side), 28)
    assert 4 < side * heading(paths[0], -1) < 8


@pytest.mark.parametrize("side", [-1, 1])
def test_side_spin_throws_the_ball_to_its_side_off_a_rail(side):
    _, paths = trace(table_with((300, 70)), Stroke(dx=0, dy=-1, power=0.2, spin_x=side), 28)
    assert 15 < side * (90 - heading(paths[0], 1)) < 30


@pytest.mark.parametrize("scale", [5e-324, 1e-200, 1e300])
def test_the_length_of_the_direction_does_not_matter(scale):
    balls = rack(random.Random(1), geometry.table(28))
    assert simulate(balls, Stroke(dx=scale, dy=scale, power=1), 28) == simulate(
        balls, Stroke(dx=1, dy=1, power=1), 28
    )


def test_shooting_away_from_a_touching_ball_and_rail_hits_neither():
    result = simulate(table_with((300, 67), (272, 67)), Stroke(dx=1, dy=1, power=0.1), 28)
    assert (result.first_hit, result.rails, result.balls[1]) == (None, (), (272, 67))
