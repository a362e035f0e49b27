import math
import random

import pytest

from game.pool.rules import geometry
from game.pool.rules.placement import nearest_legal, problem
from game.pool.rules.rack import rack

BALLS = rack(random.Random(1), geometry.table(28))


@pytest.mark.parametrize(
    ("spot", "expected"),
    [
        ((260, 300), None),
        ((200, 67), None),
        ((672, 300), None),
        ((500, 82), None),
        ((200, 66.9), "off_cloth"),
        ((math.nan, 300), "off_cloth"),
        ((500, 81), "near_pocket"),
        ((67, 67), "near_pocket"),
        ((673, 300), "on_ball"),
    ],
)
def test_a_spot_must_be_on_the_cloth_and_clear_of_pockets_and_other_balls(spot, expected):
    assert problem(BALLS, spot, geometry.table(28), behind_line=False) == expected


def test_the_breaker_stays_behind_the_line():
    assert problem(BALLS, (260, 200), geometry.table(28), behind_line=True) is None
    assert problem(BALLS, (261, 200), geometry.table(28), behind_line=True) == "beyond_line"


def test_a_legal_spot_is_its_own_nearest():
    assert nearest_legal(BALLS, (300.5, 200), geometry.table(28)) == (300.5, 200)


@pytest.mark.parametrize("spot", [(700, 300), (750, 300), (53, 53), (500, 560)])
def test_an_illegal_spot_gives_way_to_a_legal_one_close_by(spot):
    found = nearest_legal(BALLS, spot, geometry.table(28))
    assert problem(BALLS, found, geometry.table(28), behind_line=False) is None
    assert math.dist(found, spot) < 70
