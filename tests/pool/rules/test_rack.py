import math
import random
from itertools import combinations

import pytest

from game.pool.rules import geometry
from game.pool.rules.rack import rack


@pytest.mark.parametrize("diameter", range(18, 45))
def test_a_rack_is_tight_with_the_8_inside_and_both_groups_on_the_back_corners(diameter):
    balls = rack(random.Random(diameter), geometry.table(diameter))
    gaps = sorted(math.dist(a, b) - diameter for a, b in combinations(balls[1:], 2))
    assert gaps[0] > 0
    assert gaps[29] < 0.2
    assert (balls[0], min(balls[1:])) == ((260, 300), (700, 300))
    assert balls[8] == pytest.approx((700 + diameter * math.sqrt(3), 300), abs=0.2)
    across = sorted(range(1, 16), key=lambda ball: balls[ball][1])
    assert (across[0] < 8) != (across[-1] < 8)


def test_no_two_racks_have_the_same_gaps():
    rng = random.Random(1)
    assert len({rack(rng, geometry.table(28))[8] for _ in range(20)}) == 20
