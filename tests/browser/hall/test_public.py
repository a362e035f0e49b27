import json

from playwright.sync_api import expect

from tests.admin.panel import carry_out, log_in
from tests.browser.players import TouchPlayer


def test_an_announcement_stays_away_until_there_is_another(arrive, server):
    admin, page = log_in(server.visitor()), arrive(TouchPlayer, "ben").register().context.new_page()
    carry_out(admin, "/texts/announcement", en="Friday")
    page.goto("/")
    page.get_by_role("button", name="Put the announcement away").tap()
    expect(page.locator("#announcement")).to_be_hidden()
    page.goto("/account")
    expect(page.locator("#announcement")).to_be_hidden()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download my data").tap()
    assert json.loads(download.value.path().read_text())["account"]["login"] == "ben"
    carry_out(admin, "/texts/announcement", en="Saturday")
    page.goto("/leaderboard")
    expect(page.get_by_text("Saturday")).to_be_visible()


def test_the_impressum_opens_beside_a_game(arrive, server):
    carry_out(log_in(server.visitor()), "/texts/impressum", en="The Club")
    page = arrive(TouchPlayer, "ben").context.new_page()
    page.goto("/pool/practice")
    page.get_by_role("button", name="Rules").tap()
    with page.expect_popup() as popup:
        page.get_by_role("link", name="Impressum").tap()
    expect(popup.value.locator(".prose")).to_have_text("The Club")
