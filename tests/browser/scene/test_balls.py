"""How balls look as they roll, rest and drop."""

import math
import random
from itertools import pairwise

import numpy as np
import pytest

from game.pool.rules import geometry
from game.pool.rules.rack import rack
from tests.browser.scene.canvas import BIG, EMPTY, FULL_TURN, MIDDLE, centre, changed, coming_from, difference

BREAK = {"dx": 1, "dy": 0.004, "power": 1, "spin_x": 0.3, "spin_y": 0}


@pytest.mark.parametrize("number", [0, 3, 10])
def test_a_ball_shows_the_same_face_after_a_full_turn_and_others_on_the_way(open_table, number):
    table = open_table()
    at_rest = table.face(table.draw({number: MIDDLE}))
    for share in 0.125, 0.375, 0.875:
        picture = table.roll(number, coming_from(1, FULL_TURN * share), MIDDLE)
        assert changed(table.face(picture), at_rest).sum() > 30
    assert difference(table.face(table.roll(number, coming_from(1, FULL_TURN), MIDDLE)), at_rest) < 0.1


@pytest.mark.parametrize("turned", [False, True])
def test_the_number_moves_the_way_the_ball_rolls_and_as_far(open_table, turned):
    table = open_table(density=2, turned=turned)

    def ink(picture):
        away_from_the_rim = np.hypot(*(np.indices((60, 60)) - 29.5)) < 30
        return centre((table.face(picture).max(axis=2) < 120) & away_from_the_rim) / 2

    start = ink(table.draw({5: MIDDLE}))
    for angle in 0, 1.6, 2.4, 4:
        moved = ink(table.roll(5, coming_from(angle, 5), MIDDLE)) - start
        on_screen = angle - math.pi / 2 * turned
        assert moved == pytest.approx([5 * math.cos(on_screen), 5 * math.sin(on_screen)], abs=0.6)


def test_the_cue_ball_keeps_its_face_at_rest_and_into_the_next_shot(open_table):
    table = open_table()
    start, stop = (300, 200), (420, 180)
    in_one_shot = table.roll(0, start, stop, MIDDLE)
    table.set_up()
    assert np.array_equal(table.roll(0, start, stop, stops=True), table.draw({0: stop}))
    assert np.array_equal(table.roll(0, stop, MIDDLE), in_one_shot)
    assert changed(table.face(table.set_up().roll(0, stop, MIDDLE)), table.face(in_one_shot)).sum() > 30


@pytest.mark.parametrize("turned", [False, True])
def test_every_ball_of_a_break_comes_to_rest_with_its_number_up_and_without_a_jerk(open_table, turned):
    table = open_table().set_up(diameter=28, turned=turned)
    result, _ = table.shoot(rack(random.Random(1), geometry.table(28)), BREAK, 28)
    before = table.show(result["seconds"] - 0.001)
    at_rest = table.show(result["seconds"] + 1)
    set_down = table.set_up(diameter=28, turned=turned).draw(dict(enumerate(result["balls"])))
    for spot in filter(None, result["balls"][1:]):
        faces = [table.around(picture, spot, 9) for picture in (before, at_rest, set_down)]
        assert difference(faces[0], faces[1]) < 2
        assert difference(faces[1], faces[2]) < 0.1


@pytest.mark.parametrize("moment", [0.2, 1.5])
def test_a_break_looks_the_same_at_any_frame_rate_and_after_a_reload(open_table, moment):
    table = open_table()
    pictures = []
    for rate in 0, 10, 60, 144:
        table.set_up(diameter=28).shoot(rack(random.Random(1), geometry.table(28)), BREAK, 28)
        pictures.append(table.show(*(frame / rate - 0.09 for frame in range(int(moment * rate))), moment))
    assert all(np.array_equal(a, b) for a, b in pairwise(pictures))
    assert changed(pictures[0], table.show(moment + 0.1)).sum() > 500


def test_a_potted_ball_darkens_in_its_hole_and_is_gone_in_time(open_table):
    table = open_table()
    hole = geometry.table(BIG).pockets[2].hole
    empty = table.face(table.draw(), hole)
    straight_up = {"dx": 0, "dy": -1, "power": 0.4, "spin_x": 0, "spin_y": 0}
    result, impacts = table.shoot([MIDDLE, *EMPTY[1:]], straight_up, BIG)
    assert result["pocketed"] == [[0, 2]]
    light = [table.face(table.show(impacts[-1]["time"] + wait), hole).mean() for wait in (0.1, 0.2, 0.28)]
    assert light[0] > light[1] > light[2] > empty.mean()
    assert np.array_equal(table.face(table.show(impacts[-1]["time"] + 0.35), hole), empty)


def test_light_shadow_and_number_stay_upright_when_the_table_is_turned(open_table):
    table = open_table()
    faces = []
    for turned in False, True:
        empty, picture = table.set_up(turned=turned).draw(), table.draw({7: MIDDLE})
        assert (centre(table.around(changed(picture, empty, by=8), MIDDLE, 45)) > 1.5).all()
        faces.append(table.face(picture))
        gloss = table.face(table.roll(7, coming_from(0, FULL_TURN / 4), MIDDLE)).min(axis=2) > 215
        assert (centre(gloss) < -4).all()
    assert difference(*faces) < 0.1


def test_an_icon_is_the_ball_face_on_at_the_screens_density(open_table):
    table = open_table(3)
    table.page.evaluate("Bande.ballIcon.draw(canvas, 10, 20)")
    icon = table.picture()
    assert icon.shape == (60, 60, 3)
    assert table.page.locator("canvas").bounding_box()["width"] == 20
    assert icon[30, 5].argmax() == icon[30, 54].argmax() == 2
    assert icon[5, 30].min() > 180
    assert centre(icon[20:40, 18:42].max(axis=2) < 60) == pytest.approx([0, 0], abs=2)
