"""The process as it is run: beside `bande serve`, alone, and behind nginx with TLS."""

import json
import ssl
import subprocess
from contextlib import contextmanager

import psutil
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from game.mace import beacon
from tests.deploy.nginx import behind_nginx
from tests.server import BANDE, START_SECONDS, Server, environment, wait_for


@contextmanager
def in_a_room(visitor, origin, wish="spar", **options):
    visitor.session()
    url = visitor.do("/api/mace/ticket")["url"].replace("localhost", "127.0.0.1")
    with connect(
        url, origin=origin, proxy=None, open_timeout=START_SECONDS, max_queue=None, **options
    ) as line:
        line.send(json.dumps({"type": wish}))
        assert [json.loads(line.recv(START_SECONDS))["type"] for _ in range(2)] == ["hello", "room"]
        yield line


def family(server):
    (keeper,) = (one for one in psutil.Process(server.process.pid).children() if one.children())
    return keeper, *keeper.children()


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_serve_starts_it_restarts_it_and_takes_it_along_when_killed(tmp_path):
    with Server(tmp_path, BANDE_MACE_PORT="") as server:
        store = server.hall().store
        with in_a_room(server.visitor(), server.url, "create"):
            assert list(store.keys("codes"))
            family(server)[1].kill()
        with in_a_room(server.visitor(), server.url) as line:
            assert json.loads(line.recv(START_SECONDS))["phase"] == "countdown"
        wait_for(lambda: not list(store.keys("codes")), "the stale code to go")
        both = family(server)
        server.process.kill()
        wait_for(lambda: all(map(has_ended, both)), "the duel to end")
        assert beacon.current(server.hall()) is None
        assert "Traceback" not in server.log.read_text()


def test_it_outlives_a_killed_keeper_but_not_the_server(tmp_path):
    with Server(tmp_path, BANDE_MACE_PORT="") as server:
        with in_a_room(server.visitor(), server.url) as line:
            keeper, duel = family(server)
            keeper.kill()
            wait_for(lambda: has_ended(keeper), "the keeper to end")
            while json.loads(line.recv(START_SECONDS))["tick"] < 20:
                pass  # Several of the duel's looks at whether it is still wanted.
        server.process.kill()
        server.process.wait()
        wait_for(lambda: has_ended(duel), "the duel to end")


def test_it_runs_alone_and_stops_cleanly(hall, data, ada, clock):
    command = [BANDE, "mace", "--port", "0"]
    with subprocess.Popen(command, env=environment(data), stdout=subprocess.PIPE, text=True) as alone:
        try:
            assert alone.stdout.readline().startswith("Mace Duel is at ws://127.0.0.1:")
            clock.now = wait_for(lambda: beacon.last(hall), "its signal").at
            with in_a_room(ada, "http://localhost", "create"):
                alone.terminate()
                assert alone.wait(START_SECONDS) == 0
        finally:
            alone.kill()
    assert (beacon.current(hall), list(hall.store.keys("codes"))) == (None, [])


def test_nginx_passes_the_upgrade_under_tls_and_logs_no_ticket():
    with behind_nginx(BANDE_MACE_PORT="0", BANDE_LICENSED_HOSTS="127.0.0.1") as site:
        guest = site.visitor()
        # This client reads and writes in two threads, which TLS 1.3's late session tickets can upset.
        site.tls.maximum_version = ssl.TLSVersion.TLSv1_2
        with in_a_room(guest, site.url, ssl=site.tls) as line:
            assert line.remote_address[1] == site.port
            assert json.loads(line.recv(START_SECONDS))["type"] == "state"
        with (
            pytest.raises(InvalidStatus, match="403"),
            in_a_room(guest, "https://other.example", ssl=site.tls),
        ):
            pass
        (policy,) = guest.get("/mace/").headers.get_all("Content-Security-Policy")
        assert policy.endswith(f"wss://127.0.0.1:{site.port}")
        assert "ticket=" not in (site.folder / "access.log").read_text()
