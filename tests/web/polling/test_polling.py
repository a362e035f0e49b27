import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from flask import request_started

from game.store.files import FileStore
from tests.pool.players import start_game
from tests.visitor import PASSWORD, TABLE

LOBBY = "/api/lobby/"


@pytest.fixture
def reached_flask(app):
    requests = []
    with request_started.connected_to(lambda _: requests.append(1), app):
        yield requests


def poll(visitor, base, version, wait=0):
    return visitor.get(f"{base}get_status?since={version}&wait={wait}")


def test_an_unchanged_poll_is_answered_ahead_of_flask_and_takes_no_lock(ada, bo, reached_flask, monkeypatch):
    version = start_game(ada, bo).status["version"]
    reached_flask.clear()
    monkeypatch.delattr(FileStore, "commit")
    monkeypatch.setattr(FileStore, "transact", None)
    reply = poll(ada, TABLE, version, wait=1.2)
    assert (reply.json, reached_flask) == ({"unchanged": True, "version": version}, [])


def test_a_changed_poll_gets_from_the_gate_what_the_route_would_give(ada, bo, guest, reached_flask):
    start_game(ada, bo)
    room = ada.do("/api/rooms", game="chess")
    for base in (TABLE, f"/api/rooms/{room['id']}/", f"/api/rooms/{room['code']}/"):
        for viewer in (ada,) if room["code"] in base else (ada, bo, guest()):
            viewer.headers["Accept-Language"] = "de"
            routed = viewer.status(base)
            reached_flask.clear()
            assert (poll(viewer, base, 0).json, reached_flask) == (routed, [])
    assert routed["title"] == "Schach"


def test_the_gate_sends_the_same_headers_as_flask(ada):
    quick, full = poll(ada, TABLE, 1).headers, ada.get(TABLE + "get_status").headers
    assert quick["X-Content-Type-Options"] == "nosniff"
    assert {**quick, "Content-Length": ""} == {**full, "Content-Length": ""}


def test_polls_through_the_gate_hold_a_seat_without_moving_the_version(ada, clock):
    version = ada.do(TABLE + "sit")["version"]
    for _ in range(30):
        clock.now += 3
        assert poll(ada, TABLE, version).json["unchanged"]
    assert ada.status()["you"] == 0


def test_the_polls_of_an_ended_session_hold_no_seat(ada, visitor, clock):
    version, phone = ada.do(TABLE + "sit")["version"], visitor()
    phone.log_in("ada")
    phone.do("/api/change_password", password=PASSWORD, new_password="a new password")
    for _ in range(11):
        clock.now += 3
        poll(ada, TABLE, version)
    assert ada.status()["seats"] == [None, None]


def test_a_due_deadline_passes_the_gate(ada, bo, clock):
    version = start_game(ada, bo).status["version"]
    for _ in range(9):
        clock.now += 3
        assert poll(ada, TABLE, version).json["unchanged"]
        assert poll(bo, TABLE, version).json["unchanged"]
    clock.now += 3
    assert poll(ada, TABLE, version).json["foul"]["reason"] == "time"


def test_a_quiet_seat_shows_without_a_new_version(ada, bo, clock):
    version, began = start_game(ada, bo).status["version"], clock.now
    for _ in range(2):
        clock.now += 3
        reply = poll(ada, TABLE, version).json
    assert reply == {"unchanged": True, "version": version, "live": {"away_until": [None, began + 30]}}


@pytest.mark.parametrize("query", ["since=x", "since=1&wait=nan", "since=1&wait=-1", "since=" + "9" * 5000])
def test_a_bad_query_is_refused(ada, query):
    assert ada.get(f"{TABLE}get_status?{query}").refusal == (400, "bad_request")


def test_the_lobby_moves_with_seats_but_not_with_shots(ada, bo, visitor, clock):
    stranger = visitor()
    empty = stranger.status(LOBBY)["version"]
    game = start_game(ada, bo)
    clock.now += 1
    listing = poll(stranger, LOBBY, empty).json
    [table] = listing["games"]["pool"]
    assert (table["state"], table["blind"]) == ("playing", 50)
    assert [seat["login"] for seat in table["seats"]] == ["ada", "bo"]
    assert "balance" not in json.dumps(listing).replace("min_balance", "")
    game.shoot(dx=-1, dy=0, power=0.05)
    clock.now += 1
    assert poll(stranger, LOBBY, listing["version"]).json["unchanged"]


@pytest.mark.parametrize("base", [TABLE, LOBBY])
def test_under_gunicorn_a_held_poll_is_answered_by_the_change(server, base):
    watcher, mover = server.visitor().register("ada"), server.visitor().register("bo")
    version = watcher.status(base)["version"]
    heartbeats = server.hall().presence
    with ThreadPoolExecutor(1) as pool:
        before = heartbeats.last_seen("pool-1", watcher.uid)
        held = pool.submit(poll, watcher, base, version, 3)
        while base == TABLE and heartbeats.last_seen("pool-1", watcher.uid) == before and not held.done():
            pass
        mover.do(TABLE + "sit")
        assert '"login":"bo"' in held.result().text
    assert poll(watcher, base, watcher.status(base)["version"], 0.1).json["unchanged"]
