"""A move that is answered ahead of Flask meets the same checks, and gets the same reply."""

import json

import pytest
from flask import request_started

from game.hall.people import sessions
from game.web.guarding.overload import Gauge, Load
from game.web.push.courier import Courier
from tests.pool.players import TOUCH_NOTHING, start_game
from tests.visitor import TABLE

AIM = {"shot_id": 1, "dx": 1, "dy": 0}


@pytest.fixture
def game(ada, bo):
    return start_game(ada, bo)


@pytest.fixture
def shooter(game):
    game.shooter.do(TABLE + "aim", **AIM)
    return game.shooter


@pytest.fixture
def in_flask(app, shooter):
    requests = []
    with request_started.connected_to(lambda _: requests.append(1), app):
        yield requests


def shoot(player, query="", **headers):
    usual = {"X-CSRFToken": player.csrf, "Content-Type": "application/json", "Idempotency-Key": "first"}
    body = json.dumps({"shot_id": 1, **TOUCH_NOTHING})
    return player.request("POST", f"{TABLE}shoot{query}", body, usual | headers)


def test_both_ways_give_the_same_reply(shooter, in_flask):
    ahead = shoot(shooter)
    assert (ahead.status, ahead.json["phase"], in_flask) == (200, "rolling", [])
    again = shoot(shooter, "?through=flask")
    assert in_flask == [1]
    assert (again.content, list(again.headers)) == (ahead.content, list(ahead.headers))


@pytest.mark.parametrize(
    ("headers", "refusal"),
    [
        ({"X-CSRFToken": "another"}, (400, "csrf")),
        ({"Content-Type": "text/plain", "X-CSRFToken": ""}, (400, "csrf")),
        ({"Idempotency-Key": "with a space"}, (400, "bad_request")),
    ],
)
def test_other_headers_are_checked_anew(game, shooter, headers, refusal):
    assert shoot(shooter, **headers).refusal == refusal
    assert game.status["phase"] == "aim"


def test_a_token_serves_only_its_own_session(game, shooter):
    waiter = game.waiter
    waiter.csrf = shooter.csrf
    assert waiter.post(TABLE + "aim", **AIM).refusal == (400, "csrf")


def test_a_session_that_has_ended_moves_nothing(shooter, visitor):
    copy = visitor()
    copy.cookies, copy.csrf = dict(shooter.cookies), shooter.csrf
    shooter.do("/api/logout")
    assert shoot(copy).refusal == (400, "csrf")


def test_a_refusal_is_in_the_players_language(game, shooter):
    shooter.headers["Accept-Language"] = "de"
    reply = shooter.post(TABLE + "shoot", shot_id=7, **TOUCH_NOTHING)
    assert reply.refusal == (409, "stale_shot")
    assert "Stoß" in reply.json["message"]


@pytest.mark.parametrize("settings_given", [{"BANDE_LIMIT_ACTIONS": "8 per minute"}])
def test_each_move_counts_once_whether_or_not_it_is_refused(shooter, clock):
    clock.now += 61
    replies = [shooter.post(TABLE + "aim", **body) for body in [AIM, {}] * 5]
    assert [reply.status for reply in replies] == [200, 400] * 4 + [429] * 2
    assert replies[-1].headers["Retry-After"] == "60"


def test_a_strained_worker_drops_the_cue_and_takes_the_shot(shooter, monkeypatch):
    monkeypatch.setattr(Gauge, "load", Load.STRAINED)
    assert shooter.post(TABLE + "aim", **AIM).refusal == (503, "busy")
    assert shoot(shooter).status == 200


def test_an_address_that_has_stored_all_that_it_may_is_refused(shooter, hall):
    hall.counts.add(f"files/{sessions.DAY}/127.0.0.1", 10**9, sessions.DAY, hall.clock())
    assert shoot(shooter).refusal == (429, "stored_too_much")


def test_an_old_session_is_renewed(shooter, hall, clock):
    clock.jump(2 * sessions.DAY)
    assert "Set-Cookie" in shooter.post(TABLE + "aim", **AIM).headers
    assert sessions.find(hall, shooter.session_id).renewed == clock.now


def test_a_push_that_a_move_has_queued_is_sent_after_the_reply(shooter, in_flask, monkeypatch):
    sent = []
    monkeypatch.setattr(Courier, "errand", lambda _: lambda: sent.append(1))
    assert (shoot(shooter).status, sent, in_flask) == (200, [1], [])
