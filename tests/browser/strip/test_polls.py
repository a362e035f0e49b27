"""What the strip costs the server, and the clocks after an outage."""

import pytest

from tests.browser.players import forgive_failed_requests
from tests.browser.rooms import Desktop
from tests.browser.strip import games
from tests.server import ADMIN_PASSWORD


def own(polls):
    return [poll for poll in polls if poll.startswith("me/")]


def test_a_game_page_asks_for_the_players_feed_only_when_there_is_news(ada, ben, server):
    path, polls = games.chess(ada, ben), games.polls_of(ada)
    ada.visit(path).play("e2e4")
    ben.post(f"/api{path}/move", move="e7e5", ply=1)
    ada.until(lambda: len(polls) >= 7)
    assert own(polls) == ["me/get_status"]
    games.tell(server, ada)
    ada.sees("#strip-pill", "News")
    assert own(polls) == ["me/get_status"] * 2


def test_a_visitor_and_the_admin_panel_poll_nothing(arrive, ada):
    visitor = arrive(Desktop, "nobody")
    polls = games.polls_of(visitor), games.polls_of(ada)
    visitor.visit("/leaderboard").page.wait_for_load_state("networkidle")
    ada.visit("/admin/login").page.fill("[type=password]", ADMIN_PASSWORD)
    ada.keys("Enter")
    ada.sees(".tabs", "Overview")
    ada.page.wait_for_load_state("networkidle")
    assert polls == ([], [])


def test_a_page_whose_room_has_gone_polls_the_feed_itself(ada, server):
    path = ada.host()
    with ada.page.expect_request("**/api/me/get_status?since=*"):
        ada.post(f"/api{path}/leave")
    games.tell(server, ada)
    ada.sees("#strip-pill", "News")


@pytest.mark.parametrize("noticed", [True, False])
def test_the_clocks_are_corrected_after_the_server_was_stopped(ada, ben, server, noticed):
    """Behind a proxy that waits for the hall, no request fails, and only the hint tells of the outage."""
    path, held = games.timed_chess(ada, ben), []
    ben.visit(path).sees("#clock-0", "9:")
    ada.visit("/").sees("#strip-first [role=timer]", "9:")
    if not noticed:
        for player in ada, ben:
            player.page.route("**/get_status?*since=*", lambda route: held.append(route), times=1)  # noqa: PLW0108
        ada.until(lambda: len(held) == 2)
    server.stop()
    server.ahead = 300
    for player in ada, ben:
        player.page.evaluate(
            "{ const real = Bande.page.elapsed; Bande.page.elapsed = () => real() + 300e3; }"
        )
    ada.sees("#strip-first [role=timer]", "4:")
    ben.sees("#clock-0", "4:")
    server.start()
    for route in held:
        route.continue_()
    ada.sees("#strip-first [role=timer]", "9:")
    ben.sees("#clock-0", "9:")
    for player in ada, ben:
        forgive_failed_requests(player)
