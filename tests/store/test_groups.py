"""On files, the commits of several keys that wait together share one commit of the journal."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from game.store import Damaged, Unavailable, files
from game.store.disk import Disk
from game.store.files import FileStore
from tests.server import wait_for


class SlowDisk(Disk):
    def __init__(self):
        super().__init__()
        self.reached, self.go_on, self.writes = Event(), Event(), 0

    def write(self, contents):
        self.writes += 1
        self.reached.set()
        self.go_on.wait()
        super().write(contents)


@pytest.fixture
def behind_another(data):
    """Commits these while an earlier commit is on the disk. Gives the store, the disk and their futures."""
    disk = SlowDisk()
    store = FileStore(data, disk)

    def commit(*changes, meanwhile=lambda: None):
        with ThreadPoolExecutor(len(changes) + 1) as pool:
            pool.submit(store.commit, {}, {"pot": b"0", "other": b""})
            disk.reached.wait()
            futures = []
            for change in changes:
                futures.append(pool.submit(store.commit, *change))
                wait_for(lambda: store.backlog() == len(futures), "the commit to wait")
            meanwhile()
            disk.go_on.set()
        return store, disk, futures

    return commit


def test_each_in_a_group_is_checked_against_those_before_it(behind_another, data):
    (data / "folder").mkdir()
    store, disk, (first, rival, damaged, last) = behind_another(
        ({"pot": b"0"}, {"pot": b"1", "a": b"a"}),
        ({"pot": b"0"}, {"pot": b"2", "b": b"b"}),
        ({"folder": None}, {"c": b"c", "d": b"d"}),
        ({"pot": b"1"}, {"pot": b"3", "a": None}),
    )
    assert [one.result() for one in (first, rival, last)] == [True, False, True]
    assert isinstance(damaged.exception(), Damaged)
    assert {key: store.read(key) for key in store.keys()} == {"pot": b"3", "other": b""}  # noqa: SIM118
    assert (disk.writes, store.backlog()) == (2, 0)


def test_nothing_is_written_for_a_browser_that_has_given_up(behind_another, monkeypatch):
    store, _, [late] = behind_another(
        ({}, {"a": b"", "b": b""}), meanwhile=lambda: monkeypatch.setattr(files, "QUEUE_SECONDS", 0)
    )
    assert isinstance(late.exception(), Unavailable)
    assert store.read("a") is None


def test_a_document_that_changes_its_key_is_never_missing(data):
    found = []

    class Watched(Disk):
        def remove(self, path):
            super().remove(path)
            found.append(store.read("old") or store.read("new"))

    store = FileStore(data, Watched())
    store.commit({}, {"old": b"1"})
    store.commit({}, {"old": None, "new": b"1"})
    assert set(found) == {b"1"}
