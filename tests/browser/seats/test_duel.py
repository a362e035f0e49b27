"""What a phone does to a duel: Back, sleep, dropped lines, double taps and other tabs.

Only one fighter has a page, since each draws its arena in software.
"""

import json
from itertools import count

import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

from game.hall.people import accounts
from game.matches import origins
from game.matches.rules.state import Origin
from tests.browser.duellists import MouseDuellist, TouchDuellist
from tests.browser.mace.test_duel import browser, server  # noqa: F401 - fixtures
from tests.browser.players import PASSWORD, PATIENCE_SECONDS, forgive_failed_requests
from tests.browser.seats.matches import PHONE, is_guarded, press_back
from tests.mace.venue import STILL

NUMBERS = count()
"""The hall outlives a test, so each needs logins of its own."""

# The line goes dead around the next message of this type: before it leaves, or before its answer comes.
CUT = """([type, isSent]) => {
  const {send} = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    if (JSON.parse(text).type !== type) return send.call(this, text);
    WebSocket.prototype.send = send;
    this.onmessage = null;
    if (isSent) send.call(this, text);
    this.close();
  };
}"""
# The first `join` is lost, and the line with it once the former room has come back.
LOSE_JOIN = """{
  const {send} = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    if (JSON.parse(text).type !== "join") return send.call(this, text);
    WebSocket.prototype.send = send;
    this.addEventListener("message", () => this.close());
  };
}"""
# The second tap meets what the first has brought up, before any time has passed.
DOUBLE_TAP = """([first, changed, second]) => new Promise(done => {
  new MutationObserver((_, observer) => {
    if (!document.body.innerText.includes(changed)) return;
    observer.disconnect();
    done(document.querySelector(second).click());
  }).observe(document.body, {subtree: true, childList: true, attributes: true});
  document.querySelector(first).click();
})"""


class Rival:
    """An opponent without a browser."""

    def __init__(self, line, login, visitor):
        self.line, self.login, self.visitor = line, login, visitor

    def send(self, kind, **fields):
        self.line.send(json.dumps({"type": kind, **fields}))

    def awaits(self, kind, **fields):
        wanted = {"type": kind, **fields}.items()
        while not wanted <= (message := json.loads(self.line.recv(PATIENCE_SECONDS))).items():
            pass
        return message


@pytest.fixture
def rival(server):  # noqa: F811
    login = f"ben{next(NUMBERS)}"
    visitor = server.visitor().register(login)
    url = visitor.do("/api/mace/ticket")["url"].replace("localhost", "127.0.0.1")
    with connect(url, proxy=None, max_queue=None) as line:
        yield Rival(line, login, visitor)


@pytest.fixture
def ada(arrive):
    player = arrive(MouseDuellist, f"ada{next(NUMBERS)}", reduced_motion="reduce")
    player.context.add_init_script(PHONE)
    return player


def meet(player, rival):
    """From the lobby to a match that both have seen."""
    rival.send("create")
    player.open("/").page.goto(f"/mace/{rival.awaits('room')['code']}")
    rival.awaits("state")
    rival.send("input", seq=1, **STILL)
    player.until("wire.state?.ack > 0")


def double_tap(player, first, changed, second):
    expect(player.page.locator(first)).to_be_enabled()
    player.page.evaluate(DOUBLE_TAP, [first, changed, second])
    expect(player.page.locator(second)).to_be_enabled()


def test_back_asks_first_and_the_hall_leads_back(ada, rival, server):  # noqa: F811
    meet(ada.register(), rival)
    ada.take_hold()
    press_back(ada)
    ada.sees("#going-dialog", "15 seconds")
    ada.until("!document.pointerLockElement")
    ada.page.click("#going-no")
    is_guarded(ada)
    press_back(ada)
    ada.push("Go anyway")
    ada.page.wait_for_url(server.url + "/")
    rival.awaits("state", phase="paused")

    ada.page.evaluate("sessionStorage.clear()")  # As in any other tab.
    ada.page.locator("a[href='/mace/']", has_text=rival.login).first.click()
    rival.awaits("state", phase="fight")
    is_guarded(ada)
    rival.send("leave")
    ada.sees("#result", "You win the duel!")
    is_guarded(ada, False)


def test_a_hidden_and_frozen_page_pauses_the_duel_and_the_screen_stays_on_in_play(ada, rival):
    meet(ada.register(), rival)
    ada.until("awake() === 1")
    ada.page.evaluate("hide(true)")
    screen = ada.context.new_cdp_session(ada.page)
    screen.send("Page.setWebLifecycleState", {"state": "frozen"})
    rival.awaits("state", phase="paused")
    screen.send("Page.setWebLifecycleState", {"state": "active"})
    sent = ada.page.evaluate("wire.socket.close(), wire.input.seq")  # As iOS does to a page that sleeps.
    ada.sees("#reconnecting", "Reconnecting")
    assert ada.wire("input.seq") == sent
    ada.page.evaluate("hide(false)")
    rival.awaits("state", phase="fight")
    ada.until("awake() === 1")
    rival.send("leave")
    ada.until("awake() === 0")


def test_a_request_or_its_reply_may_be_lost_with_the_line(ada):
    page = ada.register().open().page
    for is_sent in (False, True):
        page.evaluate(CUT, ["create", is_sent])
        ada.push("Invite a friend")
        expect(page.locator("#invite-code")).to_be_visible()
        page.evaluate(CUT, ["leave", is_sent])
        ada.push("Cancel")
        ada.sees("#menu", "Spar at once")
        expect(page.locator("#menu-error")).to_be_hidden()


def test_a_line_that_stays_down_is_explained_and_can_be_tried_again(ada):
    page = ada.register().open().page
    ada.push("Invite a friend")
    expect(page.locator("#invite-code")).to_be_visible()
    code = ada.wire("room.code")
    page.route("**/api/mace/ticket", lambda route: route.abort())
    with page.expect_request("**/api/mace/ticket"):
        ada.wire("socket.close()")
    page.evaluate("now = performance.now.bind(performance); performance.now = () => now() + 15000; 0")
    ada.sees("#menu-error", "Your duel may still be waiting.")
    page.unroute("**/api/mace/ticket")
    ada.push("Try again")
    expect(page.locator("#invite-code")).to_be_visible()
    assert ada.wire("room.code") == code
    forgive_failed_requests(ada)


def test_a_double_tap_counts_once_and_a_rematch_can_be_withdrawn(ada, rival):
    ada.register().open()
    double_tap(ada, "#create", "Copy link", "#cancel")
    rival.send("join", code=ada.wire("room.code"))
    rival.awaits("state")
    rival.send("page", hidden=True)
    ada.sees("#result", "Duel called off")
    ada.sees("#result-note", f"{rival.login} stayed away.")
    rival.send("page", hidden=False)

    ada.sees("#rematch", "Ask for a rematch")
    double_tap(ada, "#rematch", "Withdraw", "#rematch")
    ada.sees("#result-note", f"Waiting for {rival.login}")
    rival.awaits("room", rematch=[0])
    ada.push("Withdraw my offer")
    rival.awaits("room", rematch=[])
    rival.send("rematch")
    ada.sees("#result-note", f"{rival.login} wants a rematch.")
    double_tap(ada, "#leave", "Spar at once", "#spar")
    expect(ada.page.locator("#menu")).to_be_visible()


def test_a_guest_registers_in_another_tab_fights_on_and_logs_out_there(ada, rival):
    ada.context.add_init_script("localStorage['bande.name'] = 'Some One'")
    meet(ada, rival)
    ada.register()
    ada.sees("#own-name", ada.login)
    ada.until("wire.hello?.kind === 'account' && wire.state?.ack > 0")

    ada.post("/api/logout")
    ada.sees("#menu-error", "You have been logged out")
    ada.page.reload()
    ada.sees("#menu-error", "You have been logged out")
    expect(ada.page.get_by_role("link", name="Log in")).to_have_attribute("href", "/login?next=/mace/")
    rival.awaits("state", phase="paused")
    ada.post("/api/login", login=ada.login, password=PASSWORD)
    ada.page.goto("/login?next=/mace/")
    ada.sees("#foe-name", rival.login)

    ada.page.goto("/healthz")
    ada.post("/api/logout")
    ada.post("/api/register", login=f"{ada.login}b", password=PASSWORD)
    ada.page.goto("/mace/")
    ada.sees("#menu-error", f"as {ada.login}b. That duel was for the account {ada.login}.")
    forgive_failed_requests(ada)  # Each new session refuses the page's old CSRF token once.


def test_a_booked_duel_calls_from_sparring_waits_for_the_opponent_and_is_watched(ada, rival, server, arrive):  # noqa: F811
    ada.register().open().push("Spar at once")
    ada.sees("#foe-name", "Sparring partner")
    hall = server.hall()
    pair = [accounts.find(hall.store, one.login).player for one in (ada, rival)]
    address = hall.store.transact(lambda tx: origins.start(hall, tx, pair, {"game": "mace"}, Origin("", "")))
    ada.page.add_init_script(LOSE_JOIN)
    ada.page.click("#strip-pill")
    ada.page.locator("#strip-all a", has_text=rival.login).click()
    ada.sees("#absent", f"Waiting for {rival.login}")
    fan = arrive(TouchDuellist, "fan", locale="de").open("/leaderboard")
    fan.page.evaluate("page => location.assign(page)", address.watch)
    fan.sees("#stand", "Warten auf die Kämpfer")
    rival.send("join", code=address.page.removeprefix("/mace/"))
    ada.sees("#foe-name", rival.login)
    expect(ada.page.locator("#strip-pill")).to_be_hidden()

    fan.sees("#own-name", ada.login)
    fan.see_a_frame()
    tick = fan.page.evaluate("wire.socket.close(), wire.state.tick")
    fan.until(f"wire.socket.readyState === WebSocket.OPEN && wire.state.tick > {tick}")
    rival.send("leave")
    fan.sees("#stand", f"{ada.login} gewinnt")
    fan.sees("#stand-score", "0 : 0")
    fan.page.get_by_role("link", name="Zurück").tap()
    fan.page.wait_for_url(server.url + "/leaderboard")


def test_an_accepted_challenge_brings_both_into_the_duel_and_leads_back(ada, rival, server):  # noqa: F811
    ada.register().open("/inbox")
    rival.visitor.do("/api/challenges", game="mace", to=ada.login)
    ada.page.get_by_role("button", name="Accept").click()
    ada.sees("#absent", f"Waiting for {rival.login}")
    (called,) = rival.visitor.get("/api/me/get_status").json["games"]
    rival.send("join", code=called["page"].removeprefix("/mace/"))
    ada.sees("#foe-name", rival.login)
    rival.send("leave")
    ada.sees("#result", "You win the duel!")
    ada.page.get_by_role("link", name="Go back").click()
    ada.page.wait_for_url(server.url + "/inbox")
