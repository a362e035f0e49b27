from playwright.sync_api import expect

from app import create_app
from game.hall.people import accounts
from game.web.config import from_environment
from tests.browser.players import MousePlayer, TouchPlayer
from tests.hall.finished import establish, finish
from tests.visitor import PASSWORD, Visitor, through_app


def new_page(player):
    """Without the table, which is slow to open."""
    page = player.context.new_page()
    page.on("console", lambda line: line.type == "error" and player.errors.append(line.text))
    return page


def test_an_avatar_chosen_on_the_account_page_shows_at_the_table(game):
    ada, ben = game
    ben.open()
    page = new_page(ada)
    drawn_by_script = ben.page.locator("#seat-0 .avatar").get_attribute("class")
    page.goto("/account")
    expect(page.locator(".portrait .avatar")).to_have_class(drawn_by_script)
    page.get_by_role("button", name="Owl").click()
    expect(page.get_by_role("button", name="Owl")).to_have_attribute("aria-pressed", "true")
    ben.until("document.querySelector('#seat-0 .avatar img[src$=\"/owl.svg\"]')?.naturalWidth")


def test_the_leaderboard_leads_to_a_profile_and_on_to_a_replay(game, server):
    ada, ben = game
    hall = server.hall()
    pair = establish(hall, *(accounts.find(hall.store, login).player for login in ("ben", "ada")))
    server.arrange(shots=30)
    ada.act("leave")
    finish(hall, *pair)
    page = new_page(ben)
    page.goto("/")
    page.locator(".destinations").get_by_role("link", name="Leaderboard").tap()
    expect(page.locator(".leaders tbody tr")).to_contain_text(["1231", "1169"])
    page.locator(".leaders").get_by_role("link", name="ada").tap()
    expect(page.get_by_role("img", name="from 1200 to 1169")).to_be_visible()
    expect(page.locator(".past li")).to_contain_text(["-15", "Given up"])
    page.get_by_role("link", name="Review").last.tap()
    expect(page.locator("#seat-0")).to_contain_text("ada")


def test_a_broke_player_tops_up_from_the_lobby(arrive, server):
    page = new_page(arrive(MousePlayer, "ada").register())
    (server.data / "1/stankonta.txt").write_text("20")
    page.goto("/")
    page.get_by_role("button", name="Collect 180 coins").click()
    expect(page.locator(".masthead .coins")).to_have_text("200")
    expect(page.locator(".top-up")).to_have_count(0)
    page.locator(".masthead .coins").click()
    expect(page.locator(".ledger tbody tr").first).to_contain_text("Daily top-up")


def test_times_are_those_of_the_viewer(arrive, server):
    back_then = create_app(from_environment(server.env), clock=lambda: 1_700_000_000.0)
    Visitor(through_app(back_then)).register("ada")
    ada = arrive(MousePlayer, "ada", locale="en-GB", timezone_id="Pacific/Chatham")
    ada.post("/api/login", login="ada", password=PASSWORD)
    page = new_page(ada)
    page.goto("/account")
    expect(page.locator(".ledger time")).to_have_text("15 Nov 2023, 11:58")
    expect(page.locator(".ledger time")).to_have_attribute("title", "2023-11-14 22:13 UTC")


def test_the_pages_and_the_header_fit_a_small_phone_in_german(arrive):
    player = arrive(TouchPlayer, "W" * 20, locale="de", viewport={"width": 360, "height": 640})
    page = new_page(player)

    def fits(address):
        page.goto(address)
        cut_off = "name => name.scrollWidth > name.clientWidth"
        assert not page.locator(".brand span").evaluate(cut_off), address
        assert page.evaluate("document.documentElement.scrollWidth") == 360, address

    fits("/leaderboard")
    player.register()
    for address in ("/leaderboard", "/account", f"/players/{player.login}"):
        fits(address)
