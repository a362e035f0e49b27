"""Generated nonsense for every route. It may be refused, with its cause, but never breaks the server."""

import json
import re
from urllib.parse import quote, urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.hall.money.audit import audit
from game.mace import beacon
from tests.pool.players import TOUCH_NOTHING, start_game
from tests.server import ADMIN_PASSWORD
from tests.visitor import PASSWORD
from tests.web.routes import as_admin, routes

SOUND_JSON = {
    "login": "cy",
    "password": PASSWORD,
    "new_password": PASSWORD,
    "blind": 50,
    "x": 200,
    "y": 200,
    "shot_id": 1,
    "pocket": 0,
    "level": 1,
    "table": 1,
    "held": None,
    "text": "hello",
    "spin_x": 0,
    "spin_y": 0,
    **TOUCH_NOTHING,
    "balls": [None] * 16,
    "pocketed": [],
    "first_hit": None,
    "rails": [],
}
ODD_NUMBERS = ["NaN", "-Infinity", "1e999", "-0", "-1", "1e308", "5e-324", "0.5", str(2**64), "9" * 5000]
ODD_TEXTS = ["", " ", "\0", "a\nb", "..", "../1", "ä" * 37, "x" * 5000, "١٢", "²", "%s %(x)s {0}", "=1+1"]

texts = st.sampled_from(ODD_TEXTS + ODD_NUMBERS) | st.text(max_size=12)
json_values = st.one_of(
    st.sampled_from(
        [*ODD_NUMBERS, '"\\ud800"', "[" * 20000 + "]" * 20000, '{"a":' * 5000 + "1" + "}" * 5000]
    ),
    st.recursive(st.none() | st.booleans() | st.integers() | st.floats() | texts, st.lists).map(json.dumps),
)
raw_bodies = st.sampled_from([b" " * 70_000, b"\xff\xfe", b"--x\r\n"]) | json_values.map(str.encode)
content_types = st.sampled_from(
    ["application/json", "multipart/form-data; boundary=x", "multipart/form-data"]
)


def json_body(odd):
    fields = {name: json.dumps(value) for name, value in SOUND_JSON.items()} | odd
    return "{" + ",".join(f'"{name}":{value}' for name, value in fields.items()) + "}"


# Strategies are built once, since Hypothesis examines each new one before it draws from it.
json_names = st.sampled_from(sorted(SOUND_JSON))
json_bodies = st.dictionaries(json_names, json_values, min_size=1, max_size=4).map(json_body)
path_parts = st.just("1") | st.just("1") | texts.map(lambda text: quote(text, safe=""))


def form_fields(caller, app):
    """The fields of every form in the hall, with the values that their pages suggest."""
    fields = {}
    for route in routes(app, "GET"):
        for tag in re.findall(r"<(?:input|select|textarea|button)\b[^>]*>", caller.get(route.path()).text):
            if name := re.search(r' name="(\w+)"', tag):
                value = re.search(r' value="([^"]+)"', tag)
                fields[name[1]] = value[1] if value else fields.get(name[1], "10")
    del fields["csrf_token"]
    return fields | {"login": "cy", "new_password": PASSWORD}


def send(data, caller, route, sound_form, odd_fields):
    path = route.path(data.draw(path_parts))
    path += "?" + urlencode(data.draw(odd_fields))
    headers = {"X-CSRFToken": caller.csrf, "Accept-Language": quote(data.draw(texts))}
    if route.method == "GET":
        return caller.request("GET", path, None, headers)
    if data.draw(st.integers(0, 3)) == 3:
        body, kind = data.draw(raw_bodies), data.draw(content_types)
    elif route.rule.startswith("/api/"):
        body, kind = data.draw(json_bodies), "application/json"
    else:
        body, kind = urlencode(sound_form | data.draw(odd_fields)), "application/x-www-form-urlencoded"
    return caller.request("POST", path, body, {**headers, "Content-Type": kind})


@pytest.fixture
def settings_given():
    return {"BANDE_LIMIT_ACTIONS": "100000 per minute", "BANDE_LIMIT_SESSIONS": "100000 per minute"}


@pytest.mark.parametrize("area", ["/api/", "/admin/", "/(?!api/|admin/)"])
def test_no_request_breaks_the_server(app, hall, ada, bo, visitor, area):
    caller = as_admin(start_game(ada, bo).shooter)
    login = caller.session()["user"]["login"]
    sound_form = form_fields(caller, app)
    names = [*sorted(sound_form), "since", "wait", "next", "lang", "page", "v", "code", "after"]
    odd_fields = st.dictionaries(st.sampled_from(names), texts, max_size=3)
    beacon.send(hall, 4321)  # Or the duel would refuse every ticket as unavailable.

    @settings(max_examples=15, phases=["generate"])
    @given(data=st.data())
    def check(route, data):
        reply = send(data, caller, route, sound_form, odd_fields)
        assert reply.status < 500
        if reply.status >= 400 and route.rule.startswith("/api/"):
            assert reply.json["error"] != "csrf"
            assert reply.json["message"]
        if "Set-Cookie" in reply.headers:
            caller.session()

    # What takes something away comes last, so that the other routes have it to work on.
    takes_away = re.compile("leave|ban|delete|password|log|register")
    for route in sorted(routes(app, "GET", "POST"), key=lambda route: bool(takes_away.search(route.rule))):
        if re.match(area, route.rule):
            if not caller.session()["user"]:
                caller.log_in(login)
            caller.submit("/admin/login", password=ADMIN_PASSWORD)
            caller.session()
            check(route)
    assert audit(hall).problems == []
