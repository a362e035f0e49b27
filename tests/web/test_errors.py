import re

import pytest

from game.pool.rules.shot import PlacementProblem
from game.web.assets import STATIC
from tests.visitor import TABLE


def test_every_refusal_has_words(app):
    sources = [path for folder in ("game", "admin") for path in (STATIC.parent / folder).rglob("*.py")]
    raised = {code for path in sources for code in re.findall(r'Refusal\(\s*"(\w+)"', path.read_text())}
    assert len(raised) > 20
    assert raised | set(PlacementProblem.__args__) <= app.extensions["words"].keys()


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('{"x": NaN, "y": 1}', "malformed"),
        ('{"x": 1e999, "y": 1}', "out of range"),
        ('{"x": "1", "y": 1}', "$.x"),
        ('{"x": 1}', "`y`"),
        ("[]", "Expected `object`"),
        ('{"z":' + "[" * 30000 + "]" * 30000 + "}", "nested too deeply"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_body_is_refused_with_its_cause(ada, body, cause):
    reply = ada.post_raw(TABLE + "place_cue", body)
    assert reply.refusal == (400, "bad_request")
    assert cause in reply.json["message"]


def test_the_api_refuses_in_one_shape(ada, visitor):
    stranger = visitor()
    stranger.session()
    assert stranger.post(TABLE + "sit").refusal == (401, "login_required")
    assert ada.post_raw(TABLE + "sit", " " * 70_000).refusal == (413, "too_large")
    assert ada.get(TABLE + "sit").refusal == (405, "method_not_allowed")
    assert ada.get("/api/pool/2/get_status").refusal == (404, "no_such_table")
    assert ada.get("/api/pool/01/get_status").refusal == (404, "not_found")


def test_every_change_needs_the_token(app, ada):
    changes = [rule for rule in app.url_map.iter_rules() if "POST" in rule.methods]
    assert len(changes) >= 14
    for rule in changes:
        reply = ada.request("POST", re.sub("<.*?>", "1", rule.rule), "{}")
        assert (reply.status, "has expired" in reply.text) == (400, True), rule


def test_a_missing_page_is_shown_in_the_halls_style(ada):
    page = ada.get("/nowhere")
    assert (page.status, "theme.css" in page.text, "nothing at this address" in page.text) == (
        404,
        True,
        True,
    )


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
