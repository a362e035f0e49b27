from playwright.sync_api import expect

from tests.arrange import set_terms
from tests.browser.players import MousePlayer, TouchPlayer


def test_the_lobby_shows_stakes_and_players_live_and_leads_to_the_table(arrive, server):
    set_terms(server.hall(), name="<b>Corner</b>", blind=75, min_balance=200)
    visitor = arrive(TouchPlayer, "nobody").open()
    visitor.page.goto("/")
    card = visitor.page.locator("#pool-table-1")
    for text in ("<b>Corner</b>", "75", "200", "Free seat"):
        expect(card).to_contain_text(text)

    ada, ben = (arrive(MousePlayer, login).register() for login in ("ada", "ben"))
    ada.act("sit")
    expect(card).to_contain_text("Waiting for an opponent")
    ben.act("sit")
    ada.act("start_game")
    for text in ("Game in progress", "ada", "ben", "Watch"):
        expect(card).to_contain_text(text)

    card.tap()
    visitor.sees("#seat-1", "ben")
