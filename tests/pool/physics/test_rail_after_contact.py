import pytest

from game.pool.rules.physics import simulate
from game.pool.rules.shot import ShotResult, Stroke
from tests.pool.physics.shots import table_with
from tests.pool.physics.test_browser_agrees import in_node

ON_TOP_RAIL = 67


@pytest.mark.parametrize(
    ("cue", "ball", "power", "reached"),
    [
        pytest.param((300, 300), (300, 250), 0.05, False, id="both balls stop short"),
        pytest.param((300, 300), (300, 250), 0.15, True, id="the object ball gets there"),
        pytest.param((300, 100), (300, 200), 0.12, False, id="a rail before the hit"),
        pytest.param((300, 100), (700, 400), 0.1, False, id="a rail and no hit"),
        pytest.param((300, 200), (300, ON_TOP_RAIL), 0.1, False, id="frozen and pushed in"),
        pytest.param((300, 200), (300, ON_TOP_RAIL + 1), 0.1, True, id="a pixel off the rail"),
        pytest.param((300, 200), (300, ON_TOP_RAIL), 0.6, True, id="frozen, then another rail"),
    ],
)
def test_a_ball_has_to_travel_to_a_cushion_after_the_first_hit(cue, ball, power, reached):
    shot = table_with(cue, ball), Stroke(dx=0, dy=-1, power=power), 28
    [in_browser] = in_node("result", [shot], ShotResult)
    assert simulate(*shot).rail_after_contact == in_browser.rail_after_contact == reached
