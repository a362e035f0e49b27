"""Actions whose request or reply never arrives."""

import pytest
from playwright.sync_api import expect

from tests.browser.kniffel_page import KniffelDesktop
from tests.browser.players import forgive_failed_requests
from tests.browser.seats.matches import GAMES, hold

DONE = {"pool": ("shots", 2), "chess": ("ply", 1), "kniffel": ("rolls_left", 2)}


@pytest.mark.parametrize("game", GAMES)
def test_a_move_whose_reply_is_lost_is_made_once_and_not_called_refused(begin, game):
    match = begin(game)
    ada, (count, once) = match.player, DONE[game]
    ada.page.route("**/{shoot,move,roll}", lambda route: route.fetch() and route.abort(), times=1)
    with ada.page.expect_response("**/{shoot,move,roll}") as second:
        match.move()
    assert second.value.json()[count] == once
    ada.until("localStorage['bande.outbox'] === '[]'")
    assert ada.page.text_content("#toast") == ""
    forgive_failed_requests(ada)


@pytest.mark.parametrize("game", GAMES)
def test_a_move_that_got_no_reply_is_sent_again_after_a_reload_and_before_any_other(begin, game):
    match = begin(game)
    ada, version = match.player, match.status()["version"]
    tries = hold(ada, "**/{shoot,move,roll}")
    match.move()
    ada.until(lambda: tries)
    ada.page.reload()
    ada.until(lambda: len(tries) == 2)
    ada.sees("#headline", "turn")
    expect(ada.page.locator(".mine")).to_have_count(0)

    first, second = ((sent.request.post_data, sent.request.headers["idempotency-key"]) for sent in tries)
    assert first == second
    with ada.page.expect_response(tries[1].request.url) as reply:
        tries[1].continue_()
    assert reply.value.json()["version"] > version
    ada.until("localStorage['bande.outbox'] === '[]'")


def test_a_leave_whose_reply_is_lost_still_leads_to_the_lobby(arrive, server):
    ada = arrive(KniffelDesktop, "ada")
    ada.host()
    ada.page.route("**/leave", lambda route: route.fetch() and route.abort(), times=1)
    ada.push("Cancel the game")
    ada.page.wait_for_url(server.url + "/")
    forgive_failed_requests(ada)


@pytest.mark.parametrize("game", GAMES)
def test_consent_that_never_arrived_is_not_given_by_a_later_page(finished, game):
    match = finished(game)
    ada = match.player
    tries = hold(ada, "**/{rematch,start_game}")
    ada.hit("#next-step")
    ada.until(lambda: tries)
    ada.page.reload()
    expect(ada.page.locator("#next-step")).to_be_visible()
    expect(ada.page.locator("#next-step")).to_be_enabled()
    assert (len(tries), match.willing()) == (1, [])
