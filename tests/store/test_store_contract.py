"""What every back end promises of its documents."""

import random
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from game.store import Damaged, Document
from game.store.snapshot import Snapshot

A, B = Document("a.json", int), Document("deep/er/b.json", int)


@pytest.fixture
def store(worker):
    store = worker().store
    store.transact(lambda tx: (tx.put(A, 100), tx.put(B, 0)))
    return store


def move_one(tx, source=A, target=B):
    tx.put(source, tx.get(source) - 1)
    tx.put(target, tx.get(target) + 1)


def test_contents_come_back_byte_for_byte(store, worker):
    contents = {"empty": b"", "binary": bytes(range(256)), "quotes": b"'; --\\%s", "large": b"x" * 2**20}
    assert store.commit({}, contents)
    other = worker().store
    assert {key: other.read(key) for key in contents} == contents
    assert (other.read("absent"), other.stamp("absent")) == (None, None)
    with pytest.raises(Damaged, match="binary"):
        other.get(Document("binary", int))


def test_keys_are_exact_and_a_folder_holds_only_its_own(store):
    keys = ["a_b/1", "a_b/c/2", "A_B/1", "axb/1", "a_b-c/1", "a_b.json", "a_b0", "a_bc/1", "A.json"]
    store.commit({}, {key: key.encode() for key in keys})
    assert sorted(store.keys()) == sorted([*keys, A.key, B.key])
    assert sorted(store.keys("a_b")) == ["a_b/1", "a_b/c/2"]
    assert store.keys("absent") == []
    assert [store.read(key) for key in keys] == [key.encode() for key in keys]


def test_a_commit_writes_nothing_unless_every_read_still_holds(store):
    for stale in ({A.key: b"99\n"}, {A.key: None}, {"absent": b""}):
        assert not store.commit({B.key: b"0\n", **stale}, {})
        assert not store.commit({B.key: b"0\n", **stale}, {B.key: None, "new": b""})
    assert sorted(store.keys()) == [A.key, B.key]
    assert store.commit({B.key: b"0\n", "absent": None}, {})
    assert store.commit({B.key: b"0\n", "new": None}, {B.key: None, "new": b"", "absent": None})
    assert sorted(store.keys()) == [A.key, "new"]


def test_a_transaction_may_be_larger_than_one_query(store, monkeypatch):
    monkeypatch.setattr("game.store.sql.store.KEYS_PER_QUERY", 7)
    contents = {f"many/{number}": b"%d" % number for number in range(20)}
    assert store.commit(dict.fromkeys(contents), contents)
    assert store.commit(contents, {})
    assert not store.commit({**contents, "many/9": b"other"}, {})
    assert dict(store.cut(lambda key: key.startswith("many/"))) == contents


def test_a_stamp_changes_with_every_write_even_across_a_deletion(store, worker):
    reader = worker().store
    for value in range(101, 121):
        before, untouched = reader.stamp(A.key), reader.stamp(B.key)
        if value % 2:
            store.transact(lambda tx: tx.delete(A))
        store.transact(lambda tx, value=value: tx.put(A, value))
        assert reader.stamp(A.key) != before
        assert (reader.get(A), reader.stamp(B.key)) == (value, untouched)


def test_transfers_in_every_direction_neither_deadlock_nor_lose_a_coin(store, worker):
    purses = [Document(f"purse/{number}", int) for number in range(4)]
    store.transact(lambda tx: [tx.put(purse, 0) for purse in purses])
    chance = random.Random(5)
    transfers = [chance.sample(purses, 2) for _ in range(40)]

    def carry_out(share):
        own = worker().store
        for pair in share:
            own.transact(lambda tx, pair=pair: move_one(tx, *pair))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(carry_out, [transfers[start::4] for start in range(4)]))
    expected = [sum((to == purse) - (of == purse) for of, to in transfers) for purse in purses]
    assert [store.get(purse) for purse in purses] == expected


def test_of_two_commits_that_each_need_the_other_absent_exactly_one_wins(store, worker):
    stores, together = [store, worker().store], Barrier(2)

    def claim(side, attempt):
        together.wait()
        return stores[side].commit({f"{attempt}/{1 - side}": None}, {f"{attempt}/{side}": b""})

    with ThreadPoolExecutor(2) as pool:
        for attempt in range(25):
            assert sorted(pool.map(claim, (0, 1), (attempt, attempt))) == [False, True]


def test_a_cut_holds_each_transaction_wholly_or_not_at_all(store):
    seen = []

    def wanted(key):
        seen.append(key)
        if len(seen) == 2:
            store.transact(lambda tx: (tx.put(A, 99), tx.delete(B), tx.put(Document("c.json", int), 1)))
        return True

    snapshot = Snapshot(store, wanted)
    held = {document.key: snapshot.get(document) for document in (A, B, Document("c.json", int))}
    assert list(held.values()) in ([100, 0, None], [99, None, 1])


def test_a_cut_that_is_dropped_half_read_leaves_nothing_behind(store):
    for value in range(8):
        next(store.cut(lambda key: True))
        store.transact(lambda tx, value=value: tx.put(A, value))
        assert store.get(A) == value


def test_several_workers_may_be_the_first_to_start(worker):
    with ThreadPoolExecutor(3) as pool:
        halls = list(pool.map(lambda _: worker(), range(3)))
    assert [hall.store.commit({"first": None}, {"first": b""}) for hall in halls] == [True, False, False]
