"""The switch and the service worker, below a path prefix. Only the browser's signing up is simulated."""

import json

import pytest
from playwright.sync_api import expect
from werkzeug.exceptions import NotFound
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from game.hall.people.push import documents
from game.web.assets import STATIC
from tests.in_process import serving
from tests.push.service import Device
from tests.server import wait_for

SIGNING_UP = """offer => {
  const held = { toJSON: () => offer, unsubscribe: async () => sessionStorage.removeItem("key") };
  PushManager.prototype.getSubscription = async () => (sessionStorage.getItem("key") ? held : null);
  PushManager.prototype.subscribe = async options => {
    if (window.isRefused) throw new DOMException("", "AbortError");
    sessionStorage.setItem("key", options.applicationServerKey);
    return held;
  };
}"""
PERMITTED = """Object.defineProperty(Notification, "permission", { value: "granted", configurable: true });
Notification.requestPermission = async () => "granted";"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
  .map(one => [one.title, one.body, one.data])"""
RENEW = """offer => {
  PushManager.prototype.subscribe = async () => ({ toJSON: () => offer });
  const event = new Event("pushsubscriptionchange");
  return new Promise(waitUntil => dispatchEvent(Object.assign(event, { waitUntil })));
}"""
TAP = """async ([source, open]) => {
  const heard = {}, done = [];
  const self = {
    registration: { scope: "/" },
    addEventListener: (name, listener) => { heard[name] = listener; },
    clients: {
      matchAll: async () => open.map(url => ({ url, focus: () => done.push("focus " + url) })),
      openWindow: url => done.push("open " + url),
    },
  };
  new Function("self", source)(self);
  await new Promise(waitUntil => heard.notificationclick({
    notification: { data: "/realm", close: () => done.push("close") }, waitUntil,
  }));
  return done;
}"""


@pytest.fixture
def home(app):
    with serving(DispatcherMiddleware(NotFound(), {"/club": app})) as url:
        yield url + "/club/"


@pytest.fixture
def account_page(browser, home, ada):
    """The headless shell is quicker, but can neither permit nor show a notification."""
    contexts = []

    def open_with(script="", offer=None, within=None):
        contexts.append(context := (within or browser).new_context(permissions=["notifications"]))
        context.add_cookies([{"name": n, "value": v, "url": home} for n, v in ada.cookies.items()])
        signing_up = f"({SIGNING_UP})({json.dumps(offer or Device(None).offer)});"
        context.add_init_script(signing_up + ("" if within else PERMITTED) + script)
        page = context.new_page()
        page.goto(home + "account")
        return page

    yield open_with
    for context in contexts:
        context.close()


def test_it_is_turned_on_shows_a_push_renews_itself_and_is_turned_off(
    whole_browser, hall, ada, home, account_page
):
    page = account_page(within=whole_browser)
    page.click("text=Turn notifications on")
    expect(page.locator("#push-on")).to_be_visible()
    assert page.evaluate("sessionStorage.getItem('key')") == ada.do("/api/push/key")["key"]
    assert page.evaluate("navigator.serviceWorker.ready.then(worker => worker.scope)") == home

    tools, registrations = page.context.new_cdp_session(page), []
    tools.on("ServiceWorker.workerRegistrationUpdated", lambda e: registrations.extend(e["registrations"]))
    tools.send("ServiceWorker.enable")
    wait_for(lambda: page.evaluate("1") and registrations, "the worker")
    message = json.dumps({"title": "Bande", "text": "Your turn", "page": "/realm/messages"})
    target = {"origin": home.removesuffix("/club/"), "registrationId": registrations[0]["registrationId"]}
    tools.send("ServiceWorker.deliverPushMessage", {**target, "data": message})
    shown = wait_for(lambda: page.evaluate(SHOWN), "the notification")
    assert shown == [["Bande", "Your turn", home + "realm/messages"]]

    [worker], renewed = page.context.service_workers, Device(None).offer
    worker.evaluate(RENEW, renewed)
    assert [one.endpoint for one in documents.load(hall.store, ada.uid)] == [renewed["endpoint"]]

    page.goto(home + "account?lang=de")
    wait_for(lambda: documents.load(hall.store, ada.uid)[0].language == "de", "the new language")
    page.click("#push-switch:text('Ausschalten')")
    expect(page.locator("#push-off")).to_be_visible()
    worker.evaluate(RENEW, renewed)
    assert (documents.load(hall.store, ada.uid), page.evaluate("sessionStorage.getItem('key')")) == ((), None)


def test_it_says_why_it_cannot_be_turned_on(account_page):
    for script, words in {
        "Object.defineProperty(window, 'isSecureContext', { value: false })": "only over HTTPS",
        "delete window.PushManager": "cannot receive",
        "Object.defineProperty(Notification, 'permission', { value: 'denied' })": "are blocked",
    }.items():
        page = account_page(script)
        expect(page.locator("#push p:visible")).to_contain_text(words)
        expect(page.locator("#push-switch")).to_be_hidden()
    unknown = {**Device(None).offer, "endpoint": "https://push.invalid/1"}
    for given, words in {"script": "could not sign up", "offer": "does not send to"}.items():
        page = account_page("window.isRefused = true") if given == "script" else account_page(offer=unknown)
        page.click("#push-switch")
        expect(page.locator("#push-error")).to_contain_text(words)
        expect(page.locator("#push-off")).to_be_visible()


def test_a_tap_opens_the_notices_page_or_goes_to_its_tab(browser):
    source = (STATIC / "hall/push/worker.js").read_text()
    with browser.new_page() as page:
        assert page.evaluate(TAP, [source, ["/"]]) == ["close", "open /realm"]
        assert page.evaluate(TAP, [source, ["/", "/realm"]]) == ["close", "focus /realm"]
