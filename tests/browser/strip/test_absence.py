"""A player walks away from a staked game, in a hall whose clock the test holds."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.strip import games
from tests.in_process import serving


@pytest.fixture
def server(app):
    """Like shared hosting, it holds no polls. Its date is weeks away from the browser's."""
    with serving(app) as url:
        yield SimpleNamespace(url=url, hall=lambda: app.extensions["hall"])


def test_back_from_a_staked_game_shows_the_countdown_and_then_the_result(ada, ben, clock):
    ada.visit("/")
    expect(ada.page.locator("#your-games")).to_be_hidden()
    for player in ada, ben:
        player.act("sit")
    ada.act("start_game")
    clock.now += 3
    ada.sees("#your-games", "Pool · ben")
    ada.sees("#own-balance", "950")

    ada.hit("#strip-first a")
    ada.until("history.state")
    expect(ada.page.locator("#strip-pill")).to_be_hidden()
    ada.page.evaluate("setTimeout(() => history.back())")
    ada.push("Go anyway")
    ada.sees("#strip-first", "Pool · ben")
    timer = ada.page.locator("#strip-first [role=timer]")
    first = games.seconds_on(timer)
    assert 20 < first <= 30
    ada.until(lambda: games.seconds_on(timer) < first)

    for _ in range(11):
        clock.now += 3
        ben.status()
    ada.sees("#strip-first", "you lost to ben while you were away. It cost you 50 coins.")
    expect(ada.page.locator("#your-games")).to_be_hidden()
    expect(timer).to_have_count(0)


def test_a_hall_that_holds_no_polls_is_asked_seldom_and_never_by_a_hidden_page(ada):
    ada.context.clock.install()
    polls = games.polls_of(ada)
    ada.visit("/leaderboard")
    ada.until(lambda: len(polls) == 2)
    ada.page.wait_for_load_state("networkidle")
    ada.page.clock.run_for(4000)
    ada.page.evaluate(games.HIDE, True)
    ada.page.clock.run_for(120_000)
    with ada.page.expect_response("**/api/me/get_status"):
        ada.page.evaluate(games.HIDE, False)
    assert ["since" in poll for poll in polls[:3]] == [False, True, False]
