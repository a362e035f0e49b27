"""A game at days a move, through its pages. The test holds the hall's clock."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from app import create_app
from game.matches.rules.days import DAY_SECONDS as DAY
from game.web.config import from_environment
from tests.browser.rooms import Desktop, Phone
from tests.in_process import serving
from tests.rooms.players import books_hold
from tests.server import environment


class SharedHost:
    """It has no background process, so its uptime stands still between requests."""

    def __init__(self, data, clock):
        self._data, self._clock, self._running, self.url = data, clock, ExitStack(), ""

    def start(self):
        """As a new app on the same data and at the same address."""
        self.stop()
        app = create_app(from_environment(environment(self._data)), clock=self._clock)
        self.hall = app.extensions["hall"]
        self.url = self._running.enter_context(serving(app, int(self.url.rpartition(":")[2] or 0)))

    def stop(self):
        self._running.close()


@pytest.fixture
def server(data, clock):
    host = SharedHost(data, clock)
    host.start()
    yield host
    host.stop()


def close_page(player):
    player.page.close()
    player.page = None


def answer(player, move):
    """From the lobby, where a notice waits, to the game and back."""
    page = player.visit("/").page
    player.sees("#strip-first .your_turn", "it is your turn")
    player.sees("#engagements .due", "Your turn · 2 d 0 h")
    expect(page.locator(".strip-call")).to_have_count(0)
    player.hit("#engagements a")
    player.sees(".to-move .clock", "2 d 0 h")
    player.until("Bande.news.now() > 1e9")  # The feed has come, with its notice.
    expect(page.locator("#strip-pill")).to_be_hidden()
    player.play(move)


def test_plays_a_slow_game_across_a_restart_and_three_driven_days(arrive, server, clock):
    ada, ben = arrive(Desktop, "ada").register(), arrive(Phone, "ben").register()
    ada.visit("/").hit("[data-room=chess]")
    ada.choose(against="friend", side="white", pace="slow", days=3)
    expect(ada.page.locator("#start-clock")).to_be_hidden()
    ada.page.fill("#stake", "50")
    ada.hit("#start-submit")
    ada.sees("#card-note", "even if you leave")
    path = ada.page.url
    close_page(ada)

    clock.jump(DAY)
    ben.visit("/").visit(path).sees("#card-note", "Stake 50 · 3 days/move")
    ben.hit("#next-step")
    ben.sees("#advice", "You can close this page.")
    ben.page.go_back()
    ben.sees("#engagements", "Their turn")
    close_page(ben)

    for player, move in (ada, "f2f3"), (ben, "e7e5"), (ada, "g2g4"):
        clock.jump(DAY - 60)
        if player is ben:
            server.start()
        answer(player, move)
        player.hit("#lobby")
        player.sees("#engagements", "Their turn")
        expect(player.page.locator("#strip-dock")).to_be_hidden()
        close_page(player)

    clock.jump(DAY - 60)
    answer(ben, "d8h4")
    ben.sees("#card-title", "You win")
    ada.visit("/").sees("#strip-first", "you lost to ben")
    ada.sees("#own-balance", "950")
    assert books_hold(server.hall)
