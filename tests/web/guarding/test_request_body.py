"""Over a real connection, since how a body ends is a matter between gunicorn and Werkzeug."""

import http.client
import socket
from contextlib import closing
from urllib.parse import urlencode

from app import create_app
from bench.server import serving
from game.web.guarding import request_body
from game.web.guarding.request_body import MAX_BYTES
from tests.server import environment
from tests.visitor import PASSWORD

CHUNKED = {"Transfer-Encoding": "chunked"}


def chunks(content):
    return b"%x\r\n%b\r\n0\r\n\r\n" % (len(content), content)


def test_a_body_is_taken_whole_or_refused(server):
    guest = server.visitor()
    guest.session()
    form = urlencode({"csrf_token": guest.csrf, "login": "ada", "password": PASSWORD}).encode()
    largest = (form + b"&padding=").ljust(MAX_BYTES, b"x")

    def register(body, framing):
        cookie = "; ".join(map("=".join, guest.cookies.items()))
        headers = {"Cookie": cookie, "Content-Type": "application/x-www-form-urlencoded", **framing}
        with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
            connection.request("POST", "/register", body, headers)
            connection.sock.shutdown(socket.SHUT_WR)
            return connection.getresponse().status

    assert register(form[:-4], {"Content-Length": str(len(form))}) == 400
    assert register(chunks(form)[:-12], CHUNKED) == 400
    assert register(b"no size\r\n", CHUNKED) == 400
    assert register(chunks(largest + b"x"), CHUNKED) == 413
    assert register(chunks(largest), CHUNKED) == 303
    assert guest.log_in("ada").status == 200


def impatient_app():
    request_body.SECONDS = 0.2
    return create_app()


def test_a_body_that_never_comes_is_given_up(tmp_path):
    with (
        serving(
            environment(tmp_path / "data"), 1, "tests.web.guarding.test_request_body:impatient_app()"
        ) as server,
        closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection,
    ):
        connection.request("POST", "/api/login", b"{", {"Content-Length": "100"})
        assert connection.getresponse().status == 408
