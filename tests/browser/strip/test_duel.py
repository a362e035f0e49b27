from playwright.sync_api import expect

from tests.browser.duellists import TouchDuellist
from tests.browser.mace.test_duel import browser, server  # noqa: F401 - fixtures
from tests.browser.rooms import Desktop
from tests.browser.strip import games
from tests.browser.strip.test_layout import overlap

BOX = "parts => parts.map(part => part.getBoundingClientRect().toJSON())"


def test_the_arena_calls_to_other_games_only_and_other_pages_call_back_to_it(arrive):
    ada, ben = arrive(TouchDuellist, "ada").register(), arrive(Desktop, "ben")
    ada.open().push("Invite a friend")
    ada.until("wire.room")
    games.timed_chess(ada, ben)
    ada.sees("#strip-pill", "Chess · ben")
    expect(ada.page.locator("#strip-all li")).to_have_count(1)
    ada.page.goto("/leaderboard")
    ada.sees("#strip-first", "Mace Duel")


def test_the_pill_keeps_clear_of_a_fights_controls(arrive):
    cy = arrive(TouchDuellist, "cy").register()
    games.timed_chess(cy, arrive(Desktop, "di"))
    cy.open().push("Spar at once")
    cy.sees("#foe-name", "Sparring partner")
    cy.sees("#strip-pill", "9:")
    for width, height in (480, 270), (844, 390), (390, 844):
        cy.page.set_viewport_size({"width": width, "height": height})
        (pill,) = cy.page.locator("#strip-pill").evaluate_all(BOX)
        controls = cy.page.locator(".action, #stick, #settings, .score").evaluate_all(BOX)
        assert len(controls) == 7
        assert [box for box in controls if overlap(pill, box)] == []
