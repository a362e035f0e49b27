"""The line to the server, against scripted replies and a clock that stands still."""

import pytest

from game.web.assets import STATIC

STAGE = """
  Date.now = () => 0;
  Bande.page = {settings: {root: "", csrf: "old"}, t: (text) => text};
  Bande.dom = {byId: () => ({})};
  var replies = [], sent = [], pauses = [];
  window.setTimeout = (next, pause) => replies.length && pauses.push(pause) && queueMicrotask(next);
  window.XMLHttpRequest = class {
    open(method, path) { this.line = [path]; }
    setRequestHeader(name, value) { if (name === "X-CSRFToken") this.line.push(value); }
    getResponseHeader() { return null; }
    send() {
      sent.push(this.line);
      [this.status, this.response] = replies.shift() ?? [0, null];
      queueMicrotask(() => this.onloadend());
    }
  };
"""
REQUEST = "new Promise((done) => Bande.link.request('/do', {}, done))"
EXPIRED = [400, {"error": "csrf"}]


@pytest.fixture
def page(browser):
    page = browser.new_page()
    page.add_script_tag(content="var Bande = {};" + STAGE + (STATIC / "hall/link.js").read_text())
    yield page
    page.close()


def answer(page, *replies):
    page.evaluate("given => { replies = given; }", list(replies))


def test_polls_come_sooner_only_while_live_state_moves(page):
    answer(page, *([200, {"unchanged": True, "live": live}] for live in (None, 1, 2, 2, None, None)))
    page.evaluate("void Bande.link.open({base: '/', onStatus() {}})")
    assert page.evaluate("pauses") == [1200, 250, 250, 1200, 250]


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
