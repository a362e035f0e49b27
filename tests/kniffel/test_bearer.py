import pytest

from game.boards.kniffel.scoring import FIELDS
from game.kniffel import tokens
from game.kniffel.kniffel import Kniffel
from tests.kniffel.parties import Program, gather, load_dice, pass_time

ORIGINS = "Access-Control-Allow-Origin"


@pytest.fixture
def pair(visitor, hall):
    """Two programs of one name in a game that is waiting."""
    load_dice(hall)
    first, second = Program(visitor), Program(visitor)
    assert [first.call("create", name="Club", size=3, complete=False), second.call("join", name="Club")] == [
        None
    ] * 2
    return first, second


def test_every_refusal_has_its_number(pair, visitor):
    (first, second), out, solo = pair, Program(visitor), Program(visitor)
    steps = [
        *((out, call, {}, number) for call, number in (("roll", 301), ("start", 401), ("save", 501))),
        (out, "restart", {}, 601),
        (out, "leave", {}, 701),
        (first, "create", {"name": "New", "size": 2}, 101),
        (out, "create", {"name": "club", "size": 2}, 102),
        *((out, "create", {"name": "New", "size": size}, 103) for size in (0, 9, 2.5, None, True)),
        (out, "create", {"name": "", "size": 2}, 104),
        (first, "join", {"name": "Club"}, 201),
        (out, "join", {"name": "New"}, 202),
        (solo, "create", {"name": "New", "size": 1}, None),
        (out, "join", {"name": "New"}, 203),
        (first, "roll", {}, 302),
        (first, "save", {"field": "ones"}, 502),
        (first, "restart", {}, 602),
        (second, "start", {}, None),
        (first, "start", {}, 402),
        (out, "join", {"name": "Club"}, 204),
        (second, "restart", {}, 603),
        (second, "roll", {}, 303),
        (second, "save", {"field": "ones"}, 503),
        (first, "save", {"field": "ones"}, 507),
        (first, "roll", {"held": [5]}, 305),
        (first, "roll", {"held": "all"}, 300),
        *((first, "roll", {}, number) for number in (None, None, None, 304)),
        (first, "save", {"field": "bonus"}, 505),
        (first, "save", {"field": "chance"}, 506),
        (first, "save", {"field": "ones"}, None),
        (second, "leave", {}, None),
        (first, "save", {"field": "ones"}, 504),
    ]
    assert [who.call(call, **body) for who, call, body, _ in steps] == [step[-1] for step in steps]


def test_everyone_hears_each_event_once_and_a_repeated_call_is_not_done_twice(pair):
    first, second = pair
    assert (first.hear(), second.hear()) == ([("playerJoined", "Pat")], [])
    first.call("start")
    first.call("roll")
    assert first.call("roll", call=first.calls) is None
    first.call("save", field="sixes")
    first.call("leave")
    heard = second.hear()
    names = ["gameStarted", "updatePlayers", "diceRolled", "updatePlayers", "playerLeft", "updatePlayers"]
    assert ([name for name, _ in heard], heard[2][1], second.hear()) == (names, [6] * 5, [])
    scores = {**dict.fromkeys(FIELDS), "sixes": 30, "bonus": 0, "total": 30}
    assert heard[3][1]["players"][0] == {"name": "Pat", "scores": scores}
    assert [(len(told["players"]), told["playerNow"]) for _, told in heard[1::2]] == [(2, 0), (2, 1), (1, 0)]
    assert (first.poll().json["seated"], first.hear()) == (False, heard[:4])


def test_a_call_that_was_overtaken_is_refused(pair):
    first, _ = pair
    first.call("start")
    first.call("roll")
    assert first.http.post("/api/kniffel/roll", call=first.calls - 1).json["error"] == "stale_call"


def test_the_gate_takes_a_token_as_a_heartbeat(pair, hall):
    first, _ = pair
    version = first.poll().json["version"]
    pass_time(hall, 20)
    reply = first.poll(f"&since={version}")
    assert (reply.json["unchanged"], reply.headers[ORIGINS]) == (True, "*")
    pass_time(hall, 20)
    assert first.hear()[-1] == ("playerLeft", "Pat")
    assert first.poll().json["seated"]


def test_tokens_and_cookies_do_not_stand_in_for_each_other(ada, visitor):
    room, program = gather(ada, started=False), Program(visitor)
    program.call("join", name="Club")
    assert program.http.status(room)["you"] is None
    assert program.http.post(room + "start").refusal == (400, "csrf")
    polled = ada.get(f"/api/kniffel/{program.room}/get_status?since={ada.status(room)['version']}")
    assert {ada.post("/api/kniffel/start", call=1).refusal, polled.refusal} == {(401, "token_invalid")}
    assert program.http.cookies == {}


def test_only_the_librarys_paths_are_open_to_other_origins(visitor):
    browser = visitor(Origin="https://elsewhere.example")
    asked = browser.request("OPTIONS", "/api/kniffel/roll")
    assert (asked.status, "Authorization" in asked.headers["Access-Control-Allow-Headers"]) == (200, True)
    paths = ["/api/kniffel/none", "/static/kniffel/client.js", "/api/session", "/static/hall/link.js"]
    assert [browser.get(path).headers.get(ORIGINS) for path in paths] == ["*", "*", None, None]
    assert ORIGINS not in browser.get("/static/kniffel/client.js.map").headers


def test_no_cookie_reaches_an_open_path(ada, clock):
    clock.now += 2 * 24 * 3600  # So that any request which sees her session renews it.
    paths = ["/api/kniffel/games", "/static/kniffel/client.js", "/static/hall/link.js"]
    assert ["Set-Cookie" in ada.get(path).headers for path in paths] == [False, False, True]


def test_a_token_is_stored_hashed_and_expires(visitor, hall, data, clock):
    program = Program(visitor)
    (path,) = (data / tokens.FOLDER).rglob("*.json")
    assert program.token not in f"{path}{path.read_text()}"
    clock.now += tokens.LIFETIME
    assert program.call("leave") == 3
    hall.game(Kniffel).tidy()
    assert not path.exists()


@pytest.mark.parametrize(
    "settings_given", [{"BANDE_LIMIT_LOGIN": "2 per minute", "BANDE_ADMIN_PASSWORD": "the admin's own"}]
)
def test_the_admin_sets_a_password_and_only_wrong_guesses_are_limited(visitor, data):
    admin, early, page = visitor(), Program(visitor, password="any"), "/admin/kniffel-password"
    admin.get("/admin/login")
    admin.submit("/admin/login", password="the admin's own")
    assert "any password is accepted" in admin.get(page).text
    assert admin.submit(page, new_password="short").status == 422
    admin.submit(page, new_password="five sixes")
    assert "five sixes" not in (data / tokens.PASSWORD.key).read_text()
    assert early.call("leave") == 3
    assert [Program(visitor, password="five sixes").call("leave") for _ in range(3)] == [701] * 3
    guesses = [
        visitor().post("/api/kniffel/connect", username="Pat", password=guess)
        for guess in ("", "x" * 99, "five sixes")
    ]
    assert [(reply.status, reply.json["number"]) for reply in guesses] == [(401, 2), (401, 2), (429, 0)]
    admin.submit(page, remove="")
    assert Program(visitor).call("leave") == 701
