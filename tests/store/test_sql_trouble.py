"""Databases that go down, lose a reply or keep a commit waiting."""

import subprocess
import sys
from contextlib import closing

import pytest
from sqlalchemy import func, select

from game.hall.live import sql
from game.store import Document, Unavailable
from game.store.bell import FileBell
from game.store.database_url import parse
from game.store.sql.database import Database
from game.store.sql.store import LOCKS, SqlStore
from tests.store.cable import cable_to
from tests.store.ringing import listening, next_tones

COINS = Document("coins.json", int)

on_servers = pytest.mark.parametrize("back_end", ["postgres", "mariadb"])
on_databases = pytest.mark.parametrize("back_end", ["sqlite", "postgres", "mariadb"])

POLL_BESIDE_WAITING_COMMITS = """
from gevent import monkey; monkey.patch_all()
import gevent, sys
from game.hall.live import sql
from game.store.database_url import parse

store, presence, _ = sql.connect(parse(sys.argv[1]))
print("connected", flush=True)
input()
commits = [gevent.spawn(store.commit, {}, {str(number): b""}) for number in range(20)]
for _ in range(20):
    gevent.sleep(0.01)
    presence.beat("lobby", "1", 1.0)
    store.stamp("0")
print("finished:", sum(commit.ready() for commit in commits), flush=True)
print("written:", sum(commit.get() for commit in commits))
"""


@pytest.fixture
def database_server(back_end, request):
    return request.getfixturevalue(back_end)


def add_one(tx):
    tx.put(COINS, (tx.get(COINS) or 0) + 1)


@on_servers
def test_an_outage_is_unavailable_and_then_everything_goes_on(worker, database_server):
    busy, idle = worker(), worker()
    idle.store.transact(add_one)
    busy.presence.beat("lobby", "1", 5.0)
    busy.store.transact(add_one)
    with closing(listening(idle.store.bell)) as rings:
        with database_server.down():
            for attempt in (
                lambda: busy.store.get(COINS),
                lambda: busy.store.commit({}, {COINS.key: None}),
                lambda: list(busy.store.cut(bool)),
                lambda: busy.presence.last_seen("lobby", "1"),
                lambda: busy.counts.add("login", 1, 1, 0),
            ):
                with pytest.raises(Unavailable, match="cannot use the database"):
                    attempt()
            busy.presence.beat("lobby", "1", 6.0)
            busy.store.bell.ring(["unheard"])

        # The idle worker's pools still hold dead connections.
        assert idle.store.commit({COINS.key: b"2\n"}, {COINS.key: b"3\n"})
        assert (idle.store.get(COINS), busy.presence.last_seen("lobby", "1")) == (3, 5.0)
        assert next_tones(rings) is None
        busy.store.transact(add_one)
        assert next_tones(rings) == {idle.store.bell.tone(COINS.key)}


@on_servers
@pytest.mark.parametrize(("lost", "coins"), [(b"COMMIT", 2), (b"INSERT", 1)])
def test_a_commit_whose_reply_is_lost_is_never_made_twice(url, database_server, tmp_path, lost, coins):
    with cable_to(database_server.port) as cable:
        relayed = parse(url.replace(f":{database_server.port}/", f":{cable.port}/"))
        store = SqlStore(Database(relayed), FileBell(str(tmp_path / "bell")))
        store.transact(add_one)
        cable.loses_reply_to = lost
        with pytest.raises(Unavailable):
            store.transact(add_one)
        assert store.get(COINS) == coins
        store.transact(add_one)
        assert store.get(COINS) == coins + 1


@pytest.mark.parametrize("back_end", ["postgres"])
def test_nor_is_one_that_postgresql_makes_in_one_call(url, database_server):
    with cable_to(database_server.port) as cable:
        store, _, _ = sql.connect(parse(url.replace(f":{database_server.port}/", f":{cable.port}/")))
        cable.loses_reply_to = b"CALL"
        with pytest.raises(Unavailable):
            store.transact(add_one)
        assert store.get(COINS) == 1


@on_databases
def test_commits_that_wait_hold_up_no_poll_under_gevent(worker, url):
    worker()

    def hold_every_lock(connection):
        connection.execute(select(LOCKS).with_for_update()).all()
        child.stdin.write("go\n")
        child.stdin.flush()
        return child.stdout.readline()

    command = [sys.executable, "-c", POLL_BESIDE_WAITING_COMMITS, url]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as child:
        child.stdout.readline()
        assert Database(parse(url)).transact(hold_every_lock) == "finished: 0\n"
        assert child.stdout.read() == "written: 20\n"


@on_databases
def test_a_commit_is_refused_rather_than_made_without_its_locks(worker, url):
    store = worker().store
    Database(parse(url)).run(LOCKS.delete())
    with pytest.raises(Unavailable, match="restart the hall"):
        store.transact(add_one)
    worker()
    store.transact(add_one)
    assert store.get(COINS) == 1


def test_mariadb_takes_a_password_beyond_ascii(mariadb):
    mariadb.execute("CREATE USER umlaut@'127.0.0.1' IDENTIFIED BY 'süß €'")
    database = Database(parse(f"mariadb://umlaut:süß €@127.0.0.1:{mariadb.port}/information_schema"))
    assert database.run(select(func.current_user())) == [("umlaut@127.0.0.1",)]


@pytest.mark.parametrize("back_end", ["mariadb"])
@pytest.mark.parametrize("option", ["charset=none", "compress=1", "unheard_of=1"])
def test_an_option_that_the_driver_does_not_take_is_one_line(url, option):
    with pytest.raises(Unavailable, match="cannot use the database"):
        Database(parse(f"{url}?{option}"))
