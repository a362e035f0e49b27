"""Below the messages: the port, the handshake and single frames."""

import asyncio
import socket
from contextlib import ExitStack, closing, suppress

import pytest

from game.mace import beacon, connection, door, process
from tests.mace.venue import PATIENCE, Venue

REQUEST = b"GET /mace/socket HTTP/1.1\r\nHost: localhost\r\n\r\n"
# Masked and empty.
PING, FIRST_FRAGMENT, FRAGMENT = (bytes([kind, 0x80, 0, 0, 0, 0]) for kind in (0x89, 0x01, 0x00))


def dial(hall):
    return socket.create_connection(("127.0.0.1", beacon.last(hall).port), PATIENCE)


def reply_on(venue, line):
    line.setblocking(False)

    async def read():
        with suppress(ConnectionResetError):
            return await asyncio.get_running_loop().sock_recv(line, 100)
        return b""

    return venue.run(read())


@pytest.mark.parametrize("more", [PING, REQUEST], ids=["frame", "request"])
def test_what_is_sent_ahead_of_the_answer_ends_the_connection_quietly(venue, hall, caplog, more):
    with dial(hall) as hasty, dial(hall) as patient:
        hasty.sendall(REQUEST + more)
        assert reply_on(venue, hasty) == b""
        patient.sendall(REQUEST)
        assert reply_on(venue, patient).startswith(b"HTTP/1.1 403")
    venue.stop()
    assert caplog.messages == []


@pytest.mark.parametrize(("first", "rest"), [(PING, PING), (FIRST_FRAGMENT, FRAGMENT)], ids=["ping", "part"])
def test_empty_frames_count_too(venue, ada, first, rest):
    client = venue.enter(ada)
    client.socket.transport.write(first + rest * connection.FRAMES_BURST)
    assert client.close_code() == 1006


def test_answers_to_a_client_that_has_gone_are_not_logged(venue, ada, caplog):
    client = venue.enter(ada)
    client.socket.transport.write(PING * 100)
    client.drop()
    assert caplog.messages == []


def test_a_full_house_can_wait_at_the_port(venue, hall):
    with ExitStack() as lines:  # The venue's loop stands still, as if its process were starting again.
        waiting = [lines.enter_context(dial(hall)) for _ in range(door.MOST_CONNECTIONS)]
        waiting[-1].sendall(REQUEST)
        assert reply_on(venue, waiting[-1]).startswith(b"HTTP/1.1 403")


def test_a_stop_does_not_wait_for_a_handshake(hall, ada, monkeypatch):
    monkeypatch.setattr(process, "HANDSHAKE_SECONDS", 2 * PATIENCE)
    monkeypatch.setattr(process, "STOP_SECONDS", 0.02)
    with closing(Venue(hall)) as venue, dial(hall):
        client = venue.enter(ada)
        venue.stop()
        assert (client.close_code(), beacon.current(hall)) == (1001, None)
