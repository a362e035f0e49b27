"""What has expired goes away, and what is in use never does."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace

from game.hall import chat, codes
from game.hall.money.audit import audit
from game.hall.people import sessions
from game.hall.people.sessions import Session
from game.hall.player import Player
from game.hall.upkeep import sweeper
from game.pool import tables
from game.store import Document, Unavailable
from game.store.disk import Disk
from tests import places
from tests.server import environment

INVITE = "/api/pool/invite"
PERISHABLE = "sessions", "codes", "chat", "pool/hosted", "pool/hosts", "_live", "_ratelimit"


def perishables(data):
    return {path for folder in PERISHABLE for path in (data / folder).rglob("*") if path.is_file()}


def before_the_next_write(monkeypatch, store, use):
    """Lets someone in between a transaction's reading and its commit."""
    commit, waiting = store.commit, [use]

    def overtaken(reads, writes):
        if writes and waiting:
            waiting.pop()()
        return commit(reads, writes)

    monkeypatch.setattr(store, "commit", overtaken)
    return waiting


def test_with_no_sweeper_visits_to_the_front_page_clear_everything_away(hall, ada, bo, visitor, data, clock):
    table = f"/api/pool/{ada.do(INVITE, table=1)['id']}/"
    bo.do(table + "sit")
    ada.do(table + "chat", text="hello")
    bo.do(table + "start_game")
    (draft := data / "1/.ledger.json.new").write_text("{")
    old = perishables(data)
    assert all(any(path.is_relative_to(data / folder) for path in old) for folder in PERISHABLE)

    for _ in range(3):  # The game is called off, its seats are freed, and then the table is idle.
        clock.now += sessions.ACCOUNT_LIFETIME
        visitor().get("/")

    assert old & perishables(data) == set()
    assert (draft.exists(), [path.name for path in (data / "_live").iterdir()]) == (False, ["pulse"])
    books = audit(hall)
    assert (books.balances, books.problems) == (2000, [])


def test_tidying_leaves_all_that_is_in_use(hall, ada, data):
    ada.do(f"/api/pool/{ada.do(INVITE, table=1)['id']}/chat", text="hello")
    hall.store.transact(lambda tx: codes.issue(tx, hall.rng, codes.Destination("chess", "7")))
    (data / ".htaccess").write_text("Require all denied")
    hall.counts.forget(hall.clock())  # Those of tries that were given back.
    files = set(data.rglob("*"))
    sweeper.tidy(hall)
    assert files <= set(data.rglob("*"))


def test_what_a_damaged_table_leaves_goes_only_once_the_table_has(hall, ada, data, clock):
    table_id = ada.do(INVITE, table=1)["id"]
    (data / tables.SHELF.document(table_id).key).write_text("{")
    sweeper.tidy(hall)
    assert len(hall.store.keys("codes") + hall.store.keys(tables.HOSTS)) == 2

    hall.store.transact(lambda tx: places.close(hall, tx, table_id))
    chat.post(hall, tables.SHELF.channel(table_id), Player(ada.uid, "ada"), "just too late", None)
    clock.now += sweeper.TIDY_SECONDS
    sweeper.tidy(hall)
    assert [key for folder in ("codes", "chat", tables.HOSTS) for key in hall.store.keys(folder)] == []


def test_a_session_that_is_renewed_as_it_is_being_removed_stays(hall, clock, monkeypatch):
    session = Session(renewed=clock.now)
    sessions.begin(hall, name := sessions.new_id(), session)
    clock.now += session.lifetime + 1
    renewed = replace(session, renewed=clock.now)
    waiting = before_the_next_write(monkeypatch, hall.store, lambda: sessions.update(hall, name, renewed))
    sessions.remove_expired(hall)
    assert (waiting, sessions.find(hall, name)) == ([], renewed)


def test_a_table_that_is_sat_at_as_it_is_being_removed_stays(hall, ada, bo, clock, monkeypatch):
    status = ada.do(INVITE, table=1)
    table = f"/api/pool/{status['id']}/"
    ada.do(table + "leave")
    clock.now += 600

    def sit_at_the_last_moment():
        with monkeypatch.context() as just_in_time:
            just_in_time.setattr("game.pool.pool.IDLE_SECONDS", 601)
            bo.do(table + "sit")

    waiting = before_the_next_write(monkeypatch, hall.store, sit_at_the_last_moment)
    sweeper.tidy(hall)
    assert (waiting, bo.status(table)["you"]) == ([], 0)
    assert codes.find(hall.store, status["invite"]["code"]).room == str(status["id"])


def test_the_draft_of_a_living_writer_is_left_to_it(hall, monkeypatch):
    document, rename, tidying = Document("note.json", int), Disk.rename, []
    with ThreadPoolExecutor(1) as thread:

        def rename_late(*arguments):
            tidying.append(thread.submit(hall.store.tidy))
            with pytest.raises(TimeoutError):
                tidying[0].result(timeout=0.1)
            rename(*arguments)

        monkeypatch.setattr(Disk, "rename", rename_late)
        hall.store.transact(lambda tx: tx.put(document, 7))
    assert (tidying[0].exception(), hall.store.get(document)) == (None, 7)


def test_no_hit_is_lost_to_the_clearing_of_the_count_before_it(hall):
    with ThreadPoolExecutor(4) as threads:
        for now in range(100):
            jobs = [threads.submit(hall.counts.forget, now)]
            jobs += [threads.submit(hall.counts.add, "key", 1, 1, now) for _ in range(3)]
            assert jobs[0].result() is None
            assert sorted(job.result().hits for job in jobs[1:]) == [1, 2, 3]


def test_a_chore_that_fails_holds_up_no_other(hall, ada, clock, monkeypatch, caplog):
    def fail():
        raise Unavailable("the disk is away")

    monkeypatch.setattr(hall.games[0], "sweep", fail)
    clock.now += sessions.ACCOUNT_LIFETIME + 1
    sweeper.tidy(hall)
    assert hall.store.keys("sessions") == []
    assert "the disk is away" in caplog.text


@pytest.mark.parametrize(
    ("lasts", "sweeps"), [(0, 2), (sweeper.SWEEP_SECONDS, 2), (sweeper.LEASE_SECONDS, 3)]
)
def test_a_second_worker_sweeps_only_when_the_first_is_done_or_given_up(
    hall, clock, monkeypatch, lasts, sweeps
):
    begun = []

    def sweep():
        begun.append(clock.now)
        if len(begun) == 1:
            clock.now += lasts
            sweeper.sweep_in_turn(hall)

    monkeypatch.setattr(hall.games[0], "sweep", sweep)
    sweeper.sweep_in_turn(hall)
    clock.now += sweeper.SWEEP_SECONDS
    for _ in range(2):
        sweeper.sweep_in_turn(hall)
    assert len(begun) == sweeps


COUNT_TURNS = """
from gevent import monkey
monkey.patch_all()
import gevent, time
from app import open_hall
from game.hall.money import audit
from game.hall.people import accounts, sessions
from game.hall.upkeep import sweeper
from game.store import pace
from game.web.config import from_environment

pace.TURN_SECONDS = -1
hall, turns = open_hall(from_environment(), lambda: {now}), []
gevent.spawn(lambda: [turns.append(time.sleep(1e-6)) for _ in iter(int, 1)])
others = lambda hall: accounts.logins(hall.store), lambda hall: hall.presence.forget(0)
for job in (sweeper.sweep, sessions.remove_expired, audit.audit, *others):
    turns.clear()
    job(hall)
    print(len(turns))
"""


def test_under_gevent_others_get_turns_during_a_long_job(visitor, data, clock):
    for number in range(4):
        visitor().register(f"player{number}").do(INVITE, table=1)
    command = [sys.executable, "-c", COUNT_TURNS.format(now=clock.now)]
    done = subprocess.run(command, env=environment(data), capture_output=True, text=True, check=True)
    assert [int(turns) >= 4 for turns in done.stdout.split()] == [True] * 5
