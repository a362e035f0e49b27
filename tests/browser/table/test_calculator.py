"""The VIP's chance of potting, and who gets to see what of it."""

import math
import re

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from game.hall.people import accounts
from tests.arrange import set_terms
from tests.browser.players import MousePlayer, TouchPlayer
from tests.browser.scenes import SPOTS, scene

GREEN = re.compile("likely")


def promote(hall, login):
    def change(tx):
        account = accounts.find(tx, login)
        tx.put(accounts.document(account.uid), replace(account, rank="vip"))

    hall.store.transact(change)


@pytest.fixture
def begin(arrive, server):
    """Starts a game in which it is the turn of ada, a VIP, against ben, who is none."""

    def begin(kind=MousePlayer):
        players = arrive(kind, "ada").register(), arrive(MousePlayer, "ben").register()
        promote(server.hall(), "ada")
        for player in players:
            player.act("sit")
        players[0].act("start_game")
        server.arrange(**scene(SPOTS))
        return players

    return begin


def test_the_chance_follows_the_aim_and_the_power_and_ends_with_the_shot(begin):
    ada = begin()[0].open(pace=0)
    tag = ada.page.locator("#chance")

    ada.move(*ada.on_screen(SPOTS[1]))
    ada.sees("#chance", "100 %Direct")
    expect(tag).to_have_class(GREEN)
    ada.move(*ada.on_screen(SPOTS[9]))
    expect(tag).to_be_hidden()

    ada.draw_back(0, -1, 0.085)
    ada.sees("#chance", "0 %No pot")
    expect(tag).not_to_have_class(GREEN)
    ada.lift()
    expect(tag).to_be_hidden()


@pytest.mark.parametrize("kind", [MousePlayer, TouchPlayer])
def test_the_tag_is_upright_on_the_screen_and_hides_no_ball(begin, kind):
    ada = begin(kind)[0].open(pace=0)
    radius = math.dist(ada.on_screen((0, 0)), ada.on_screen((14, 0)))
    for target in (SPOTS[1], SPOTS[2]):
        ada.draw_back(target[0] - SPOTS[0][0], target[1] - SPOTS[0][1], 0.5)
        ghost = ada.drawn("guide.preview.ghost")
        expect(ada.page.locator("#chance")).to_be_in_viewport(ratio=1)
        box = ada.page.locator("#chance").bounding_box()
        assert box["width"] > box["height"]
        for x, y in map(ada.on_screen, (ghost, *SPOTS.values())):
            across = max(box["x"] - x, 0, x - box["x"] - box["width"])
            down = max(box["y"] - y, 0, y - box["y"] - box["height"])
            assert math.hypot(across, down) > radius - 1
        ada.page.keyboard.press("Escape")
        ada.lift()


def test_the_others_see_that_it_is_on_but_get_no_number(begin, arrive, server):
    ben, visitor = begin()[1].open(), arrive(MousePlayer, "nobody").open()
    ben.sees("#advice", "ada sees the chance of potting.")
    for other in (ben, visitor):
        expect(other.page.locator("#seat-0").get_by_role("img", name="Sees the chance")).to_be_visible()
        expect(other.page.locator("#seat-1 .calculator")).to_have_count(0)
        expect(other.page.locator("#chance")).to_be_hidden()

    server.arrange(**scene(SPOTS, turn=1))
    ben.until("spy.frame.guide?.legalTarget")
    expect(ben.page.locator("#chance")).to_be_hidden()


def test_a_table_can_forbid_it(begin, server):
    set_terms(server.hall(), calculator=False)
    ada = begin()[0].open()
    ada.until("spy.frame.guide?.legalTarget")
    expect(ada.page.locator("#chance")).to_be_hidden()
    expect(ada.page.locator(".calculator")).to_have_count(0)


def test_a_push_out_has_no_chance(begin, server):
    set_terms(server.hall(), discipline="nineball", equipment="9ft", rules="standard")
    ada = begin()[0]
    balls = [(1, 0.6), (1.5, 0.6), *[None] * 7, (2, 0.3)]
    server.arrange(balls=balls, pocketed=[], groups=None, may_push_out=True)
    ada.open().sees("#chance", "%")
    ada.push("Push out")
    expect(ada.page.locator("#chance")).to_be_hidden()
