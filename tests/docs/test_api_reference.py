"""openapi.json is what the code generates, and tells the truth about the API."""

import re

import pytest
from msgspec import Struct

from game.matches import origins
from game.web import json_io
from game.web.openapi import operations
from game.web.openapi.schemas import parts
from tests.docs.reference import FILE, SETTINGS, generated
from tests.docs.round_trip import use_every_route
from tests.docs.witness import REFERENCE, Witness
from tests.visitor import TABLE, Visitor, through_app
from tests.web.routes import Route, routes

ONLY_ON_PAGES = {
    *("admin_required", "wrong_admin_password", "wrong_recovery_code", "wrong_reset_link", "same_name"),
    *(
        "no_reason",
        "no_such_report",
        "bad_position_link",
        "no_set_time",
        "next_is_announced",
        "field_invalid",
    ),
}
STARTING_GAMES = "/api/challenges/<challenge_id>/accept", "/api/tournaments/<name>/ready"
"""They also read the terms that were stored."""
KEY = "Idempotency-Key"


@pytest.fixture
def settings_given():
    return SETTINGS


def test_the_file_is_up_to_date(app):
    is_same = FILE.read_text("utf-8") == generated(app)  # Comparing them in the assertion would take minutes.
    assert is_same, "run `make openapi`"


def test_it_names_every_route_for_programs_and_no_other(app):
    named = [
        (method.upper(), re.sub("{.*?}", "*", path))
        for path, own in REFERENCE["paths"].items()
        for method in own
    ]
    served = [(route.method, route.path("*")) for route in routes(app, "GET", "POST")]
    assert sorted(named) == sorted(one for one in served if re.match("/api/|/healthz|/metrics", one[1]))


def test_it_names_every_refusal_that_is_not_for_pages_alone(app):
    named = set(re.findall(r"- (?:\d+ )?`(\w+)`: ", FILE.read_text("utf-8")))
    assert app.extensions["words"].keys() - named == ONLY_ON_PAGES


def test_each_route_needs_the_caller_that_it_says(app, guest, ada):
    playing = guest()
    playing.do("/api/pool/computer", level=1)
    code = ada.do("/api/rooms", game="kniffel", title="Club", size=1)["code"]
    for route in operations.routes(app):
        path, caller = Route(route.method, route.rule).path(code), route.contract.caller
        if path != "/api/logout":
            callers = guest(), playing
            replies = [one.post(path) if route.method == "POST" else one.get(path) for one in callers]
            refused = [b'"login_required"' in reply.content for reply in replies]
            assert refused == [caller in ("player", "account"), caller == "account"], route.rule


def test_the_numbers_in_a_query_have_the_bounds_that_it_says(ada):
    for path, name in (("pool/{table}/chat", "after"), ("lobby/get_status", "since"), ("ledger", "page")):
        parameters = REFERENCE["paths"][f"/api/{path}"]["get"]["parameters"]
        (bounds,) = (one["schema"] for one in parameters if one["name"] == name)
        numbers = bounds["minimum"], bounds["exclusiveMaximum"] - 1, bounds["exclusiveMaximum"]
        statuses = [ada.get(f"/api/{path.format(table=1)}?{name}={one}").status for one in numbers]
        assert statuses == [200, 200, 400], name


def test_the_chat_takes_the_phrases_that_it_names(ada):
    ada.do(TABLE + "sit")
    named = REFERENCE["components"]["schemas"]["hall.Said"]["properties"]["phrase"]["anyOf"][0]["enum"]
    assert [ada.post(TABLE + "chat", phrase=one).status for one in ("hi", *named)] == [400] + [200] * 8


def test_every_route_reads_and_replies_what_it_says(app, hall, monkeypatch):
    witness = Witness(app)

    def note_calls(module, name, what):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *given: witness.note(what(*given)) or real(*given))

    note_calls(json_io, "decode", lambda _, shape: shape)
    note_calls(origins, "convert", lambda _, shape: shape)
    note_calls(json_io, "key_in", lambda _: KEY)
    use_every_route(hall, lambda **headers: Visitor(witness.watching(through_app(app)), **headers))

    assert witness.faults == []
    assert witness.routes.keys() - witness.answered.keys() == set(), "add them to round_trip.py"
    for name, route in witness.routes.items():
        read, contract = witness.answered[name], route.contract
        assert (KEY in read) == contract.keyed, name
        declared, decoded = _structs(parts(contract.takes)), _structs(read)
        assert (
            _structs(contract.takes if isinstance(contract.takes, tuple) else [contract.takes]) <= decoded
        ), name
        if route.rule not in STARTING_GAMES:
            assert _fields(decoded) <= _fields(declared), name


def _structs(shapes):
    return {one for one in shapes if isinstance(one, type) and issubclass(one, Struct)}


def _fields(structs):
    return {name for struct in structs for name in struct.__struct_encode_fields__}
