"""A login or logout in another tab."""

from playwright.sync_api import expect

from tests.browser.players import PASSWORD
from tests.browser.rooms import Desktop
from tests.browser.strip import games


def loads_of(player):
    loads = []
    player.page.on("request", lambda sent: sent.is_navigation_request() and loads.append(sent.method))
    return loads


def test_a_table_reloads_without_a_question_after_a_logout_in_another_tab(ada, ben, server):
    ada.visit(games.pool(ada, ben, server)).sees("#headline", "Your turn")
    questions = []
    ada.page.on("dialog", lambda asked: (questions.append(asked.type), asked.accept()))
    other = ada.context.new_page()
    other.goto("/account")
    with ada.page.expect_navigation():
        other.get_by_role("button", name="Log out").click()
    ada.sees("#seat-0", "ada")
    expect(ada.page.locator("#leave")).to_be_hidden()
    expect(ada.page.locator("dialog[open]")).to_have_count(0)
    assert questions == []


def test_a_visitors_lobby_takes_a_guest_in_its_stride_and_reloads_for_an_account(arrive):
    ada = arrive(Desktop, "ada").visit("/")
    loads = loads_of(ada)
    ada.post("/api/rooms", game="chess", name="ada")
    ada.sees("#your-games", "Waiting for an opponent")
    assert loads == []
    ada.register().sees(".masthead", "ada")
    assert loads == ["GET"]


def test_a_refused_form_is_not_sent_again(arrive, ben):
    ada = arrive(Desktop, "ada").visit("/login")
    ada.page.fill("#login", "ben")
    ada.page.fill("#password", "not his password")
    with ada.page.expect_navigation():
        ada.keys("Enter")
    loads = loads_of(ada)
    ada.visit("/leaderboard").page.go_back()
    ada.sees("main", "Log in")
    ada.post("/api/login", login=ben.login, password=PASSWORD)
    ada.page.evaluate(games.HIDE, False)
    ada.sees(".masthead", "ben")
    assert set(loads) == {"GET"}
    ada.errors.clear()  # The refusal's status.


def test_the_pages_own_logout_is_not_cut_off(ada):
    ada.visit("/account")
    loads = loads_of(ada)

    def answer_late(route):
        """The session ends, and the page stays, as it does until a slow answer arrives."""
        route.fetch(max_redirects=0)
        route.fulfill(status=204)

    ada.page.route("**/logout", answer_late)
    ada.push("Log out")
    for _ in range(2):
        with ada.page.expect_response(lambda reply: "/me/" in reply.url and '"player":null' in reply.text()):
            ada.page.evaluate(games.HIDE, False)
    assert loads == ["POST"]


def test_a_browser_that_keeps_no_cookies_does_not_reload_for_ever(arrive):
    def without_cookies(route):
        empty = {"games": [], "challenges": [], "tournaments": [], "notices": []}
        route.fulfill(json={"version": 0, "now": 0, "player": None, "balance": None, **empty})

    ada = arrive(Desktop, "ada").visit("/leaderboard")
    ada.context.route("**/api/me/get_status", without_cookies)
    loads = loads_of(ada)
    ada.visit("/pool/1").until(lambda: len(loads) == 2)
    expect(ada.page.locator("#seat-0")).to_be_visible()
    ada.until("Bande.page.settings.player === null")
    assert len(loads) == 2
