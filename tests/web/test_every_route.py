"""Each change needs the token and the right role, and nobody reads another's balance."""

import pytest

from tests.pool.players import start_game
from tests.web.routes import as_admin, documents, routes

OPEN_TO_ALL = {
    "/api/pool/computer",
    "/api/pool/daily",
    "/api/pool/daily/<name>",
    "/api/pool/drills/<name>",
    "/api/pool/games/<record>/review",
    "/api/pool/hint",
    "/api/pool/invite",
    "/api/mace/ticket",
    "/api/rooms",
    "/api/rooms/<name>/join",
    "/api/rooms/kniffel/join",
    "/api/kniffel/connect",
    "/login",
    "/logout",
    "/register",
    "/recover",
    "/reset/<number:uid>/<secret>",
    "/api/login",
    "/api/logout",
    "/api/register",
    "/admin/login",
}
ADMINS_TOO = {f"/api/tournaments/<name>/{act}" for act in ("start", "cancel", "remove", "extend", "decide")}


@pytest.fixture(autouse=True)
def game(ada, bo):
    return start_game(ada, bo)


def turned_away(reply, to):
    return reply.status in (401, 403) or reply.headers.get("Location", "").startswith(to)


def test_nothing_but_post_may_change_anything(app, hall, ada):
    assert routes(app, "PUT", "PATCH", "DELETE") == []
    ada.get("/api/realm")  # A first look founds the realm,
    ada.get("/api/pool/daily")  # and the day's first makes its shot.
    as_admin(ada)
    before = documents(hall)
    for route in routes(app, "GET", "HEAD"):
        assert ada.request(route.method, route.path()).status < 500
        assert documents(hall) == before, route


@pytest.mark.parametrize("token", ["none", "another session's"])
def test_every_change_needs_the_sessions_own_token(app, hall, ada, bo, token):
    as_admin(ada)
    before, changes = documents(hall), routes(app, "POST")
    assert len(changes) > 20
    for route in changes:
        if route.rule.startswith("/api/kniffel/"):  # These see no session at all.
            refused = ada.post(route.path(), call=1).status
            assert refused == (400 if route.rule in OPEN_TO_ALL else 401), route
            continue
        reply = ada.request("POST", route.path(), "{}", {} if token == "none" else {"X-CSRFToken": bo.csrf})
        assert (reply.status, "has expired" in reply.text) == (400, True), route
    assert documents(hall) == before


@pytest.mark.parametrize("who", ["visitor", "admin"])
def test_a_players_change_needs_a_player(app, hall, visitor, who):
    caller = as_admin(visitor()) if who == "admin" else visitor()
    caller.session()
    before, allowed = documents(hall), OPEN_TO_ALL | ADMINS_TOO if who == "admin" else OPEN_TO_ALL
    for route in routes(app, "POST"):
        if route.rule not in allowed and not route.rule.startswith("/admin/"):
            assert turned_away(caller.post(route.path(), call=1), "/login"), route
    assert documents(hall) == before


@pytest.mark.parametrize("who", ["visitor", "player"])
def test_all_of_the_panel_needs_the_admin(app, hall, visitor, ada, who):
    caller = ada if who == "player" else visitor()
    caller.session()
    before = documents(hall)
    panel = [route for route in routes(app, "GET", "POST") if route.rule.startswith("/admin/")]
    assert len(panel) > 15
    for route in panel:
        if route.rule not in OPEN_TO_ALL:
            reply = caller.request(route.method, route.path(), headers={"X-CSRFToken": caller.csrf})
            assert turned_away(reply, "/admin/login"), route
    assert documents(hall) == before


@pytest.mark.parametrize("who", ["visitor", "opponent"])
def test_nobody_reads_anothers_balance(app, visitor, ada, bo, data, who):
    (data / ada.uid / "stankonta.txt").write_text("87654321")
    spellings = ("87654321", "87,654,321", "87653371")
    assert spellings[1] in ada.get("/account").text
    caller = bo if who == "opponent" else visitor()
    for route in routes(app, "GET", "POST"):
        for part in (ada.uid, "ada") if "logout" not in route.rule else ():
            caller.session()
            reply = caller.request(route.method, route.path(part), "{}", {"X-CSRFToken": caller.csrf})
            assert not any(spelling.encode() in reply.content for spelling in spellings), route
