"""No page breaks a rule of axe-core, logs an error, or is too much for a small phone."""

from contextlib import contextmanager
from itertools import groupby
from typing import NamedTuple
from urllib.parse import urlsplit

import pytest
from flask import Flask
from playwright.sync_api import expect

from app import create_app
from game.web.config import from_environment
from tests.browser import audit, tour
from tests.browser.players import DESKTOP, PHONE
from tests.conftest import Clock
from tests.in_process import serving
from tests.server import environment
from tests.visitor import Visitor, through_app

SCREENS = {
    "phone": {**PHONE, "locale": "de"},
    "desktop": {**DESKTOP, "locale": "en"},
    "small": {**PHONE, "locale": "de", "viewport": {"width": 320, "height": 568}},
}
# Nobody looks at the pixels, and drawing them is much of the work.
THRIFTY = {"device_scale_factor": 0.5, "reduced_motion": "reduce"}


class Site(NamedTuple):
    app: Flask
    url: str
    cookies: dict
    stops: list


@contextmanager
def busy_site(folder):
    """In this process and on a clock that stands still, so that every game stays as it was left."""
    audit.source()  # Without it, the hall need not be filled.
    settings = environment(folder, BANDE_LICENSED_HOSTS="localhost,127.0.0.1")
    app = create_app(from_environment(settings), clock=Clock())
    cookies, stops = tour.plan(app, lambda: Visitor(through_app(app)))
    with serving(app) as url:
        yield Site(app, url, cookies, stops)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with busy_site(tmp_path_factory.mktemp("tour")) as site:
        yield site


@pytest.fixture(scope="module")
def window(browser, site):
    """Gives a page and the list of its console's errors."""

    @contextmanager
    def window(screen, site=site):
        with browser.new_context(base_url=site.url, **THRIFTY, **SCREENS[screen]) as context:
            page, errors, addresses = context.new_page(), [], set()

            def hear(line):
                # Chromium itself reports the status of a page that is a refusal.
                is_status = line.text.startswith("Failed to load") and line.location["url"] in addresses
                if line.type == "error" and not is_status:
                    errors.append(line.text)

            page.on("request", lambda asked: asked.is_navigation_request() and addresses.add(asked.url))
            page.on("console", hear)
            page.on("pageerror", lambda error: errors.append(str(error)))
            yield page, errors

    return window


def become(page, site, who):
    page.goto("about:blank")  # Or the last page would poll with the next person's cookies.
    page.context.clear_cookies()
    cookies = site.cookies[who].items()
    page.context.add_cookies([{"name": name, "value": value, "url": site.url} for name, value in cookies])


def visit(page, site, stop, faults):
    """Yields the faults of each state of one stop."""
    reply = page.goto(stop.path)
    assert reply.status == stop.status, stop
    assert reply.url == site.url + stop.path or "/rooms/" in reply.url, stop  # Not sent off to log in.
    expect(page.locator(stop.ready).first).to_be_visible()
    yield from faults(page)
    for control, result in stop.steps:
        page.keyboard.press("Escape")
        expect(page.locator(control)).to_be_enabled()
        page.locator(control).dispatch_event("click")
        expect(page.locator(result).first).to_be_visible()
        yield from (f"after {control}: {fault}" for fault in faults(page))
    if page.viewport_size == DESKTOP["viewport"]:
        yield from audit.overflow_on_a_phone(page)


def walk(page, errors, site, stops, faults):
    found = []
    for who, own in groupby(sorted(stops), key=lambda stop: stop.who):
        become(page, site, who)
        for stop in own:
            found += [f"{stop.path} for {who}: {one}" for one in (*visit(page, site, stop, faults), *errors)]
            errors.clear()
    return found


def test_the_tour_has_every_page(site):
    routing = site.app.url_map.bind("localhost")
    paths = (urlsplit(stop.path).path for stop in site.stops if stop.status not in (404, 405))
    assert {routing.match(path, return_rule=True)[0].rule for path in paths} == tour.page_rules(site.app)


@pytest.mark.parametrize(("screen", "first"), [("phone", 0), ("desktop", 1)])
def test_each_half_of_the_tour_is_faultless(site, window, screen, first):
    with window(screen) as (page, errors):
        found = walk(page, errors, site, site.stops[first::2], audit.faults)
    assert not found, "\n".join(found)


def test_every_page_can_be_read_and_tapped_on_the_smallest_phone(window, tmp_path):
    """In a hall of its own, since a tour moves the games on."""
    with busy_site(tmp_path) as site, window("small", site) as (page, errors):
        found = walk(page, errors, site, site.stops, audit.small_screen_faults)
    assert not found, "\n".join(found)


def test_an_expired_form_and_an_unlicensed_host_get_faultless_pages(site, window):
    with window("phone") as (page, errors):
        page.goto("/login?next=/account")
        page.context.clear_cookies()
        page.evaluate("document.forms[0].submit()")
        expect(page.locator("h1")).to_have_text("400")
        assert audit.faults(page) == []
        page.get_by_role("link", name="Zurück zur Seite").tap()
        expect(page.locator("#login")).to_be_visible()

        assert page.goto(site.url.replace("127.0.0.1", "other.localhost")).status == 403
        expect(page.locator("main")).to_contain_text("nicht lizenziert")
        expect(page.locator("h1")).to_have_css("border-radius", "50%")
        assert audit.faults(page) + errors == []


def test_faults_are_noticed(window):
    with window("desktop") as (page, errors):
        page.goto("/join")
        page.evaluate("""() => {
          document.querySelector("label").remove();
          document.querySelector("input").placeholder = "";
          document.querySelector("main").style.minWidth = "400px";
          document.querySelector(".brand img").src = "/gone.png";
        }""")
        assert [fault.split(" at ")[0] for fault in audit.faults(page)] == ["critical label"]
        assert audit.overflow_on_a_phone(page) == ["scrolls sideways by 10 px"]
        expect(page.locator(".brand img")).to_have_js_property("complete", True)
        assert "404" in errors.pop()


def test_the_faults_of_a_small_screen_are_noticed(window):
    with window("small") as (page, _):
        page.goto("/join")
        page.evaluate("""() => {
          document.querySelector("label").style.fontSize = "9px";
          document.querySelector("h1").style.width = "30px";
          const button = document.querySelector("main form button");
          button.style.cssText = "all: unset; display: block; width: 40px; height: 25px; overflow: hidden";
        }""")
        found = "\n".join(audit.small_screen_faults(page))
    for fault in ("text of 9 px", "is broken in h1", "is cut off in button", "target of 40 × 25 px"):
        assert fault in found
