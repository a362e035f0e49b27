"""The table itself: its colours, its pockets, and how it fits a screen."""

import math

import numpy as np
import pytest

from game.pool.rules import geometry
from tests.browser.scene.canvas import BIG, MIDDLE

BOXES = [((1280, 800), 1), ((1900, 300), 1.25), ((390, 844), 3), ((333.3, 411.7), 2.625), ((3000, 3000), 2)]


@pytest.mark.parametrize(("cloth", "channel"), [("#a01c28", 0), ("#1f7a4d", 1), ("#1c3fa8", 2)])
def test_cloth_cushions_gutters_and_shadows_take_the_tables_colour(open_table, cloth, channel):
    table = open_table(cloth=cloth, diameter=28)
    picture = table.draw({1: MIDDLE})
    places = {"cloth": (450, 300), "cushion": (300, 46), "gutter": (66, 66), "shadow": (509, 314)}
    tones = {name: table.around(picture, at, 1).mean(axis=(0, 1)) for name, at in places.items()}
    for name, tone in tones.items():
        assert tone[channel] > 1.3 * np.delete(tone, channel).max(), name
    assert max(tones["gutter"].sum(), tones["shadow"].sum()) < 0.8 * tones["cloth"].sum()


def test_a_new_look_replaces_what_was_cached(open_table):
    table = open_table(cloth="#a01c28", diameter=18)
    expected = table.draw({1: MIDDLE})
    table.set_up().draw({1: MIDDLE})
    table.page.evaluate("scene.setLook({cloth: '#a01c28', equipment: 'classic', diameter: 18})")
    assert np.array_equal(table.draw({1: MIDDLE}), expected)


@pytest.mark.parametrize("diameter", [18, 28, 44])
def test_holes_and_jaws_are_drawn_where_the_balls_meet_them(open_table, diameter):
    table = open_table(density=2, cloth="#20c040", diameter=diameter)
    picture = table.draw()

    def green(point, direction, distance):
        return table.around(picture, np.add(point, np.multiply(direction, distance)).tolist(), 1)[
            ..., 1
        ].mean()

    for pocket in geometry.table(diameter).pockets:
        assert green(pocket.hole, pocket.axis, 2 - pocket.radius) < 40
        assert green(pocket.hole, pocket.axis, -3 - pocket.radius) > 50
    for cushion in geometry.table(diameter).cushions:
        start, end = np.array(cushion.outline[2:4])
        along = (end - start) / np.linalg.norm(end - start)
        inward = (-along[1], along[0])
        for point in start + 8 * along, end - 8 * along:
            assert green(point, inward, -3) > 1.15 * green(point, inward, 1)


@pytest.mark.parametrize("turned", [False, True])
@pytest.mark.parametrize(("box", "density"), BOXES)
def test_the_table_fills_any_box_crisply_with_round_balls(open_table, box, density, turned):
    table = open_table(density, box=box, turned=turned)
    picture = table.draw({5: MIDDLE})
    rect = table.page.locator("canvas").bounding_box()
    assert -0.01 <= min(box[0] - rect["width"], box[1] - rect["height"]) < 1
    pixels = picture.shape[0] * picture.shape[1]
    assert pixels == pytest.approx(min(rect["width"] * rect["height"] * density**2, 4.5e6), rel=0.002)
    assert picture.shape[1] / picture.shape[0] == pytest.approx(rect["width"] / rect["height"], rel=0.002)
    diameter = math.dist(table.pixel((0, 0)), table.pixel((BIG, 0)))
    ball = table.around(picture, MIDDLE, int(diameter))
    rows, columns = np.nonzero(ball[..., 0] > 0.75 * ball[..., 1])
    assert [np.ptp(rows) + 1, np.ptp(columns) + 1] == pytest.approx([diameter, diameter], abs=2)


@pytest.mark.parametrize("turned", [False, True])
def test_screen_and_table_points_convert_both_ways(open_table, turned):
    table = open_table(2.625, box=(411, 700), turned=turned)
    for point in (53, 53), (947, 547), (260.5, 300.25), (-40, 700):
        back = table.page.evaluate("point => scene.toTable(...scene.toClient(point))", point)
        assert back == pytest.approx(point)
    head, foot = table.pixel(geometry.HEAD_SPOT), table.pixel(geometry.FOOT_SPOT)
    assert np.sign(np.subtract(foot, head)).tolist() == ([0, -1] if turned else [1, 0])
