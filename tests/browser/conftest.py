import pytest
from playwright.sync_api import sync_playwright

from tests import needs
from tests.browser.players import MousePlayer, TouchPlayer


@pytest.fixture(scope="session")
def browser():
    """One Chromium for the whole run. Tests open their own contexts in it, and close them."""
    path = needs.program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path)
        yield chromium
        chromium.close()


@pytest.fixture
def arrive(browser, server):
    """Brings a visitor to the hall. The test fails if their console shows an error."""
    players = []

    def arrive(kind, login, **options):
        players.append(kind(browser, server.url, login, **options))
        return players[-1]

    yield arrive
    for player in players:
        player.context.close()
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def game(arrive):
    """A game just begun: ada, with a mouse, in the first seat and ben, with a phone, in the second."""
    players = arrive(MousePlayer, "ada").register(), arrive(TouchPlayer, "ben").register()
    for player in players:
        player.act("sit")
    players[0].act("start_game")
    return players
