import math
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from msgspec import Struct, ValidationError

from game.store import Damaged, Document, StoreError, Unavailable
from game.store.files import FileStore
from game.store.locks import locked
from game.store.snapshot import Snapshot
from game.store.version import is_installed


class Note(Struct, frozen=True):
    text: str = ""
    weight: float = 0.0


A, B = Document("a.json", int), Document("deep/er/b.json", int)
NOTE = Document("note.json", Note)


@pytest.fixture
def store(data):
    store = FileStore(data)
    store.transact(lambda tx: (tx.put(A, 100), tx.put(B, 0)))
    return store


def move_one(tx):
    tx.put(A, tx.get(A) - 1)
    tx.put(B, tx.get(B) + 1)


def test_a_key_is_the_path_of_a_plain_json_file(store, data):
    assert (data / "deep/er/b.json").read_text() == "0\n"
    assert sorted(store.keys()) == ["a.json", "deep/er/b.json"]
    assert store.keys("deep") == ["deep/er/b.json"]
    assert store.keys("absent") == []


@pytest.mark.parametrize("key", ["../a", "/a", "a/../b", "a//b", ".hidden", "_locks/1", "a\n", "", "ä"])
def test_a_key_cannot_leave_the_documents(key):
    with pytest.raises(ValueError, match="not a document key"):
        Document(key, int)


def test_a_transaction_sees_its_own_writes_and_deletions(store):
    def change(tx):
        tx.put(A, 7)
        tx.delete(B)
        return tx.get(A), tx.get(B)

    assert store.transact(change) == (7, None)
    assert (store.get(A), store.get(B)) == (7, None)


def test_an_exception_writes_nothing(store):
    def change(tx):
        move_one(tx)
        raise KeyError

    with pytest.raises(KeyError):
        store.transact(change)
    assert (store.get(A), store.get(B)) == (100, 0)


@pytest.mark.parametrize(
    "bad", [Note(text=object()), Note(weight=math.nan), Note(text="\ud800"), Note(text=5)]
)
def test_a_failed_encode_keeps_every_previous_file(store, data, bad):
    store.transact(lambda tx: tx.put(NOTE, Note("kept")))
    before = (data / "note.json").read_bytes()
    with pytest.raises((TypeError, ValidationError, UnicodeEncodeError)):
        store.transact(lambda tx: (move_one(tx), tx.put(NOTE, bad)))
    assert (data / "note.json").read_bytes() == before
    assert store.get(A) == 100


@pytest.mark.parametrize("content", [b"", b'{"text":', b'{"text": 5}', b'{"text": "\xff"}', b"null"])
def test_a_file_that_does_not_parse_is_an_error_that_names_it(store, data, content):
    (data / "note.json").write_bytes(content)
    with pytest.raises(Damaged, match=r"note\.json"):
        store.get(NOTE)
    with pytest.raises(Damaged, match=r"note\.json"):
        store.transact(lambda tx: tx.put(NOTE, tx.get(NOTE) or Note()))
    assert (data / "note.json").read_bytes() == content


def test_many_rivals_for_one_document_run_twice_each_rather_than_after_every_commit(store):
    rivals, attempts = 12, []
    all_have_read = Barrier(rivals)

    def change(tx):
        move_one(tx)
        attempts.append(tx)
        if len(attempts) <= rivals:
            all_have_read.wait()

    with ThreadPoolExecutor(rivals) as pool:
        list(pool.map(store.transact, [change] * rivals))
    assert (store.get(B), len(attempts)) == (rivals, 2 * rivals - 1)


def test_a_transaction_runs_again_when_what_it_read_has_changed(store):
    seen = []

    def double(tx):
        seen.append(tx.get(A))
        if len(seen) == 1:
            store.transact(move_one)
        tx.put(A, 2 * seen[-1])

    store.transact(double)
    assert (seen, store.get(A)) == ([100, 99], 198)


def test_a_complaint_about_half_a_commit_is_not_passed_on(store):
    def total(tx):
        first = tx.get(A)
        if first == 100:
            store.transact(move_one)
        assert first + tx.get(B) == 100
        return first

    assert store.transact(total) == 99


def test_parallel_transactions_lose_no_update(store, data):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: FileStore(data).transact(move_one), range(60)))
    assert (store.get(A), store.get(B)) == (40, 60)


def test_a_reader_notices_every_quick_rewrite_of_the_same_size(store, data):
    reader = FileStore(data)
    for value in range(100, 200):
        store.transact(lambda tx, value=value: tx.put(A, value))
        assert reader.get(A) == value


def test_a_cut_holds_each_transaction_wholly_or_not_at_all(store):
    seen = []

    def wanted(key):
        seen.append(key)
        if len(seen) == 2:
            store.transact(move_one)
        return True

    snapshot = Snapshot(store, wanted)
    assert (snapshot.get(A), snapshot.get(B)) == (99, 1)


def test_a_lock_that_is_not_released_is_an_error_not_a_hang(tmp_path):
    path = str(tmp_path / "lock")
    with locked(path), pytest.raises(Unavailable, match="stayed locked"), locked(path, timeout=0):
        pass


def test_a_newer_format_is_refused(store, data):
    assert not is_installed(store)
    (data / "format.json").write_text('{"format": 3}')
    with pytest.raises(StoreError, match="format 3"):
        is_installed(store)
