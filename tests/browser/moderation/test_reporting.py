from playwright.sync_api import expect

from game.hall.people import reports
from tests.browser.players import MousePlayer
from tests.server import ADMIN_PASSWORD


def test_a_message_is_reported_from_a_phone_and_the_admin_reads_it_and_silences(game, arrive, server):
    ada, ben = (player.open() for player in game)
    ada.act("chat", text="<i>fool</i>")
    ben.page.tap("#chat-toggle")
    ben.push("Report this message")
    ben.push("Cancel")
    expect(ben.page.locator("#chat-log")).to_be_visible()
    ben.push("Report this message")
    ben.sees("#chat-report q", "ada <i>fool</i>")
    ben.page.select_option("#chat-report select", "spam")
    ben.page.dblclick("#chat-report button:not([type])")
    expect(ben.page.get_by_text("The admin has your report.")).to_be_visible()
    assert len(reports.ids(server.hall().store)) == 1

    page = arrive(MousePlayer, "admin").open().page
    page.goto("/admin/login")
    page.fill("[name=password]", ADMIN_PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Watch").click()
    page.click("#chat-toggle")
    expect(page.locator("#chat-log")).to_have_text("ada <i>fool</i>")
    expect(page.locator("#chat-log button, #chat-text:visible")).to_have_count(0)
    page.go_back()
    for link in ("Reports: 1", "Read"):
        page.get_by_role("link", name=link).click()
    expect(page.locator("h1")).to_have_text("Spam")
    expect(page.locator("mark")).to_have_text("<i>fool</i>")
    page.get_by_role("link", name="Silence").click()
    page.get_by_role("button", name="Silence").click()
    expect(page.locator("#conduct")).to_contain_text("Silenced until")

    ada.page.click("#chat-toggle")
    ada.push("Oops")
    expect(ada.page.get_by_text("The admin has silenced you until")).to_be_visible()
    # The browser logs the refusal.
    assert ["403" in str(error) for error in ada.errors] == [True]
    ada.errors.clear()
