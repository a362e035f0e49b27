"""A page that is hidden and frozen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.seats.matches import GAMES, asleep


@pytest.mark.parametrize("game", GAMES)
def test_the_screen_stays_on_in_play_and_a_sleeper_wakes_in_their_seat(begin, game):
    match = begin(game)
    ada = match.player
    ada.until("awake() === 1")
    with asleep(ada):
        match.silence(ada, 15)
    ada.until("awake() === 1")
    with ada.page.expect_response("**/{shoot,move,roll}") as reply:
        match.move()
    assert reply.value.ok
    if game == "kniffel":
        ada.post(f"/api{match.path}/leave")
    else:
        match.concede()
    ada.until("awake() === 0")


@pytest.mark.parametrize("game", GAMES)
def test_a_page_that_wakes_asks_for_everything(begin, game):
    ada, in_full = begin(game).player, re.compile(r"/(pool|rooms)/\d+/get_status(?!.*since)")
    ada.until("awake() === 1")
    ada.page.evaluate("hide(true)")
    with ada.page.expect_request(in_full):
        ada.page.evaluate("hide(false)")
    ada.until("awake() === 1")


@pytest.mark.parametrize("game", GAMES)
def test_a_sleepers_wish_for_a_rematch_lapses_on_both_pages(finished, game):
    match = finished(game)
    ada, ben = match.player, match.other
    ada.hit("#next-step")
    ben.sees("#card-note", "wants a rematch")
    with asleep(ada):
        match.silence(ada, 11)
        expect(ben.page.locator("#card-note")).to_be_hidden()
    expect(ada.page.locator("#withdraw")).to_be_hidden()
    expect(ada.page.locator("#next-step")).to_be_visible()
    assert match.willing() == []


def test_a_sleepers_kniffel_turn_is_counted_down_and_played_and_the_card_is_kept(begin):
    match = begin("kniffel")
    ada, ben = match.player, match.other.visit(match.path)
    with asleep(ada):
        match.silence(ada, 10)
        ben.sees("#advice", "The computer steps in")
        ben.sees("#countdown", re.compile(r"0:(1\d|2[0-3])"))
        match.silence(ada, 540)
        ben.sees("#headline", "Your turn")
    ada.sees("#news", f"Played for {ada.login}")
    expect(ada.page.locator("#roll")).to_be_visible()
    assert ada.totals() == ben.totals()
