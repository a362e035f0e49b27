import math

import pytest

from game.pool.rules import geometry
from game.pool.rules.physics import simulate
from game.pool.rules.physics.trace import trace
from game.pool.rules.shot import Stroke
from tests.pool.physics.lettered import SHOTS
from tests.pool.physics.shots import table_with, toward

every_diameter = pytest.mark.parametrize("diameter", range(18, 45))


@pytest.mark.parametrize("letter", SHOTS)
def test_the_reference_shots_end_as_drawn(letter):
    shot = SHOTS[letter]
    result, _ = shot.play()
    assert result.pocketed == (() if shot.pocket is None else ((0, shot.pocket),))
    assert result.rails == shot.rails


@every_diameter
def test_a_ball_rolling_along_a_rail_passes_the_middle_and_drops_in_the_corner(diameter):
    top, bottom = 53 + diameter / 2, 547 - diameter / 2
    for start, dx, pocket in [
        ((300, top), 1, 1),
        ((700, top), -1, 0),
        ((300, bottom), 1, 4),
        ((700, bottom), -1, 3),
    ]:
        result = simulate(table_with(start), Stroke(dx=dx, dy=0, power=1), diameter)
        assert (result.pocketed, result.rails) == (((0, pocket),), ())


@every_diameter
def test_a_ball_that_enters_a_mouth_clear_of_the_jaws_drops(diameter):
    for number, pocket in enumerate(geometry.table(diameter).pockets):
        (ax, ay), (bx, by) = pocket.throat
        for turn in (-0.5, -0.25, 0, 0.25, 0.5):
            angle = math.atan2(pocket.axis[1], pocket.axis[0]) + turn
            half = math.dist(*pocket.throat) / 2
            spare = half * math.cos(turn) - diameter / 2 - 10 * abs(math.sin(turn))
            for side in (-1, 0, 1):
                share = 0.5 + side * spare / half / 2
                aim = ax + (bx - ax) * share, ay + (by - ay) * share
                start = aim[0] - 200 * math.cos(angle), aim[1] - 200 * math.sin(angle)
                result = simulate(table_with(start), toward(start, aim, 1), diameter)
                assert result.pocketed == ((0, number),), (turn, side)


@every_diameter
def test_every_hole_is_on_the_canvas(diameter):
    for pocket in geometry.table(diameter).pockets:
        assert pocket.radius < pocket.hole[0] < geometry.WIDTH - pocket.radius
        assert pocket.radius < pocket.hole[1] < geometry.HEIGHT - pocket.radius


def test_a_ball_that_would_stop_at_the_holes_edge_creeps_in_and_one_further_back_stays():
    nudge = Stroke(dx=1, dy=-1, power=0.0049)
    result, paths = trace(table_with((64, 64)), nudge, 28)
    assert result.pocketed == ((0, 0),)
    assert paths[0][-1].speed < paths[0][0].speed
    assert simulate(table_with((72, 72)), nudge, 28).pocketed == ()
