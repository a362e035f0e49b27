import pytest
from playwright.sync_api import expect

from tests.browser.players import MousePlayer, TouchPlayer
from tests.server import ADMIN_PASSWORD


@pytest.fixture
def panel(arrive):
    def panel(kind):
        page = arrive(kind, "admin").open().page
        page.goto("/admin/")
        page.get_by_label("Admin password").fill(ADMIN_PASSWORD)
        page.get_by_role("button", name="Log in").click()
        page.get_by_role("link", name="Tables").click()
        return page

    return panel


def test_a_table_is_made_on_a_phone_with_a_preview_of_its_cloth(panel):
    page = panel(TouchPlayer)
    page.get_by_role("link", name="New table").click()
    page.get_by_label("Name").fill("A table with a name of forty characters.")
    page.get_by_label("Cloth colour").fill(" 0A6")
    expect(page.locator(".cloth")).to_have_attribute("fill", "#00aa66")
    page.get_by_role("button", name="Create table").click()
    expect(page.locator("#table-2 .cloth")).to_have_attribute("fill", "#00aa66")
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_admin_watches_live_and_the_players_are_told_when_the_table_goes(panel, game):
    ada, ben = game
    page = panel(MousePlayer)
    page.get_by_role("link", name="Watch").click()
    expect(page.locator("#seat-1")).to_contain_text("ben")
    ben.act("leave")
    expect(page.locator("#card")).to_be_visible()
    expect(page.locator("#next-step")).to_be_hidden()

    ada.open()
    page.get_by_role("link", name="Admin").click()
    page.get_by_role("link", name="Delete").click()
    page.get_by_role("button", name="Delete table").click()
    ada.sees("#card", "This table has been closed")
