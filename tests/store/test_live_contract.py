"""What every back end promises of presence, counts and the bell."""

import math
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from game.hall.live.presence import NOTE_BYTES, Beat
from game.hall.live.skew import SKEW_SECONDS
from game.store import Document
from tests.store.ringing import listening, next_tones

NOW = 1_800_000_000.25


def test_heartbeats_and_notes_are_shared_until_forgotten(worker):
    here, there = worker().presence, worker().presence
    beats = [Beat(NOW, "pool-1", "gA"), Beat(NOW + 1, "lobby", "7"), Beat(NOW + 2, "pool-1", "ga")]
    here.beat("pool-1", "ga", NOW - 9)
    for beat in beats:
        here.beat(beat.place, beat.uid, beat.at)
    assert [there.last_seen("pool-1", uid) for uid in ("gA", "ga", "7")] == [NOW, NOW + 2, 0]
    assert there.since(NOW - 10) == beats
    assert there.since(NOW, "pool-1") == beats[2:]

    for note in (b"x" * NOTE_BYTES, b'[1,"\xff"]'):
        here.leave_note("pool-1", note)
        assert (there.note("pool-1"), there.note("lobby")) == (note, b"")

    here.forget(before=NOW + 1)
    assert there.since(0) == beats[1:]
    here.forget(before=2 * NOW)
    assert (there.since(0), there.note("pool-1")) == ([], b"")


def test_a_count_lasts_from_its_first_hit(worker):
    here, there = worker().counts, worker().counts
    assert there.peek("ä", NOW) == (0, NOW)
    assert here.add("ä", 1, 10, NOW) == (1, NOW + 10)
    assert there.add("ä", 2, 10, NOW + 9) == here.peek("ä", NOW + 9) == (3, NOW + 10)
    assert here.peek("Ä", NOW).hits == here.peek("ä", NOW + 10).hits == 0
    assert here.add("ä", 1, 10, NOW + 10) == (1, NOW + 20)
    assert here.add("ä", -1, 10, NOW + 11).hits == 0
    assert here.add("ä", 1, 10, NOW + 12) == (1, NOW + 22)

    here.add("brief", 1, 1, NOW)
    there.forget(NOW + 12)
    assert [here.peek(key, NOW).hits for key in ("brief", "ä")] == [0, 1]
    there.forget(math.inf)
    assert here.peek("ä", NOW).hits == 0


def test_a_count_from_before_the_clock_was_set_back_begins_anew(worker):
    counts, then = worker().counts, NOW - 3600
    counts.add("login", 9, 300, NOW)
    assert counts.add("login", 1, 300, then) == counts.peek("login", then) == (1, then + 300)


def test_a_hit_from_a_clock_that_is_a_little_behind_resets_nothing(worker):
    counts = worker().counts
    counts.add("login", 7, 300, NOW)
    assert counts.add("login", 1, 300, NOW - 0.5) == (8, NOW + 299.5)
    assert counts.add("login", 1, 300, NOW - SKEW_SECONDS) == (9, NOW + 300 - SKEW_SECONDS)


def test_giving_back_neither_shortens_a_count_nor_leaves_a_credit(worker):
    counts = worker().counts
    counts.add("lease", 2, 3600, NOW)
    assert counts.add("lease", -1, 0, NOW + 1) == (1, NOW + 3600)
    for seconds in (0, 10):
        counts.add(f"over/{seconds}", -1, seconds, NOW)
        assert counts.add(f"over/{seconds}", 1, 10, NOW - 1) == (1, NOW + 9)


def test_parallel_hits_each_get_a_number_of_their_own(worker):
    tallies = [worker().counts, worker().counts]
    with ThreadPoolExecutor(6) as pool:
        hits = pool.map(lambda number: tallies[number % 2].add("login", 1, 60, NOW).hits, range(60))
        assert sorted(hits) == list(range(1, 61))


def test_another_worker_hears_of_each_write_and_of_nothing_else(worker):
    store, table = worker().store, Document("table.json", int)
    tone = store.bell.tone
    with closing(listening(worker().store.bell)) as rings:
        for value in range(3):
            store.transact(lambda tx, value=value: tx.put(table, value))
            assert next_tones(rings) == {tone(table.key)}

        topics = [str(number) for number in range(3000)]
        store.bell.ring(topics)
        heard = set()
        while len(heard) < len(set(map(tone, topics))):
            heard |= next_tones(rings)
        assert heard == set(map(tone, topics))


def test_players_who_poll_at_once_each_get_their_own_answers(worker):
    halls = [worker(), worker()]
    halls[0].store.commit({}, {"0": b""})

    def poll(number):
        here, there, place, uid = halls[number % 2], halls[1 - number % 2], f"pool-{number % 5}", str(number)
        here.presence.beat(place, uid, NOW + number)
        return there.presence.last_seen(place, uid), there.store.stamp(str(number % 3)) is None

    with ThreadPoolExecutor(12) as pool:
        assert list(pool.map(poll, range(60))) == [(NOW + number, number % 3 > 0) for number in range(60)]
