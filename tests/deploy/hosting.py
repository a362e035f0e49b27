"""A hall as its visitors reach it, and what every web server needs to run on loopback."""

import socket
import ssl
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from app import open_hall
from game.web.config import Config
from tests import needs
from tests.arrange import arrange
from tests.deploy.checkout import WEB_USER, give_to_web_user
from tests.pool.players import EIGHT_OVER_TOP_MIDDLE, SOLIDS_CLEARED, SOLIDS_FIRST, STRAIGHT_UP, start_game
from tests.server import end_group, wait_for
from tests.visitor import Visitor, over_http

CERTIFICATES = "/etc/letsencrypt/live/hall.example.org"


@dataclass
class Site:
    url: str
    data: Path
    folder: Path
    tls: ssl.SSLContext | None = None
    plain_url: str | None = None
    upstream_port: int | None = None
    duel_port: int | None = None

    @property
    def port(self):
        return urlsplit(self.url).port

    @property
    def prefix(self):
        return urlsplit(self.url).path

    def visitor(self, **headers):
        return Visitor(over_http(self.url, self.tls), **headers)

    def get(self, path, **headers):
        return self.visitor(**headers).get(path)

    def play_a_staked_game(self):
        """A real break, a jump to the last ball, and the pot paid to whoever sinks it."""
        first, second = (self.visitor().register(login) for login in ("ada", "bo"))
        before = first.balance()
        game = start_game(first, second)
        blind = before - first.balance()
        assert blind > 0
        game.play(dx=1, dy=0, power=0.3)

        hall = open_hall(Config(data=self.data))
        position = {"balls": EIGHT_OVER_TOP_MIDDLE, "groups": SOLIDS_FIRST, "pocketed": SOLIDS_CLEARED}
        arrange(hall, **position, turn=0, ball_in_hand=False)
        if self.data.owner() == WEB_USER:
            give_to_web_user(self.data)
        game.play(**STRAIGHT_UP)

        assert game.balances() == [before + blind, before - blind], game.status


def free_ports(count):
    listeners = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
    ports = [listener.getsockname()[1] for listener in listeners]
    for listener in listeners:
        listener.close()
    return ports


def self_signed(folder):
    """Writes a certificate for 127.0.0.1, and returns a client's context that trusts only it."""
    command = [needs.program("openssl"), "req", "-x509", "-nodes", "-subj", "/CN=Bande test"]
    command += ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1"]
    command += ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return ssl.create_default_context(cafile=folder / "fullchain.pem")


@contextmanager
def running(command, port, folder, env=None):
    """Its output goes to error.log, which a failing test shows."""
    log = folder / "error.log"
    with log.open("a") as output:
        process = subprocess.Popen(
            command, cwd=folder, env=env or {}, stdout=output, stderr=output, start_new_session=True
        )

    def listening():
        assert process.poll() is None, log.read_text()
        socket.create_connection(("127.0.0.1", port)).close()
        return True

    try:
        wait_for(listening, command[0])
        yield process
    finally:
        # Gently first: Apache's semaphores would outlive a kill.
        process.terminate()
        try:
            process.wait(20)
        finally:
            end_group(process)
            print(log.read_text())
