"""The second click comes while the browser still waits for the first reply, which it then drops."""

import zipfile
from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.forms.catalogue import DOWNLOADS, FORMS, Stage
from tests.browser.players import MousePlayer
from tests.visitor import over_http
from tests.web.routes import documents, routes

DOUBLE_CLICK = "button => { button.click(); setTimeout(() => button.click(), 150); }"


def test_every_form_is_in_the_catalogue(app):
    rules = {route.rule for route in routes(app, "POST") if not route.rule.startswith("/api/")}
    assert rules == {*FORMS, *DOWNLOADS}


@pytest.mark.parametrize("rule", DOWNLOADS)
def test_a_double_click_downloads_a_whole_file_and_the_page_stays(rule, server, arrive):
    form, context = DOWNLOADS[rule](Stage(server)), arrive(MousePlayer, "anyone").context
    context.add_cookies(
        [{"name": name, "value": value, "url": server.url} for name, value in form.who.cookies.items()]
    )
    page = context.new_page()
    page.goto(form.page)
    with page.expect_download() as download:
        page.locator(form.button).evaluate(DOUBLE_CLICK)
    with zipfile.ZipFile(download.value.path()) as zipped:
        assert (zipped.testzip(), page.url) == (None, server.url + form.page)


@pytest.mark.parametrize("rule", FORMS)
def test_a_double_click_gives_the_result_of_the_first_once(rule, server, arrive):
    stage = Stage(server)
    form, context = FORMS[rule](stage), arrive(MousePlayer, "anyone").context
    context.add_cookies(
        [{"name": name, "value": value, "url": server.url} for name, value in form.who.cookies.items()]
    )
    page, first, button = context.new_page(), {}, form.button
    page.goto(form.page)
    for name, value in form.fields.items():
        page.fill(f":is(input, textarea)[name={name}]", value)
    if form.asks_first:
        page.click(button)
        button = "button[name=confirmed]"

    def stored():
        return {**documents(stage.hall), "uptime.json": None}

    def drop_the_first_reply(route):
        sent = route.request
        if sent.method != "POST" or first:
            return route.continue_()
        first["reply"] = None
        address = urlsplit(sent.url)
        path = address.path + "?" * bool(address.query) + address.query
        first["reply"] = over_http(server.url)("POST", path, sent.post_data_buffer, sent.all_headers())
        first["stored"] = stored()
        return None

    page.route(
        lambda url: "/assets/" not in url and "/static/" not in url and "/api/" not in url,
        drop_the_first_reply,
    )
    with page.expect_response(lambda reply: reply.request.method == "POST") as second:
        page.locator(button).first.evaluate(DOUBLE_CLICK)
    location = first["reply"].headers["Location"]
    assert (first["reply"].status, second.value.status, second.value.headers["location"]) == (
        303,
        303,
        location,
    )
    page.wait_for_url(
        urljoin(server.url, location)
        if "#" in location
        else lambda url: url.partition("#")[0].endswith(location)
    )
    expect(page.locator("main")).to_be_visible()
    expect(page.locator(".message.bad:visible, .status-ball:visible")).to_have_count(0)
    assert stored() == first["stored"]
