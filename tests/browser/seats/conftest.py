import pytest

from tests.browser.kniffel_page import KniffelDesktop
from tests.browser.scenes import SPOTS, scene
from tests.browser.seats.matches import CLOCK, PHONE, Match


@pytest.fixture
def seat_two(arrive, server):
    """A game under way that nobody has a page of. They are guests where they can be, unless `accounts`."""

    def seat_two(game, accounts=False, **terms):
        ada, ben = (arrive(KniffelDesktop, login, reduced_motion="reduce") for login in ("ada", "ben"))
        for player in ada, ben:
            player.context.add_init_script(PHONE)
            if accounts or game == "pool":
                player.register()
        if game == "pool":
            path = "/pool/1"
            for player in ada, ben:
                player.act("sit")
            ada.act("start_game")
            server.arrange(**scene(SPOTS))
        else:
            terms |= {"side": "white", "clock": CLOCK} if game == "chess" else {"title": "T", "size": 2}
            path = "/rooms/" + ada.post("/api/rooms", game=game, name="ada", **terms)["code"]
            ben.post(f"/api{path}/join", name="ben", stake=terms.get("stake"))
            if game == "kniffel" and ada.post(f"/api{path}/start")["turn"]:
                ada, ben = ben, ada
        return Match(server, game, ada, ben, path)

    return seat_two


@pytest.fixture
def begin(seat_two):
    """The player has come from the lobby; the other has no page."""

    def begin(game, **options):
        match = seat_two(game, **options)
        match.player.visit("/").visit(match.path).sees("#headline", "Your turn")
        return match

    return begin


@pytest.fixture
def finished(begin):
    """Both have the result before them."""

    def finished(game):
        match = begin(game)
        match.other.visit(match.path)
        match.finish()
        return match

    return finished
