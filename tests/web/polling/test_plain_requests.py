"""The worker's short way for plain requests must not differ from gunicorn's own."""

import socket
from contextlib import closing
from http.client import HTTPResponse
from select import select
from urllib.request import urlopen

import pytest
from gunicorn.config import Config
from gunicorn.http import RequestParser, wsgi
from hypothesis import given, settings
from hypothesis import strategies as st

from app import create_app
from bench.server import serving
from game.web.polling import plain, worker
from game.web.polling.connection import LEAST_REPLIES
from tests.forked import ForkedServer
from tests.server import environment

POLL = b"GET /api/pool/1/get_status?since=1 HTTP/1.1\r\nHost: localhost\r\n\r\n"
POST = (
    b"POST /api/login HTTP/1.1\r\nHost: localhost\r\nCookie: a=b; c=d\r\nContent-Type: application/json\r\n"
    b"Content-Length: 2\r\n\r\n{}"
)
PIECES = [
    b"\r\n",
    b"\n",
    b"\r",
    b" ",
    b"\t",
    b":",
    b"\0",
    b"\x7f",
    b"\xe4",
    b"%2f",
    b"_",
    b"#",
    b"//",
    b"0",
    b"",
]
PIECES += [
    b"Content-Length: 2\r\n",
    b"Transfer-Encoding: chunked\r\n",
    b"X-A: b \r\n",
    b"Host: other\r\n",
    POLL,
]
CONFIG = Config()
CONFIG.set("forwarded_allow_ips", "")


def with_header(line):
    return POLL.replace(b"\r\n\r\n", b"\r\n%b\r\n\r\n" % line)


@st.composite
def mangled(draw):
    request = draw(st.sampled_from([POLL, POST]))
    for _ in range(draw(st.integers(0, 2))):
        at = draw(st.integers(0, len(request)))
        request = request[:at] + draw(st.sampled_from(PIECES)) + request[at + draw(st.integers(0, 1)) :]
    return request


@settings(max_examples=1000)
@given(mangled())
def test_whatever_passes_as_plain_is_read_as_gunicorn_reads_it(received):
    if (ours := plain.parse(received)) is None:
        return
    parser = RequestParser(CONFIG, [received], ("127.0.0.1", 1))
    _, theirs = wsgi.create(next(parser), None, ("127.0.0.1", 1), ("127.0.0.1", 80), CONFIG)
    assert ours.pop("wsgi.input").read() == theirs["wsgi.input"].read()
    own = ("HTTP_", "CONTENT_", "REQUEST_METHOD", "PATH_INFO", "QUERY_STRING")
    assert ours == {key: value for key, value in theirs.items() if key.startswith(own)}
    assert parser.unreader.take_buffered().strip(b"\r\n") == b""


def test_a_poll_and_an_action_are_plain():
    assert plain.parse(POLL)["QUERY_STRING"] == "since=1"
    assert plain.parse(POST)["wsgi.input"].read() == b"{}"


@pytest.mark.parametrize(
    "received",
    [
        POST[:-1],
        POLL + POLL,
        POLL + b"G",
        POLL.replace(b"GET", b"HEAD"),
        POLL.replace(b"1.1", b"1.0"),
        POLL.replace(b"/api/", b"/"),
        POLL.replace(b"Host", b"Ghost"),
        *map(
            with_header,
            (b"Connection: close", b"Host: other", b"X_Forwarded_For: 1", b"Expect: 100-continue"),
        ),
        with_header(b"Cookie: " + b"x" * plain.MOST_BYTES),
    ],
)
def test_anything_else_is_left_to_gunicorn(received):
    assert plain.parse(received) is None


class Line:
    """One connection. It reads no further than a reply's end."""

    def __init__(self, port):
        self._socket = socket.create_connection(("127.0.0.1", port), timeout=20)
        self.send = self._socket.sendall

    def makefile(self, *_):
        return self._socket.makefile("rb", buffering=0)

    def reply(self):
        with closing(HTTPResponse(self)) as reply:
            reply.begin()
            headers = {name: value for name, value in reply.getheaders() if name != "Date"}
            body = b"".join(iter(lambda: reply.read(1), b""))
            return reply.status, headers, body

    def has_data(self):
        return bool(select([self._socket], [], [], 0)[0])

    def close(self):
        self._socket.close()


def test_both_ways_share_a_connection_and_give_the_same_checks_and_headers(tmp_path, nursery):
    unlicensed = POLL.replace(b"localhost", b"other.example")
    licence = {"BANDE_LICENSED_HOSTS": "localhost,127.0.0.1"}
    with ForkedServer(tmp_path, nursery, 1, **licence) as server, closing(Line(server.port)) as line:
        statuses = []
        for request in (POLL, unlicensed, POST):
            line.send(request)
            quick = line.reply()
            line.send(request + request)
            assert [line.reply(), line.reply()] == [quick, quick]
            statuses.append(quick[0])
        assert statuses == [200, 403, 400]
        line.send(b"GET /api/lobby/get_status HTTP/1.1\r\nHost : localhost\r\n\r\n")
        assert line.reply()[0] == 400


def test_a_connection_is_ended_in_time_so_that_another_worker_can_take_it(server):
    with closing(Line(server.port)) as line:
        said = []
        while "close" not in said and len(said) < 2 * LEAST_REPLIES:
            line.send(POLL)
            said.append(line.reply()[1]["Connection"])
        assert (len(said) >= LEAST_REPLIES, said[-1], line.makefile().read()) == (True, "close", b"")


def impatient():
    """It takes a connection for idle after one tick of the worker."""
    worker.TIDY_TICKS = 1
    worker.PollWorker.cfg = property(lambda self: vars(self)["cfg"].set("keepalive", 1) or vars(self)["cfg"])
    return create_app()


def test_an_idle_connection_is_closed_without_a_complaint(data, capfd):
    with (
        serving(environment(data), 1, "tests.web.polling.test_plain_requests:impatient()") as server,
        socket.create_connection(("127.0.0.1", server.port), timeout=20) as idle,
    ):
        assert idle.recv(1) == b""
        urlopen(f"http://127.0.0.1:{server.port}/healthz").close()
    assert "Traceback" not in capfd.readouterr().err


def narrow():
    worker.PollWorker.is_full = lambda self: len(self._connections) >= 2
    return create_app()


def test_a_full_worker_takes_the_next_connection_once_one_has_closed(data):
    with serving(environment(data), 1, "tests.web.polling.test_plain_requests:narrow()") as server:
        first, second, third = lines = [Line(server.port) for _ in range(3)]
        for line in lines:
            line.send(POLL)
        assert [first.reply()[0], second.reply()[0]] == [200, 200]
        second.send(POLL)
        assert second.reply()[0] == 200
        assert not third.has_data()
        first.close()
        assert third.reply()[0] == 200
        second.close()
        third.close()
