"""What a listening worker keeps in memory, and how that is kept true."""

import os
from array import array
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import Engine, event

from app import create_app
from game.hall.live.presence import PULSE_PLACE, Beat
from game.store import Document, bell
from game.store.sql.postgres import bell as postgres_bell
from game.store.sql.postgres import procedure
from game.store.sql.postgres.store import CHORES_A_CHECK
from game.store.sql.store import DOCUMENTS
from game.web.config import from_environment
from tests.pool.players import TOUCH_NOTHING, start_game
from tests.server import environment, wait_for
from tests.store.ringing import listening, next_tones
from tests.visitor import TABLE, Visitor, through_app

COINS = Document("coins.json", int)
NOW = 1_800_000_000.25

on_postgres = pytest.mark.parametrize("back_end", ["postgres"])


@pytest.fixture(autouse=True)
def no_chores(monkeypatch):
    """The tests do them."""
    monkeypatch.setattr(postgres_bell.NotifyBell, "_do_chores", lambda *_: None)


@contextmanager
def heard(store):
    """Its line is open, but looked at only by `catch_up`."""
    with closing(listening(store.bell)) as rings:
        store.bell.ring(["a second topic"])
        next_tones(rings)
        yield


@contextmanager
def statements():
    made = []

    def note(_connection, _cursor, statement, *_):
        made.append(statement)

    event.listen(Engine, "before_cursor_execute", note)
    yield made
    event.remove(Engine, "before_cursor_execute", note)


def put(store, value):
    store.transact(lambda tx: tx.put(COINS, value))


@on_postgres
def test_an_unchanged_poll_makes_no_query_and_flask_sees_every_earlier_commit(data, url, clock):
    config = from_environment(environment(data, BANDE_DATABASE_URL=url))
    here, there = (create_app(config, clock=clock) for _ in range(2))
    ada, bo = Visitor(through_app(here)).register("ada"), Visitor(through_app(there)).register("bo")
    store = here.extensions["hall"].store
    with heard(store):
        game = start_game(ada, bo)
        poll = f"{TABLE}get_status?since={ada.status()['version']}&hints=1"
        ada.get(poll)
        with statements() as made:
            assert [ada.get(poll).json["unchanged"] for _ in range(3)] == [True] * 3
        assert made == []
        version = game.play(**TOUCH_NOTHING)["version"]
        assert ada.status()["version"] == version
        elsewhere = Visitor(through_app(there))
        elsewhere.cookies, elsewhere.csrf = dict(ada.cookies), ada.csrf
        elsewhere.do("/api/logout")
        assert ada.status()["you"] is None


@on_postgres
def test_a_poll_that_is_ahead_of_its_worker_is_not_taken_back(data, url, clock):
    config = from_environment(environment(data, BANDE_DATABASE_URL=url))
    here, there = (create_app(config, clock=clock) for _ in range(2))
    watcher, bo = Visitor(through_app(here)), Visitor(through_app(there)).register("bo")
    with heard(here.extensions["hall"].store):
        watcher.status()
        version = bo.do(TABLE + "sit")["version"]
        assert watcher.get(f"{TABLE}get_status?since={version}").json["version"] == version


@on_postgres
def test_whoever_reads_during_a_commit_is_rung_for_again(worker, monkeypatch):
    store, commit, rung = worker().store, procedure.commit, []
    with heard(store):
        put(store, 1)
        monkeypatch.setattr(procedure, "commit", lambda *given: store.get(COINS) == 1 and commit(*given))
        monkeypatch.setattr(store.bell, "ring", rung.extend)
        put(store, 2)
        assert (rung, store.get(COINS)) == ([COINS.key], 2)


@on_postgres
def test_a_copy_that_is_behind_spoils_no_commit_and_is_mended_without_a_ring(worker):
    here, there = worker().store, worker().store
    with heard(here):
        put(here, 1)
        put(there, 5)
        assert here.get(COINS) == 1
        here.transact(lambda tx: tx.put(COINS, tx.get(COINS) + 1))
        here.catch_up()
        assert (here.get(COINS), there.get(COINS)) == (6, 6)

        there._database.run(DOCUMENTS.update().values(content=b"7", stamp=7))
        here.catch_up()
        assert here.get(COINS) == 6
        for _ in range(CHORES_A_CHECK):
            here.do_chores()
        assert here.get(COINS) == 7
    put(there, 8)
    assert here.get(COINS) == 8


@on_postgres
def test_an_arrival_is_written_at_once_and_routine_heartbeats_together(worker):
    here, there, plain = worker(), worker(), worker().presence
    plain.beat("lobby", "before", NOW)
    with heard(here.store), heard(there.store):
        crowd = [(f"pool-{number}", str(number)) for number in range(400)]
        for seconds in (0, 1):
            for place, uid in (crowd[0], (PULSE_PLACE, "pulse")):
                here.presence.beat(place, uid, NOW + seconds)
        assert (plain.last_seen(*crowd[0]), plain.last_seen(PULSE_PLACE, "pulse")) == (NOW, NOW + 1)
        for place, uid in crowd:
            here.presence.beat(place, uid, NOW + 2)
        for place, uid in crowd:
            here.presence.beat(place, uid, NOW + 3)
        with statements() as made:
            here.presence.do_chores()
        assert 1 < len(made) < 5
        here.presence.leave_note("pool-1", b"\xff")
        there.store.catch_up()
        assert there.presence.since(0) == plain.since(0)
        assert there.presence.since(NOW + 2, "pool-7") == [Beat(NOW + 3, "pool-7", "7")]
        assert there.presence.note("pool-1") == b"\xff"
        plain.forget(NOW + 4)
        there.store.catch_up()
        assert (there.presence.since(0), there.presence.note("pool-1")) == ([], b"")


@pytest.mark.parametrize("back_end", ["files"])
def test_the_bells_file_stays_small_and_no_ring_is_lost_with_it(worker, data, monkeypatch):
    monkeypatch.setattr(bell, "MOST_BYTES", 10)
    store = worker().store
    with closing(listening(store.bell)) as rings:
        for topic in "abcdefgh":
            store.bell.ring([topic])
            assert next_tones(rings) == {store.bell.tone(topic)}
            assert sum(file.stat().st_size for file in data.glob("_locks/bell")) <= 10


@pytest.mark.parametrize("back_end", ["files"])
def test_a_ring_into_a_file_that_has_just_been_left_is_made_again(worker, data, monkeypatch):
    store, write = worker().store, os.write

    def late(descriptor, tones):
        monkeypatch.undo()
        (data / "_locks/bell").unlink()
        return write(descriptor, tones)

    monkeypatch.setattr(os, "write", late)
    store.bell.ring(["shot"])
    assert list(array("I", (data / "_locks/bell").read_bytes())) == [store.bell.tone("shot")]


def test_a_listening_worker_gives_a_new_hint_as_soon_as_there_is_news(app, hall, ada, bo):
    heard_tones = []
    hall.store.ear.open(heard_tones.append)

    def hint():
        return ada.get(f"{TABLE}get_status?since=1&hints=1").headers["Bande-News"]

    before = hint()
    bo.do(TABLE + "sit")
    wait_for(lambda: heard_tones, "the ring")
    assert hint() == before
    ada.do("/api/rooms", game="chess")
    wait_for(lambda: hint() != before, "the hint")


def test_a_document_can_be_read_as_two_types(worker):
    store = worker().store
    put(store, 3)
    assert (store.get(Document(COINS.key, bytes)), store.get(COINS)) == (b"3\n", 3)
