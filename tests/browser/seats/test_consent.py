"""Agreeing to the next game: both see it, and it ends with a word or with the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.kniffel_page import KniffelDesktop
from tests.browser.seats.matches import GAMES, asleep, hold, is_guarded, press_back


def offer(match):
    match.player.hit("#next-step")
    match.other.sees("#card-note", f"{match.player.login} wants a rematch.")


def is_withdrawn(match):
    expect(match.other.page.locator("#card-note")).to_be_hidden()
    return match.willing() == []


@pytest.mark.parametrize("game", GAMES)
def test_both_see_an_offer_which_is_withdrawn_then_made_again_and_accepted(finished, game):
    match = finished(game)
    ada, ben = match.player, match.other
    offer(match)
    ada.sees("#card-note", f"You are ready. Waiting for {ben.login}")
    expect(ben.page).to_have_title(re.compile("● .* wants a rematch"))
    expect(ada.page.locator("#withdraw")).to_be_focused()
    ada.push("Withdraw my offer")
    assert is_withdrawn(match)
    expect(ada.page.locator("#next-step")).to_be_focused()

    offer(match)
    ben.hit("#next-step")
    for player in ada, ben:
        expect(player.page.locator("#card")).to_be_hidden()
    assert match.status()["state"] == "playing"


@pytest.mark.parametrize("game", GAMES)
def test_back_withdraws_an_offer_and_the_page_says_so_on_coming_back(finished, game):
    match = finished(game)
    ada = match.player
    is_guarded(ada, False)
    offer(match)
    press_back(ada)
    ada.page.wait_for_url(match.server.url + "/")
    ada.until(lambda: match.status() and match.willing() == [])  # Heard from, so that silence cannot do it.
    assert is_withdrawn(match)
    ada.page.go_forward()
    expect(ada.page.locator("#next-step")).to_be_visible()
    expect(ada.page.locator("#withdraw")).to_be_hidden()


@pytest.mark.parametrize("game", GAMES)
def test_a_link_withdraws_an_offer_before_the_next_page_has_come(finished, game):
    match = finished(game)
    offer(match)
    slow = hold(match.player, re.compile(r"/games/|:\d+/$"))
    match.player.page.click("#lobby" if game == "chess" else "#replay", no_wait_after=True)
    assert is_withdrawn(match)
    match.other.until(lambda: slow)
    slow[0].continue_()


def test_a_guests_page_says_that_it_goes_though_it_has_sent_nothing_else(seat_two):
    match = seat_two("chess")
    ada, hall = match.player, match.server.hall()
    ada.visit(match.path).until("Bande.page.settings.csrf")
    ada.page.goto("about:blank")
    ada.until(lambda: hall.presence.since(0, f"rooms-{match.status()['id']}-left"))


def test_sitting_down_is_consent_that_shows_and_can_be_withdrawn(arrive):
    ada, ben = (arrive(KniffelDesktop, login).register().visit("/pool/1") for login in ("ada", "ben"))
    ada.push("Take a seat")
    ada.sees("#card-note", "Whoever sits down can start the game at once.")
    ada.push("Ask me first")
    ada.sees("#card-note", "No game starts until you agree.")
    ben.push("Take a seat")
    ben.sees("#card-note", "Waiting for ada")
    ada.sees("#card-note", "ben wants to play. Your seat is held")
    ben.push("I am not ready")
    expect(ada.page.locator("#card-note")).to_have_text("You play against ben.")
    ada.push("Start game")
    ben.sees("#card-note", "ada wants to play.")
    ben.push("Start game")
    expect(ada.page.locator("#card")).to_be_hidden()


def test_kniffels_final_card_stays_until_all_are_ready_and_nobody_waits_for_the_absent(finished):
    match = finished("kniffel")
    ada, ben = match.player, match.other
    ben.push("Look at the score card")
    totals = ben.totals()
    offer(match)
    ben.sees("#roster li:has(.ready)", ada.login)
    ben.push("Look at the score card")
    ben.sees("#advice", "wants a rematch")
    assert ben.totals() == totals

    with asleep(ben):
        match.silence(ben, 10)
        ada.sees("#card-note", "Whoever is away for half a minute is left out.")
        match.silence(ben, 34)
        ada.sees("#toast", f"{ben.login} has left.")
    ada.push("Play again")
    ada.sees("#headline", "Your turn")
