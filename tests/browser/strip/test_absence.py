"""A player walks away from a staked game, in a hall whose clock the test holds."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from game.hall.news import HINT_SECONDS
from tests.browser.strip import games
from tests.in_process import serving

COUNT = """
window.requests = {sent: 0, open: 0};
const {send} = XMLHttpRequest.prototype;
XMLHttpRequest.prototype.send = function (body) {
  requests.sent++;
  requests.open++;
  this.addEventListener("loadend", () => requests.open--);
  send.call(this, body);
};
"""


@pytest.fixture
def server(app):
    """Like shared hosting, it holds no polls. Its date is weeks away from the browser's."""
    with serving(app) as url:
        yield SimpleNamespace(url=url, hall=lambda: app.extensions["hall"])


def test_back_from_a_staked_game_shows_the_countdown_and_then_the_result(ada, ben, clock):
    ada.visit("/")
    expect(ada.page.locator("#strip-dock")).to_be_hidden()
    for player in ada, ben:
        player.act("sit")
    ada.act("start_game")
    clock.now += HINT_SECONDS
    ada.sees("#strip-first", "8-ball · ben")
    ada.sees("#own-balance", "950")

    ada.hit("#strip-first a")
    ada.until("history.state")
    expect(ada.page.locator("#strip-pill")).to_be_hidden()
    ada.page.evaluate("setTimeout(() => history.back())")
    ada.push("Go anyway")
    ada.sees("#strip-first", "8-ball · ben")
    timer = ada.page.locator("#strip-first [role=timer]")
    first = games.seconds_on(timer)
    assert 20 < first <= 30
    ada.until(lambda: games.seconds_on(timer) < first)

    for _ in range(11):
        clock.now += 3
        ben.status()
    clock.now += HINT_SECONDS
    ada.sees("#strip-first", "you lost to ben while you were away. It cost you 50 coins.")
    expect(timer).to_have_count(0)


def test_a_hall_that_holds_no_polls_is_asked_seldom_and_never_by_a_hidden_page(ada):
    def requests_after(ms):
        ada.until("requests.open === 0")
        ada.page.clock.run_for(ms)
        return ada.page.evaluate("requests.sent")

    ada.context.clock.install(time=0)
    ada.context.clock.pause_at(3600)
    ada.context.add_init_script(COUNT)
    ada.visit("/leaderboard")
    assert [requests_after(ms) for ms in (0, 1500, 7000, 1500)] == [1, 2, 2, 3]
    ada.page.evaluate(games.HIDE, True)
    assert requests_after(120_000) == 3
    ada.page.evaluate(games.HIDE, False)
    assert requests_after(0) == 4
