"""A commit is stopped at each of its disk calls in turn."""

import errno
import itertools

import pytest

from game.store import Document, Unavailable
from game.store.disk import Disk
from game.store.files import FileStore

A, B, NEW, OLD = (Document(key, int) for key in ("1/a.json", "2/b.json", "3/new.json", "1/old.json"))
BEFORE, AFTER = (10, 0, None, 1), (9, 1, 5, None)


class Killed(BaseException):
    pass


class FailingDisk(Disk):
    """Fails from the Nth call that changes anything."""

    calls_left = float("inf")
    failure = Killed()

    def __getattribute__(self, name):
        if name in ("write", "rename", "remove", "make_folder", "sync_folders"):
            self.calls_left -= 1
            if self.calls_left < 0:
                raise self.failure
        return super().__getattribute__(name)


def transfer(tx):
    tx.put(A, tx.get(A) - 1)
    tx.put(B, tx.get(B) + 1)
    tx.put(NEW, 5)
    tx.delete(OLD)


def state(store):
    return store.transact(lambda tx: tuple(tx.get(document) for document in (A, B, NEW, OLD)))


def interrupted_stores(tmp_path, failure):
    """For every N, a store that was already open when another process failed at its Nth call."""
    for calls in itertools.count():
        survivor, disk = FileStore(tmp_path / str(calls)), FailingDisk()
        survivor.transact(lambda tx: (tx.put(A, 10), tx.put(B, 0), tx.put(OLD, 1)))
        victim = FileStore(tmp_path / str(calls), disk)
        disk.calls_left, disk.failure = calls, failure
        try:
            victim.transact(transfer)
        except (Killed, Unavailable):
            yield survivor
        else:
            return


@pytest.mark.parametrize("failure", [Killed(), OSError(errno.ENOSPC, "No space left on device")])
def test_an_interrupted_commit_happens_wholly_or_not_at_all(tmp_path, failure):
    assert {state(store) for store in interrupted_stores(tmp_path, failure)} == {BEFORE, AFTER}


def test_a_write_of_one_key_first_finishes_the_journal_that_names_it(tmp_path):
    totals = []
    for store in interrupted_stores(tmp_path, Killed()):
        store.transact(lambda tx: tx.put(B, tx.get(B) + 100))
        totals.append(sum(state(store)[:2]))
    assert set(totals) == {110}


def test_recovery_shows_lock_free_readers_a_whole_commit(tmp_path):
    seen = set()
    for store in interrupted_stores(tmp_path, OSError(errno.EIO, "Input/output error")):
        store.recover()
        seen.add(tuple(store.get(document) for document in (A, B, NEW, OLD)))
    assert seen == {BEFORE, AFTER}
