"""A second tap that falls on whatever the first has brought up."""

import pytest
from playwright.sync_api import expect

from tests.browser.kniffel_page import KniffelDesktop
from tests.browser.seats.matches import GAMES, hold, posts_of

# The second tap comes as soon as the reply shows, and no time seems to have passed, however slow the machine.
DOUBLE_TAP = """([selector, changed]) => new Promise(done => {
  const button = document.querySelector(selector), now = Bande.page.elapsed();
  Bande.page.elapsed = () => now;
  new MutationObserver((_, observer) => {
    if (!document.body.innerText.includes(changed)) return;
    observer.disconnect();
    done(button.click());
  }).observe(document.body, {subtree: true, childList: true});
  button.click();
})"""
# For a button that takes the place of the one that was pressed.
TAP_WHAT_COMES = """(id) => new MutationObserver((_, observer) => {
  if (document.getElementById(id).hidden) return;
  observer.disconnect();
  window.tapped = !document.getElementById(id).click();
}).observe(document.getElementById("card"), {subtree: true, attributes: true})"""


def double_tap(player, selector, changed):
    expect(player.page.locator(selector)).to_be_visible()
    expect(player.page.locator(selector)).to_be_enabled()
    player.page.evaluate(DOUBLE_TAP, [selector, changed])


def test_a_double_tap_takes_a_seat_and_starts_no_game(arrive):
    arrive(KniffelDesktop, "ben").register().act("sit")
    ada = arrive(KniffelDesktop, "ada").register().visit("/pool/1")
    posts = posts_of(ada)
    double_tap(ada, "#next-step", "Start game")
    expect(ada.page.locator("#next-step")).to_be_enabled()
    assert posts == ["sit"]


def test_a_double_tap_adds_one_computer_and_spends_one_roll(arrive):
    ada = arrive(KniffelDesktop, "ada").create("T", 3)
    posts = posts_of(ada)
    double_tap(ada, "#add-computer", "2 of 3")
    ada.page.reload()
    ada.hit("#remove-computer")
    ada.start()
    double_tap(ada, "#roll", "Rolls left: 2")
    ada.leave()
    assert posts == ["add_computer", "remove_computer", "start", "roll", "leave"]


def test_a_double_tap_in_the_lobby_opens_one_game_and_answers_no_dialog(arrive):
    ada = arrive(KniffelDesktop, "ada").visit("/")
    ada.page.evaluate("""addEventListener("click", () => {
      window.resting = document.getElementById("start-submit").ariaDisabled;
    }, {once: true})""")
    ada.push("Play Chess")
    assert ada.page.evaluate("resting") == "true"
    ada.keys("Escape")
    ada.until("!history.state")

    posts = posts_of(ada)
    ada.page.evaluate("""navigation.addEventListener("navigate", () => {
      queueMicrotask(() => document.getElementById("play-now").click());
    }, {once: true})""")
    ada.hit("#play-now")
    ada.sees("#seat-1", "Computer")
    assert posts == ["computer"]


@pytest.mark.parametrize("game", GAMES)
def test_a_double_tap_asks_for_a_rematch_and_does_not_withdraw_it(finished, game):
    match = finished(game)
    ada, posts = match.player, posts_of(match.player)
    ada.page.evaluate(TAP_WHAT_COMES, "withdraw")
    ada.hit("#next-step")
    ada.until("window.tapped")
    expect(ada.page.locator("#withdraw")).to_be_enabled()
    assert (len(posts), match.willing()) == (1, [ada.login])


@pytest.mark.parametrize("game", GAMES)
def test_a_move_that_is_made_twice_before_its_reply_is_sent_once(begin, game):
    match = begin(game)
    ada = match.player
    tries = hold(ada, "**/{shoot,move,roll}", times=1)
    posts = posts_of(ada)
    match.move()
    ada.until(lambda: tries)
    if game == "pool":
        ada.keys("ArrowUp Enter")
    else:
        for part in ["#roll"] if game == "kniffel" else ["[data-square=e2]", "[data-square=e4]"]:
            ada.page.click(part, force=True)
    tries[0].continue_()
    ada.until("localStorage['bande.outbox'] === '[]'")
    assert len([post for post in posts if post in ("shoot", "move", "roll")]) == 1
