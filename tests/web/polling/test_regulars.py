"""A worker does not read the same poll twice. All that could change its reply must still be noticed."""

import json
from wsgiref.util import setup_testing_defaults

import pytest

from game.hall.live import allowance, online
from game.tournaments.tournaments import Tournaments
from game.web.polling import gate
from game.web.polling.recent import TRUSTED_SECONDS
from game.web.polling.regulars import Hold, Regulars
from tests.pool.players import TOUCH_NOTHING, start_game
from tests.visitor import TABLE


class Impatient:
    """Stands in for the watcher, whose waiting needs gevent."""

    def end_of(self, _):
        return 0.0

    def hold(self, _tones, look, *_):
        return look()

    def note_end(self, _):
        pass

    def park(self, *_):
        raise AssertionError("only a connection parks a poll")


@pytest.fixture(autouse=True, params=["held", "on shared hosting"])
def is_held(request, monkeypatch):
    if request.param == "held":
        monkeypatch.setattr(gate, "cooperative", lambda: True)
        monkeypatch.setattr(gate, "_watcher", lambda *_: Impatient())
    return request.param == "held"


@pytest.fixture
def read_in_full(monkeypatch):
    read, real = [], gate.PollGate._read

    def count(*given):
        read.extend([1] * (given[-1].since is not None))
        return real(*given)

    monkeypatch.setattr(gate.PollGate, "_read", count)
    return read


@pytest.fixture
def poll(app, hall, monkeypatch, is_held):
    store, fixed = hall.store, {}
    if is_held:  # Every ring is heard at once.
        monkeypatch.setattr(store.ear, "is_open", True)
        monkeypatch.setattr(
            store.bell, "ring", lambda topics: store.ear.note([*map(store.bell.tone, topics)])
        )
    setup_testing_defaults(fixed)
    regulars = Regulars(app, fixed)

    def ask(visitor, version, feed=TABLE):
        cookie = "; ".join(map("=".join, visitor.cookies.items()))
        line = f"GET {feed}get_status?since={version}&wait=1.2&hints=1 HTTP/1.1"
        received = f"{line}\r\nHost: localhost\r\nCookie: {cookie}\r\n\r\n".encode()
        packet = regulars.answer(received, ("localhost", 80), "127.0.0.1")
        if isinstance(packet, Hold):
            packet = packet.finish(False)
        head, _, content = packet.decode().partition("\r\n\r\n")
        return json.loads(content) | {"headers": dict(one.split(": ", 1) for one in head.split("\r\n")[1:])}

    return ask


@pytest.fixture
def game(poll, ada, bo, clock):
    game = start_game(ada, bo)
    clock.now += 1
    for player in (ada, bo):
        poll(player, player.status()["version"])
    return game


def test_they_keep_their_seats_and_hear_of_shots_chat_and_deadlines(poll, game, ada, bo, clock, read_in_full):
    version = game.play(**TOUCH_NOTHING)["version"]
    assert poll(bo, version - 2)["shots"] == 1
    ada.do(TABLE + "chat", text="Hello")
    live = poll(bo, version)["live"]
    assert list(live) == ["chat"]
    assert read_in_full == []
    began = clock.now
    while (replies := [poll(player, version) for player in (ada, bo)])[0].get("unchanged"):
        assert [reply["live"] for reply in replies] == [live] * 2
        clock.now += 1
    assert replies[0]["foul"]["reason"] == "time"
    assert began + 30 <= clock.now <= began + 32
    assert 1 <= len(read_in_full) <= 4


def test_they_stay_online_and_are_read_in_full_once_a_minute(poll, game, ada, bo, hall, clock, read_in_full):
    version = game.shoot(**TOUCH_NOTHING)["version"]
    for _ in range(2 * TRUSTED_SECONDS // 4 + 1):
        clock.now += 4
        assert all(poll(player, version)["unchanged"] for player in (ada, bo))
        assert clock.now - hall.presence.last_seen(online.PLACE, ada.uid) < online.GONE_SECONDS / 2
    assert len(read_in_full) == 4


def test_an_opponent_who_falls_silent_shows(poll, game, ada, clock):
    version, seen = game.status["version"], []
    for _ in range(3):
        clock.now += 2
        seen.append("live" in poll(ada, version))
    assert seen == [False, False, True]


def test_a_logout_elsewhere_ends_their_heartbeats(poll, game, ada, visitor, hall, clock):
    version, copy, uid = game.status["version"], visitor(), ada.uid
    copy.cookies = dict(ada.cookies)
    ada.do("/api/logout")
    heard = hall.presence.last_seen("pool-1", uid)
    clock.now += 1
    poll(copy, version)
    assert hall.presence.last_seen("pool-1", uid) == heard


def test_a_player_who_joins_a_crowd_is_not_trusted_with_an_older_hint(
    poll, game, ada, hall, monkeypatch, read_in_full
):
    version = game.status["version"]
    monkeypatch.setattr(hall.game(Tournaments), "crowd_keys", lambda _: ["a/crowd.json"])
    ada.do("/api/rooms", game="chess")
    for _ in range(3):
        poll(ada, version)
    assert len(read_in_full) == 3


@pytest.mark.parametrize("header", ["Bande-News", "Bande-Downtime"])
def test_news_and_an_outage_change_the_hints(poll, game, ada, clock, header):
    version = game.status["version"]
    before = poll(ada, version)["headers"][header]
    if header == "Bande-News":
        ada.do("/api/rooms", game="chess")
    else:
        clock.jump(10)
    assert poll(ada, version)["headers"][header] != before


def test_a_spectator_whose_address_has_stored_too_much_leaves_no_file(poll, game, visitor, hall, monkeypatch):
    watcher, version = visitor().register("cy"), game.status["version"]
    monkeypatch.setattr(allowance, "NEWCOMERS_SHARE", 0.000001)
    for _ in range(3):
        assert poll(watcher, version)["unchanged"]
    assert not hall.presence.last_seen("pool-1", watcher.uid)


def test_a_poll_of_ones_own_feed_listens_for_a_game_that_began_since_the_first(
    poll, ada, bo, hall, clock, monkeypatch, is_held, read_in_full
):
    def version():
        return ada.status("/api/me/")["version"]

    heard = []
    monkeypatch.setattr(Impatient, "hold", lambda _, tones, look, *__: heard.append(tones) or look())
    clock.now += 1
    before = version()
    assert poll(ada, before, "/api/me/")["unchanged"]
    start_game(ada, bo)
    news = poll(ada, before, "/api/me/")
    assert (news["version"], [game["title"] for game in news["games"]]) == (version(), ["8-ball"])
    assert len(read_in_full) == 1
    assert [hall.store.bell.tone("pool/tables/1.json") in tones for tones in heard] == [False, True] * is_held
