"""What is drawn over the table: the cue, the guide and the ring."""

import numpy as np
import pytest

from game.pool.rules import geometry
from tests.browser.scene.canvas import EMPTY, MIDDLE, centre, changed


@pytest.mark.parametrize("turned", [False, True])
def test_the_gold_ring_is_on_the_eights_pocket_alone(open_table, turned):
    table = open_table(diameter=28, turned=turned)
    plain = table.draw()
    for number, pocket in enumerate(geometry.table(28).pockets):
        picture = table.draw(eightPocket=number)
        ring = changed(picture, plain, by=150)
        assert centre(ring) + np.divide(ring.shape[::-1], 2) == pytest.approx(table.pixel(pocket.hole), abs=3)
        red, green, blue = picture[ring].mean(axis=0)
        assert red > green > blue + 50


def test_the_cue_draws_back_with_power_strikes_and_fades(open_table):
    table = open_table(diameter=28)
    row = round(table.pixel(MIDDLE)[1])
    ball_edge = round(table.pixel((MIDDLE[0] - 14, MIDDLE[1]))[0])
    plain = table.draw({0: MIDDLE})

    def gap(picture):
        return ball_edge - np.nonzero(changed(picture, plain)[row, :ball_edge])[0].max()

    stroke = {"dx": 1, "dy": 0, "power": 0.5, "spin_x": 0, "spin_y": 0}
    aiming = [gap(table.draw({0: MIDDLE}, cue={**stroke, "power": power})) for power in (0, 0.5, 1)]
    assert aiming[0] + 30 < aiming[1] < aiming[2] - 30
    table.shoot([MIDDLE, *EMPTY[1:]], stroke, 28)
    strike = table.page.evaluate("Bande.scene.STRIKE_SECONDS")
    assert aiming[1] == gap(table.show(-strike)) > gap(table.show(-strike / 2)) > gap(table.show(0))
    assert not changed(table.show(0.45), plain)[:, :ball_edge].any()


def test_with_reduced_motion_a_ball_travels_without_turning_and_no_cue_strikes(open_table):
    table = open_table(diameter=28)
    table.shoot([MIDDLE, *EMPTY[1:]], {"dx": 1, "dy": 0, "power": 0.3, "spin_x": 0, "spin_y": 0}, 28)
    at_rest = table.draw({0: table.page.evaluate("playback.at(0.1)[0]")})
    assert changed(table.show(0.1), at_rest).any()
    table.page.evaluate("scene.draw(frameOf({shot: {playback, stroke, time: 0.1}, calm: true}))")
    assert np.array_equal(table.picture(), at_rest)


def test_what_is_illegal_is_crossed_out_and_not_only_red(open_table):
    table = open_table()
    preview = {"approach": [(200, 300), MIDDLE], "ghost": MIDDLE, "cueRebound": [], "targetPath": []}

    def crossed(**parts):
        white = table.around(table.draw(**parts), MIDDLE, 8).min(axis=2) > 200
        return white.diagonal().all() and np.fliplr(white).diagonal().all() and white.mean() < 0.5

    for legal in True, False:
        assert crossed(guide={"preview": preview, "legalTarget": legal}) != legal
        assert crossed(hand={"ghost": MIDDLE, "legal": legal, "behindLine": False}) != legal


def test_nothing_of_one_frame_is_left_in_the_next(open_table):
    table = open_table(1.5, turned=True)
    plain = table.draw()
    cue = {"dx": 0.6, "dy": -0.8, "power": 1, "faint": False}
    hand = {"ghost": (100, 100), "legal": True, "behindLine": True}
    for parts in {"cue": cue}, {"hand": hand}, {"eightPocket": 2}:
        assert changed(table.draw({0: (300, 400), 9: (75, 75)}, **parts), plain).any()
        assert np.array_equal(table.draw(), plain)
