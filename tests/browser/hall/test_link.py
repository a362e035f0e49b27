"""The line to the server, against scripted replies and a clock that stands still."""

import re

import pytest

from game.web.assets import STATIC

SCRIPTS = "".join(path.read_text() for path in (*STATIC.glob("hall/network/*.js"), STATIC / "hall/link.js"))
STAGE = """
  var date = 0, storage = {};
  Date.now = () => date;
  Bande.page = {settings: {root: "", csrf: "old"}, t: (text) => text, elapsed: () => 0};
  Bande.dom = {byId: () => ({})};
  Bande.memory = {recall: (name) => storage[name] ?? "", keep: (name, value) => { storage[name] = value; }};
  var replies = [], sent = [], keys = [], pauses = [];
  window.setTimeout = (next, pause) => replies.length && pauses.push(pause) && queueMicrotask(next);
  window.XMLHttpRequest = class {
    open(method, path) { this.line = [path]; }
    setRequestHeader(name, value) {
      if (name === "X-CSRFToken") this.line.push(value);
      if (name === "Idempotency-Key") keys.push(value);
    }
    abort() {}
    getResponseHeader(name) { return this.headers?.[name] ?? null; }
    send() {
      sent.push(this.line);
      [this.status, this.response, this.headers] = replies.shift() ?? [0, null];
      queueMicrotask(() => this.onloadend());
    }
  };
"""
REQUEST = "new Promise((done) => Bande.link.request('/do', {}, done))"
EXPIRED = [400, {"error": "csrf"}]
SEATED = """([player, now]) => void (link = Bande.link.open({
  base: "/", first: {now}, scope: () => [player], onStatus() {}, onLive() { date += window.jump ?? 0; },
}))"""
ACT = "name => new Promise((done) => link.act(name, {}, done))"
STATUS, UNCHANGED = [200, {"version": 1, "now": 0}], [200, {"unchanged": True}]
OFFLINE, UNAVAILABLE = [0, None], [503, {"error": "unavailable"}]


@pytest.fixture
def page(browser):
    page = browser.new_page()
    page.add_script_tag(content="var Bande = {};" + STAGE + SCRIPTS)
    yield page
    page.close()


def answer(page, *replies):
    page.evaluate("given => { replies = given; }", list(replies))


def test_polls_come_sooner_only_while_live_state_moves(page):
    answer(page, *([200, {"unchanged": True, "live": live}] for live in (None, 1, 2, 2, None, None)))
    page.evaluate("void Bande.link.open({base: '/', onStatus() {}})")
    assert page.evaluate("pauses") == [1200, 250, 250, 1200, 250]


def test_a_hidden_page_polls_on_at_the_usual_pace_and_holds_no_connection(page):
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true}).title")
    answer(page, STATUS, *([200, {"unchanged": True, "live": live}] for live in (1, 2, 3)))
    page.evaluate("void Bande.link.open({base: '/', onStatus() {}})")
    assert page.evaluate("pauses") == [0, 1200, 1200]
    assert [path.rpartition("&")[2] for (path,) in page.evaluate("sent")[1:]] == ["wait=0"] * 3


def test_an_action_corrects_a_poll_that_brought_the_same_version(page):
    answer(page, [200, {"version": 2, "you": None}])
    page.evaluate("seen = []; void (link = Bande.link.open({base: '/', onStatus: (s) => seen.push(s.you)}))")
    answer(page, [200, {"version": 2, "you": 0}])
    page.evaluate("new Promise((done) => link.act('sit', {}, done))")
    assert page.evaluate("seen") == [None, 0]


def test_an_expired_token_is_renewed_once(page):
    answer(page, EXPIRED, [200, {"csrf": "new"}], EXPIRED)
    assert page.evaluate(REQUEST) == {"error": "csrf"}
    assert page.evaluate("sent") == [["/do", "old"], ["/api/session"], ["/do", "new"]]


@pytest.mark.parametrize(
    ("reply", "code"), [([429, {"error": "too_many"}], "too_many"), ([0, None], "offline")]
)
def test_a_single_request_is_not_repeated_and_tells_why_it_failed(page, reply, code):
    answer(page, reply, [200, {}])
    assert page.evaluate(REQUEST)["error"] == code
    assert page.evaluate("sent.length") == 1


def test_an_action_outlasts_any_outage_under_one_key(page):
    page.evaluate(SEATED, ["ada", 0])
    answer(page, *[OFFLINE, UNAVAILABLE] * 30, EXPIRED, [200, {"csrf": "new"}], STATUS, STATUS)
    assert [page.evaluate(ACT, "move") for _ in range(2)] == [None, None]
    *tries, other = page.evaluate("keys")
    assert len(tries) == 62
    assert len(set(tries)) == 1
    assert re.fullmatch("[0-9a-f]{16}", other)
    assert other not in tries
    assert page.evaluate("storage.outbox") == "[]"


@pytest.mark.parametrize(("player", "later", "tries"), [("ada", 60, 2), ("ben", 60, 1), ("ada", 4000, 1)])
def test_the_next_page_sends_only_its_own_players_recent_actions(page, player, later, tries):
    page.evaluate(SEATED, ["ada", 0])
    page.evaluate("link.act('move', {})")
    page.evaluate(SEATED, [player, later])
    keys = page.evaluate("keys")
    assert keys == keys[:1] * tries
    assert page.evaluate("link.resuming()") == (tries == 2)


def test_only_a_repeated_leave_is_done_when_the_seat_is_gone(page):
    page.evaluate(SEATED, ["ada", 0])
    gone = [404, {"error": "no_such_table"}]
    answer(page, gone, OFFLINE, gone)
    assert [page.evaluate(ACT, "leave") for _ in range(2)] == [gone[1], None]


def full_polls(page):
    return ["since" not in path for path, *_ in page.evaluate("sent")]


def test_the_first_poll_after_an_outage_asks_for_everything_but_not_after_an_overload(page):
    answer(page, STATUS, OFFLINE, STATUS, [503, {"error": "busy"}], UNCHANGED)
    page.evaluate(SEATED, ["ada", 0])
    assert full_polls(page) == [True, False, True, False, False]


def hinting(reply, downtime, news=7):
    return [*reply, {"Bande-Downtime": str(downtime), "Bande-News": str(news)}]


def test_downtime_asks_for_everything_but_its_flicker_does_not(page):
    answer(page, hinting(STATUS, 4), *(hinting(UNCHANGED, lost) for lost in (5, 4, 3, 9)), hinting(STATUS, 9))
    page.evaluate(SEATED, ["ada", 0])
    assert full_polls(page) == [True, False, False, False, False, True]


def test_observers_hear_of_the_first_hint_and_of_each_change(page):
    page.evaluate("hints = []; Bande.link.observe({onHint: () => hints.push(sent.length)})")
    answer(page, hinting(STATUS, 0), *(hinting(UNCHANGED, 0, news) for news in (7, 8, 8)))
    page.evaluate(SEATED, ["ada", 0])
    assert page.evaluate("hints") == [1, 3]


@pytest.mark.parametrize("hours", [-1, 1])
def test_a_jump_of_the_date_is_no_jump_of_the_halls_time(page, hours):
    page.evaluate(f"jump = {hours} * 3600e3")
    answer(page, STATUS, STATUS)
    page.evaluate(SEATED, ["ada", 0])
    assert full_polls(page) == [True, True]
    assert page.evaluate("link.now()") == 0
