"""What the table shows and asks under the standard rules."""

import pytest
from playwright.sync_api import expect

from game.pool.rules import geometry
from tests.arrange import set_terms
from tests.browser.scenes import POT_THE_ONE, SPOTS, scene

HOLES = [pocket.hole for pocket in geometry.table(28).pockets]
# Both players are on the 8, which lies straight below the top middle pocket.
LAST_BALL = {0: (500, 300), 8: (500, 120)}


@pytest.fixture(autouse=True)
def standard_rules_and_no_stake(server):
    set_terms(server.hall(), rules="standard", blind=0)


def test_the_call_follows_the_aim_until_a_pocket_is_chosen_and_goes_with_the_shot(game, server):
    server.arrange(**scene(LAST_BALL, turn=1))
    ben = game[1].open()
    ben.place(HOLES[4])
    assert (ben.drawn("eightPocket"), ben.drawn("cue.dy")) == (4, -1)
    assert "The 8 goes top right." in ben.page.get_attribute("#dial", "aria-valuetext")

    server.arrange(**scene(LAST_BALL))
    ada = game[0].open(pace=0)
    expect(ada.page.locator("#pot")).to_be_hidden()
    expect(ada.page.locator("#rules-note")).to_contain_text("Standard rules · 8-ball · No stake")
    for x, pocket in (500, 2), (476, 1), (524, 0):
        ada.move(*ada.on_screen((x, 130)))
        assert ada.drawn("eightPocket") == pocket
    ada.place(HOLES[3])
    ada.move(*ada.on_screen((500, 130)))
    assert ada.drawn("eightPocket") == 3
    ben.until("spy.frame.eightPocket === 3")

    ada.keys("p p")
    assert "The 8 goes top middle." in ada.page.get_attribute("#dial", "aria-valuetext")
    ada.shoot(**POT_THE_ONE)
    ada.until("spy.frame.shot")
    assert ada.drawn("eightPocket") == 2
    ada.until(lambda: ada.status()["outcome"])
    assert ada.status()["outcome"]["reason"] == "eight_potted"


def test_an_8_potted_on_the_break_comes_back_and_the_players_are_told(game, server):
    position = scene(SPOTS | {1: SPOTS[8], 8: SPOTS[1]}) | {"groups": None, "shots": 0}
    server.arrange(**position)
    ada = game[0].open()
    ada.shoot(**POT_THE_ONE)
    ada.sees("#toast", "spotted again")
    assert ada.drawn("balls[8]") == list(geometry.FOOT_SPOT)
    expect(ada.page.locator("#potted [aria-label='8']")).to_have_count(0)
