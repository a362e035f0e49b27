import random

import pytest

from game.pool.rules.shot import Stroke
from tests.pool.physics.shots import awkward_shots, check_promises, table_with


@pytest.mark.parametrize("seed", range(4))
def test_shots_end_and_no_ball_is_lost_escapes_jumps_tunnels_overlaps_or_gains_energy(seed):
    for shot in awkward_shots(random.Random(seed), 108):
        check_promises(*shot)


@pytest.mark.parametrize(("cue", "dx"), [(0, 0), (0, 0.3), (6, 1e-9)])
def test_a_row_wedged_from_rail_to_rail_comes_to_rest(cue, dx):
    row = [(300, 72 + 38 * place) for place in range(13)]
    check_promises(table_with(row.pop(cue), *row), Stroke(dx=dx, dy=1, power=1), 38)


@pytest.mark.parametrize("dy", [-1e-6, -1e-9, -1e-12, -1e-15, 0, 1e-12])
@pytest.mark.parametrize("x", [96, 470, 500, 530])
def test_a_ball_that_barely_drifts_into_its_rail_does_not_slip_behind_it(x, dy):
    check_promises(table_with((x, 67)), Stroke(dx=1, dy=dy, power=1), 28)
