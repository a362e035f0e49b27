"""A guest's seat, when the guest changes browsers or becomes an account."""

import pytest
from playwright.sync_api import expect

from tests.browser.kniffel_page import KniffelDesktop, KniffelPhone
from tests.browser.players import PASSWORD, forgive_failed_requests
from tests.browser.scenes import SPOTS, scene
from tests.browser.seats.matches import GAMES, Match, asleep


def claim(player, name):
    player.page.fill("#seat-name", name)
    player.push("Take my seat back")


def test_a_seat_goes_to_whoever_types_its_name_and_back_to_its_first_browser(begin, arrive):
    match = begin("chess")
    ada = match.player
    with asleep(ada):
        for guest in ada, match.other:
            match.silence(guest, 11)
        phone = arrive(KniffelPhone, "ada").visit(match.path)
        phone.sees("#card-title", "Is this your seat?")
        expect(phone.page.locator("#seat-name")).to_have_value("")
        claim(phone, "eve")
        phone.sees("#toast", "Give the name")
        claim(phone, " ADA")
        phone.play("e2e4")
        phone.sees("#away-1", "away")

    ada.sees("#card-title", "Your seat was taken over")
    expect(ada.page.locator("#seat-name")).to_be_hidden()
    ada.push("Look at the board")
    ada.push("My seat")
    ada.push("Take my seat back")
    expect(ada.page.locator("#resign")).to_be_visible()
    expect(phone.page.locator("#resign")).to_be_hidden()
    assert (match.status()["you"], match.status(phone)["you"]) == (0, None)
    forgive_failed_requests(phone)


def test_an_account_can_type_a_guests_name_too(seat_two, arrive):
    match = seat_two("chess")
    match.silence(match.player, 11)
    owner = arrive(KniffelDesktop, "lovelace").register().visit(match.path)
    claim(owner, "ada")
    owner.sees("#who-0", "lovelace")
    owner.sees("#headline", "Your turn")


def test_a_namesake_of_a_silent_host_gets_the_free_seat(arrive, server):
    host = arrive(KniffelDesktop, "sam")
    path = "/rooms/" + host.post("/api/rooms", game="chess", side="white", name="sam")["code"]
    match = Match(server, "chess", host, arrive(KniffelPhone, "sam"), path)
    match.silence(host, 11)
    match.other.join(path)
    assert (match.status()["you"], match.status(match.other)["you"]) == (0, 1)


@pytest.fixture
def as_guest(begin, arrive, server):
    """Pool among people is for accounts, so there the guest plays the computer."""

    def as_guest(game):
        if game != "pool":
            return begin(game)
        ada = arrive(KniffelDesktop, "ada")
        table = ada.post("/api/pool/computer", level=1)["id"]
        server.arrange(table_id=table, **scene(SPOTS))
        ada.visit(f"/pool/{table}").sees("#headline", "Your turn")
        return Match(server, game, ada, None, f"/pool/{table}")

    return as_guest


def enter(page, door):
    page.fill("#login", "lovelace")
    page.fill("#password", PASSWORD)
    page.get_by_role("button", name=door).click()
    expect(page.locator(".own-login")).to_contain_text("lovelace")


def plays_on_as_account(match):
    match.player.sees("#seat-0:has-text('lovelace'), #seat-1:has-text('lovelace')", "lovelace")
    with match.player.page.expect_response(
        lambda reply: reply.ok and reply.url.endswith(("shoot", "move", "roll"))
    ):
        match.move()
    status = match.status()
    return status["seats"][status["you"]]["kind"] == "account"


@pytest.mark.parametrize("game", GAMES)
def test_a_guest_registers_in_mid_game_and_the_lobby_leads_back_to_the_seat(as_guest, game):
    match = as_guest(game)
    ada = match.player
    ada.hit("#lobby")
    if game == "chess":
        ada.push("Go anyway")
    ada.page.get_by_role("link", name="Register").click()
    enter(ada.page, "Register")
    ada.hit(f":is(#engagements, #strip-first) a[href='{match.path}']")
    assert plays_on_as_account(match)


@pytest.mark.parametrize("game", GAMES)
def test_a_guest_logs_in_from_another_tab_and_the_first_plays_on(as_guest, arrive, game):
    arrive(KniffelDesktop, "lovelace").register()
    match = as_guest(game)
    ada, tab = match.player, match.player.context.new_page()
    tab.goto("/login")
    with ada.page.expect_event("load"):
        enter(tab, "Log in")
    tab.close()
    assert plays_on_as_account(match)
    forgive_failed_requests(ada)
