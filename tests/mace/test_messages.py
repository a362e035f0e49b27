"""What a client sends, how fast, and how slowly it reads."""

import asyncio
import json
from contextlib import closing, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from game.mace import door, process, protocol, ticker
from game.mace.rules.match import COUNTDOWN_TICKS
from tests.mace.venue import STILL, Venue


def sound_but(**fields):
    return json.dumps({"type": "input", "seq": 1, **STILL, **fields})


NONSENSE = [
    *("", "[]", "null", "[" * 500, '{"type":"state"}', '{"type":"join","code":123456}', '{"type":"ping"}'),
    b'{"type":"spar"}',
    sound_but(x=1.01),
    sound_but(pitch=2),
    sound_but(yaw=float("nan")),
    sound_but(seen=7).replace("7", "1e999"),
    sound_but(seq=1.5),
    sound_but(seq=2**64),
    sound_but(attack=1),
    sound_but(health=20),
    sound_but(pos=[0, 9, 0]),
]


def test_nonsense_is_refused_and_changes_nothing(venue, ada, bo):
    first, _ = venue.pair(ada, bo)
    for text in NONSENSE:
        first.send_raw(text)
        assert first.news() == [{"type": "refused", "error": "bad_message"}], text
    venue.tick()
    assert first.latest("state")["ack"] == 0


def test_an_input_counts_once_and_in_order(venue, ada, bo):
    first, _ = venue.pair(ada, bo)
    first.steer(seq=2)
    assert [first.refusal("input", seq=seq, **STILL) for seq in (2, 1)] == ["out_of_order"] * 2
    venue.tick()
    assert first.latest("state")["ack"] == 2


def test_a_message_that_is_too_long_ends_the_connection(venue, ada):
    client = venue.enter(ada)
    client.send_raw(" " * (protocol.MAX_MESSAGE_BYTES + 1))
    assert client.close_code() == 1009


def test_sending_faster_moves_nobody_faster(venue, ada, bo):
    honest, hasty = venue.pair(ada, bo)
    venue.tick(COUNTDOWN_TICKS + 5)
    for _ in range(10):
        honest.steer(x=1)
        for _ in range(8):
            hasty.steer(x=1)
        honest.news()
        hasty.news()
        venue.tick()
    walked, hurried = (fighter["body"]["pos"][0] for fighter in honest.latest("state")["fighters"])
    assert 0 < walked <= hurried < 1.35 * walked  # It may take the two steps that it had in hand.


@pytest.mark.parametrize(("kind", "fields", "cost"), [("ping", {"at": 1}, 1), ("leave", {}, door.HEAVY_COST)])
def test_a_flood_ends_the_connection(venue, ada, kind, fields, cost):
    client = venue.enter(ada)
    for _ in range(door.BURST // cost - 1):
        client.send(kind, **fields)
    client.ask("spar" if cost > 1 else "ping", "room" if cost > 1 else "pong", **fields)
    assert (client.refusal(kind, **fields), client.close_code()) == ("too_fast", 1008)


def test_a_flood_of_control_frames_ends_the_connection(venue, ada):
    client = venue.enter(ada)
    with suppress(ConnectionClosed):
        for _ in range(1000):
            venue.run(client.socket.pong(b"x" * 125))
    assert client.close_code() == 1006


def test_a_slow_reader_misses_states_and_holds_up_no_one(venue, ada, bo):
    first, slow = venue.pair(ada, bo)
    slow.socket.transport.pause_reading()
    venue.tick(1500)
    assert [message["tick"] for message in first.news()] == list(range(1, 1501))
    slow.socket.transport.resume_reading()
    assert len(slow.news()) < 750
    venue.tick()
    assert slow.latest("state")["tick"] == 1501


def test_a_silent_line_is_dropped(hall, ada, monkeypatch):
    for name in ("HEARTBEAT_SECONDS", "SILENCE_SECONDS", "STOP_SECONDS"):
        monkeypatch.setattr(process, name, 0.05)
    with closing(Venue(hall)) as venue:
        venue.enter(ada).socket.transport.pause_reading()
        assert venue.until(lambda: not venue.duels.peers)


def test_ticks_make_up_for_a_short_delay_but_not_for_a_long_one():
    now, times, work = [0.0], [], iter([0, 2.5, 0, 0, 0, 20, 0, 0])

    async def sleep(seconds):
        now[0] += seconds

    def tick():
        times.append(round(now[0] / ticker.PERIOD, 1))
        now[0] += next(work) * ticker.PERIOD
        if len(times) == 8:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        asyncio.run(ticker.Ticker(lambda: now[0], sleep).run(tick))
    assert times == [1, 2, 4.5, 4.5, 5, 6, 27, 28]
