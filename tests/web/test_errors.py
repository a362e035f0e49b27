import errno
import re
import sys

import pytest

from game.pool.rules.shot import PlacementProblem
from game.store.disk import Disk
from game.web.assets import STATIC
from tests.visitor import TABLE
from tests.web.routes import routes


def test_every_refusal_has_words(app):
    sources = [path for folder in ("game", "admin") for path in (STATIC.parent / folder).rglob("*.py")]
    # The duel's socket sends bare codes, which its client puts into words.
    sources = [path for path in sources if "mace" not in path.parts[-3:] or path.name == "routes.py"]
    raised = {code for path in sources for code in re.findall(r'Refusal\(\s*"(\w+)"', path.read_text())}
    assert len(raised) > 20
    assert raised | set(PlacementProblem.__args__) <= app.extensions["words"].keys()


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('{"x": NaN, "y": 1}', "(byte 6)"),
        ('{"x": 1e999, "y": 1}', "out of range - at `$.x`"),
        # From Python 3.14 on, the limit is the size of the stack, which holds this much.
        (
            '{"z":' + "[" * 30000 + "]" * 30000 + "}",
            "recursion depth" if sys.version_info < (3, 14) else "`x`",
        ),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_body_is_refused_with_its_cause(ada, body, cause):
    reply = ada.post_raw(TABLE + "place_cue", body)
    assert reply.refusal == (400, "bad_request")
    assert cause in reply.json["message"]


def test_a_cause_is_in_the_players_language_unless_it_is_the_decoders(ada):
    ada.get("/?lang=de")
    said = [
        ada.post(TABLE + "place_cue", x=1).json["message"],
        ada.post(TABLE + "shoot", shot_id=1, dx=0, dy=0, power=1).json["message"],
        ada.get(TABLE + "get_status?since=x").json["message"],
    ]
    assert [message.partition(": ")[2] for message in said] == [
        "Object missing required field `y`",
        "`dx` und `dy` dürfen nicht beide null sein",
        "`since` muss eine Versionsnummer sein",
    ]


def test_a_quiet_poll_is_told_of_a_closed_table_without_an_error_status(ada):
    assert ada.get("/api/pool/2/get_status?quiet=1&since=1").refusal == (200, "no_such_table")
    assert ada.get(TABLE + "get_status?quiet=1&since=x").refusal == (400, "bad_request")
    assert ada.post("/api/pool/2/sit?quiet=1").refusal == (404, "no_such_table")


def test_a_loosely_typed_field_takes_no_nesting(ada):
    assert ada.post("/api/rooms", game="kniffel", title="Club", size=[[2]]).refusal == (400, "bad_request")


def test_the_api_refuses_in_one_shape(ada, visitor):
    stranger = visitor()
    stranger.session()
    assert stranger.post(TABLE + "sit").refusal == (401, "login_required")
    assert ada.post_raw(TABLE + "sit", " " * 70_000).refusal == (413, "too_large")
    assert ada.get(TABLE + "sit").refusal == (405, "method_not_allowed")
    assert ada.get("/api/pool/2/get_status").refusal == (404, "no_such_table")
    assert ada.get("/api/pool/01/get_status").refusal == (404, "not_found")


def test_a_refusal_keeps_the_headers_that_its_status_calls_for(ada):
    assert "POST" in ada.get(TABLE + "sit").headers["Allow"]
    beyond = ada.get("/static/hall/theme.css", Range="bytes=9999999-")
    size = (STATIC / "hall/theme.css").stat().st_size
    assert (beyond.status, beyond.headers["Content-Range"]) == (416, f"bytes */{size}")


def test_a_missing_page_is_shown_in_the_halls_style(ada):
    page = ada.get("/nowhere")
    assert (page.status, "hall_theme.css" in page.text, "nothing at this address" in page.text) == (
        404,
        True,
        True,
    )


def test_a_slash_at_the_end_leads_to_the_page(app, visitor):
    stranger = visitor()
    for route in routes(app, "GET"):
        if not route.rule.startswith(("/api/", "/static/")) and not route.rule.endswith("/"):
            reply = stranger.get(route.path() + "/?lang=de&x=%2F%2F&x=2")
            assert (reply.status, reply.headers["Location"]) == (308, route.path() + "?lang=de&x=%2F%2F&x=2")
    assert stranger.get("/pool/").headers["Location"] == "/"
    below = app.test_client().get("/tournaments/", base_url="http://localhost/club")
    assert below.headers["Location"] == "/club/tournaments"


def test_a_slash_leads_nowhere_else(ada):
    for path in ("/nowhere/", "/api/session/", "/logout/", "/%2Fexample.invalid/", "/%5Cexample.invalid/"):
        assert ada.get(path).status == 404, path
    assert ada.get("/players/%5Cexample.invalid%3F/").headers["Location"] == "/players/%5Cexample.invalid%3F"
    assert ada.post("/login/").status == 404


def test_a_damaged_table_is_named_and_the_lobby_stays_up(ada, data):
    ada.do(TABLE + "sit")
    (data / "pool/tables/1.json").write_text("{")
    reply = ada.get(TABLE + "get_status?since=2")
    assert reply.refusal == (503, "damaged")
    assert "pool/tables/1.json" in reply.json["message"]
    assert (ada.get("/").status, ada.get("/api/pool/tables").json, ada.balance()) == (
        200,
        {"tables": []},
        1000,
    )


def test_json_is_read_whatever_its_label(ada):
    headers = {"X-CSRFToken": ada.csrf, "Content-Type": "application/x-www-form-urlencoded"}
    assert ada.request("POST", TABLE + "sit", '{"blind": 1}', headers).refusal == (409, "blind_changed")


def test_on_a_full_disk_reading_goes_on_and_writing_is_put_off(ada, visitor, clock, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Disk, "write", full)
    clock.now += 2 * 24 * 3600
    assert (ada.get("/").status, ada.balance()) == (200, 1000)
    assert ada.post(TABLE + "sit").refusal == (503, "unavailable")
    assert visitor().log_in("ada").refusal == (503, "unavailable")
