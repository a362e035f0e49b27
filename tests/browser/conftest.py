import pytest
from playwright.sync_api import sync_playwright

from tests import needs
from tests.browser.players import MousePlayer, TouchPlayer

CHROMIUM = "chromium", "chromium-browser", "google-chrome"
# Without a graphics card, an emulated one draws far more slowly than plain software does.
PLAIN_DRAWING = ("--disable-software-rasterizer",)
# With drawing and the network in the browser's own process, far fewer messages are passed.
FEWER_PROCESSES = (
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",  # The second is Playwright's own.
    "--disable-audio-output",
)


@pytest.fixture(scope="package")
def launch():
    """Starts the first of these programs that is installed."""
    with sync_playwright() as playwright:
        yield lambda *names, args=PLAIN_DRAWING: playwright.chromium.launch(
            executable_path=needs.program(*names), args=["--disable-gpu", *args]
        )


@pytest.fixture(scope="package")
def browser(launch):
    """One Chromium for all these tests. Tests open their own contexts in it, and close them.

    The headless shell has the same engine, but builds no window with toolbars for each context.
    """
    with launch("chromium-headless-shell", *CHROMIUM, args=[*PLAIN_DRAWING, *FEWER_PROCESSES]) as chromium:
        yield chromium


@pytest.fixture
def whole_browser(launch):
    """For what the headless shell lacks, such as installing an app."""
    with launch(*CHROMIUM) as chromium:
        yield chromium


@pytest.fixture
def workers():
    """One is enough to test a page. The tests that play whole games ask for two."""
    return 1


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
