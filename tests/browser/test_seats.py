"""What a phone does to a game: Back, sleep, lost replies and double taps, at each kind of game."""

from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from tests.browser.kniffel_page import KniffelDesktop
from tests.browser.scenes import SPOTS, scene
from tests.browser.test_table_flow import forgive_failed_requests

# Like the browser's own, these locks are lost when the page is hidden.
PHONE = """
window.locks = [];
Object.defineProperty(navigator, "wakeLock", {value: {
  async request() {
    locks.push({released: false, release() { this.released = true; }});
    return locks.at(-1);
  },
}});
window.awake = () => locks.filter(lock => !lock.released).length;
window.hide = (value) => {
  Object.defineProperty(document, "hidden", {value, configurable: true});
  if (value) locks.forEach(lock => lock.release());
  document.dispatchEvent(new Event("visibilitychange"));
};
"""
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
CLOCK = {"minutes": 30, "increment": 0}
GAMES = ["pool", "chess", "kniffel"]


class Match(NamedTuple):
    """A game under way. The player, who is to move, has come from the lobby; the other has no page."""

    player: KniffelDesktop
    other: KniffelDesktop
    path: str

    def status(self):
        return self.player.context.request.get(f"/api{self.path}/get_status").json()

    def concede(self):
        action = "resign" if self.status()["game"] == "chess" else "leave"
        self.other.post(f"/api{self.path}/{action}")


@pytest.fixture
def begin(arrive, server):
    def begin(game):
        ada, ben = (arrive(KniffelDesktop, login, reduced_motion="reduce") for login in ("ada", "ben"))
        if game == "pool":
            path = "/pool/1"
            for player in ada, ben:
                player.register().act("sit")
            ada.act("start_game")
            server.arrange(**scene(SPOTS))
        else:
            terms = {"side": "white", "clock": CLOCK} if game == "chess" else {"title": "T", "size": 2}
            path = "/rooms/" + ada.post("/api/rooms", game=game, name="ada", **terms)["code"]
            ben.post(f"/api{path}/join", name="ben")
            if game == "kniffel" and ada.post(f"/api{path}/start")["turn"]:
                ada, ben = ben, ada
        ada.context.add_init_script(PHONE)
        ada.visit("/").visit(path).sees("#headline", "Your turn")
        return Match(ada, ben, path)

    return begin


def press_back(player):
    player.page.evaluate("setTimeout(() => history.back())")


def is_guarded(player, guarded=True):
    player.until(f"Boolean(history.state) === {str(guarded).lower()}")


@pytest.mark.parametrize(
    ("game", "cost"), [("pool", "30 seconds"), ("chess", "clock keeps running"), ("kniffel", "ten minutes")]
)
def test_back_asks_first_and_going_gives_nothing_up(begin, server, game, cost):
    match = begin(game)
    ada = match.player
    press_back(ada)
    ada.sees("#going-dialog", cost)
    ada.hit("#going-no")
    is_guarded(ada)
    ada.page.reload()
    ada.sees("#headline", "Your turn")
    press_back(ada)
    ada.push("Go anyway")
    ada.page.wait_for_url(server.url + "/")
    assert match.status()["state"] == "playing"

    ada.page.go_forward()
    is_guarded(ada)
    match.concede()
    is_guarded(ada, False)
    press_back(ada)
    ada.page.wait_for_url(server.url + "/")


def test_a_timed_boards_link_asks_too_and_a_second_back_is_not_held_up(begin, server):
    ada = begin("chess").player
    ada.hit("#lobby")
    ada.push("Go anyway")
    ada.page.wait_for_url(server.url + "/")
    ada.page.go_back()
    is_guarded(ada)
    press_back(ada)
    ada.sees("#going-dialog", "clock")
    press_back(ada)
    ada.page.wait_for_url(server.url + "/")


@pytest.mark.parametrize("game", GAMES)
def test_the_screen_stays_on_in_play_and_a_page_that_wakes_asks_for_everything(begin, game):
    match = begin(game)
    ada = match.player
    ada.until("awake() === 1")
    ada.page.evaluate("hide(true)")
    screen = ada.context.new_cdp_session(ada.page)
    screen.send("Page.setWebLifecycleState", {"state": "frozen"})
    screen.send("Page.setWebLifecycleState", {"state": "active"})
    with ada.page.expect_request("**/get_status?quiet=1"):
        ada.page.evaluate("hide(false)")
    ada.until("awake() === 1")
    if game == "kniffel":
        ada.post(f"/api{match.path}/leave")
    else:
        match.concede()
    ada.until("awake() === 0")


@pytest.mark.parametrize("game", GAMES)
def test_a_move_that_got_no_reply_is_sent_again_after_a_reload_and_before_any_other(begin, game):
    match, tries = begin(game), []
    ada, version = match.player, match.status()["version"]

    def hold(route):
        tries.append(route)

    ada.page.route("**/{shoot,move,roll}", hold)
    if game == "pool":
        ada.keys("n ArrowUp ArrowUp Enter")
    elif game == "chess":
        for square in "e2", "e4":
            ada.hit(f"[data-square={square}]")
    else:
        ada.hit("#roll")
    ada.until(lambda: tries)
    ada.page.reload()
    ada.until(lambda: len(tries) == 2)
    ada.sees("#headline", "turn")
    expect(ada.page.locator(".mine")).to_have_count(0)

    first, second = ((sent.request.post_data, sent.request.headers["idempotency-key"]) for sent in tries)
    assert first == second
    with ada.page.expect_response(tries[1].request.url) as reply:
        tries[1].continue_()
    assert reply.value.json()["version"] > version
    ada.until("localStorage['bande.outbox'] === '[]'")


def test_a_leave_whose_reply_is_lost_still_leads_to_the_lobby(arrive, server):
    ada = arrive(KniffelDesktop, "ada")
    ada.host()
    ada.page.route("**/leave", lambda route: route.fetch() and route.abort(), times=1)
    ada.push("Cancel the game")
    ada.page.wait_for_url(server.url + "/")
    forgive_failed_requests(ada)


def posts_of(player):
    """Collects the last word of each POST's address."""
    posts = []
    player.page.on("request", lambda sent: sent.method == "POST" and posts.append(sent.url.split("/")[-1]))
    return posts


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
      window.resting = document.getElementById("start").ariaDisabled;
    }, {once: true})""")
    ada.push("Play Chess")
    assert ada.page.evaluate("resting") == "true"
    ada.keys("Escape")

    posts = posts_of(ada)
    ada.page.evaluate("""navigation.addEventListener("navigate", () => {
      queueMicrotask(() => document.querySelector("[data-level='2']").click());
    }, {once: true})""")
    ada.hit("[data-level='2']")
    ada.sees("#seat-1", "Computer")
    assert posts == ["computer"]
