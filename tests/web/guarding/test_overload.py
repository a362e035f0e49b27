"""Slow work and too many players hold up nobody who is in a game."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.hall.people import passwords
from game.hall.refusal import Refusal
from game.matches import computer
from game.web.guarding.overload import FULL_BACKLOG, LEAST_HELD, RECOVERY_SECONDS, Gauge, Load
from tests.pool.players import TOUCH_NOTHING, start_game
from tests.server import wait_for
from tests.visitor import PASSWORD, TABLE
from tests.web.guarding.stalling import Stall, one_worker


def lagging(seconds, held=LEAST_HELD, polls=3000, now=lambda: 0.0):
    gauge = Gauge(capacity=1000, backlog=lambda: 0, now=now)
    gauge.held = held
    for _ in range(polls):
        gauge.note_lag(seconds)
    return gauge


def test_the_load_follows_how_late_held_polls_end():
    assert [lagging(seconds).load for seconds in (0.002, 0.025, 0.1)] == list(Load)


def test_a_dip_in_the_lag_lets_nobody_in_until_it_has_lasted(clock):
    gauge = lagging(0.1, now=clock)
    for _ in range(3000):
        gauge.note_lag(0)
    clock.now += RECOVERY_SECONDS - 1
    assert gauge.load == Load.FULL
    clock.now += 1
    assert gauge.load == Load.EASY


def test_neither_one_stall_nor_a_slow_machine_with_few_players_is_overload():
    assert lagging(5, polls=20).load == Load.EASY
    assert lagging(0.3, held=900, polls=900 // 4).load < Load.FULL
    assert lagging(5, held=LEAST_HELD - 1).load == Load.EASY


def test_a_full_worker_turns_newcomers_away_while_a_game_goes_on(tmp_path):
    with one_worker(tmp_path, BANDE_CAPACITY="1") as server, ThreadPoolExecutor(1) as pool:
        game = start_game(server.visitor().register("ada"), server.visitor().register("bo"))
        newcomer, status, waiter = server.visitor(), game.status, game.waiter
        newcomer.session()
        held = pool.submit(waiter.get, f"{TABLE}get_status?since={status['version']}&wait=3")

        def refused():
            reply = newcomer.post("/api/login", login="ada", password="not hers")
            return reply.status == 503 and reply

        turned_away = wait_for(refused, "the poll to be held")
        assert (turned_away.json["error"], turned_away.headers["Retry-After"]) == ("busy", "10")
        game.shoot(**TOUCH_NOTHING)
        assert held.result().json["phase"] == "rolling"
        assert newcomer.log_in("ada").status == 200


@pytest.mark.parametrize("work", ["fsync", "bcrypt", "thinking"])
def test_a_worker_answers_polls_while_slow_work_is_under_way(tmp_path, work):
    stall = Stall(tmp_path, work)
    with one_worker(tmp_path) as server, ThreadPoolExecutor(1) as pool:
        ada, bo = server.visitor().register("ada"), server.visitor().register("bo")
        table = f"/api/pool/{ada.do('/api/pool/computer', level=3)['id']}/"
        server.arrange(table_id=int(table.split("/")[3]), turn=1 if work == "thinking" else 0)
        slow_request = {
            "fsync": lambda: ada.post(TABLE + "sit"),
            "bcrypt": lambda: ada.post("/api/login", login="ada", password=PASSWORD),
            "thinking": lambda: ada.get(table + "get_status"),
        }[work]
        with stall:
            slow = pool.submit(slow_request)
            wait_for(stall.reached, "the work to begin")
            version = bo.status()["version"]
            assert bo.get(f"{TABLE}get_status?since={version}&wait=0.05").json["unchanged"]
            assert not slow.done()
        assert slow.result().status == 200


def test_a_disk_that_is_behind_turns_newcomers_away_and_loses_nobody_who_was_let_in(tmp_path):
    stall, crowd = Stall(tmp_path, "fsync"), FULL_BACKLOG + 1
    with one_worker(tmp_path) as server, ThreadPoolExecutor(crowd) as pool:
        newcomer, *hosts = (server.visitor().register(f"player{n}") for n in range(crowd + 1))
        with stall:
            invitations = [pool.submit(host.post, "/api/pool/invite", table=1) for host in hosts]
            wait_for(lambda: newcomer.post("/api/pool/invite").refusal == (503, "busy"), "the queue to fill")
        assert {invitation.result().status for invitation in invitations} == {200}


def test_a_full_queue_for_hashing_refuses_at_once(monkeypatch):
    monkeypatch.setattr(passwords, "_places_in_queue", places := threading.BoundedSemaphore(1))
    hashed = passwords.hash_new(PASSWORD, 4)
    with places, pytest.raises(Refusal, match="busy"):
        passwords.matches(PASSWORD, hashed)
    assert passwords.matches(PASSWORD, hashed)


def test_a_password_that_has_waited_too_long_is_refused_and_frees_its_place(monkeypatch):
    monkeypatch.setattr(passwords, "_places_in_queue", threading.BoundedSemaphore(1))
    monkeypatch.setattr(passwords, "WAIT_SECONDS", 0)
    hashed = passwords.hash_new(PASSWORD, 4)
    with passwords._hashing, pytest.raises(Refusal, match="busy"):
        passwords.matches(PASSWORD, hashed)
    assert passwords.matches(PASSWORD, hashed)


def test_a_worker_thinks_about_one_position_at_a_time_and_not_where_another_does(hall, monkeypatch):
    monkeypatch.setattr(computer, "QUEUE_SECONDS", 0)
    assert computer.think(hall, "a", lambda *_: [computer.think(hall, "b", lambda *_: "b")]) == [None]
    hall.counts.add("think/a", 1, computer.CLAIM_SECONDS, hall.clock())
    assert computer.think(hall, "a", lambda *_: "again") is None
    assert computer.think(hall, "b", lambda *_: "b") == "b"
