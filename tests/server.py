"""The real product: `bande serve` under gunicorn, on loopback and a folder of its own."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from app import open_hall
from game.web.config import from_environment
from tests.arrange import arrange
from tests.visitor import Visitor, over_http

BANDE = str(Path(sys.executable).with_name("bande"))
START_SECONDS = 60
ADMIN_PASSWORD = "the admin's password"


def environment(data, **settings):
    """With quick hashing, room for many accounts and no Mace Duel. An empty value brings back a default."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("BANDE_")}
    roomy = {
        f"BANDE_LIMIT_{name}": "10000 per minute"
        for name in ("ADMIN_LOGIN", "LOGIN", "PASSWORDS", "REGISTER")
    }
    own = {"BANDE_DATA": str(data), "BANDE_PASSWORD_ROUNDS": "4", "BANDE_ADMIN_PASSWORD": ADMIN_PASSWORD}
    return {**inherited, **roomy, **own, "BANDE_MACE_PORT": "off", **settings}


def wait_for(condition, what):
    """For processes that start in their own time. Returns the condition's first true value."""
    give_up = time.monotonic() + START_SECONDS
    while time.monotonic() < give_up:
        with suppress(OSError):
            if value := condition():
                return value
        time.sleep(0.03)
    raise AssertionError(f"gave up waiting for {what}")


def end_group(process):
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


class Server:
    def __init__(self, folder, command=BANDE, **settings):
        self.folder = folder
        self.data = folder / "data"
        self.log = folder / "server.log"
        self.env = environment(self.data, **settings)
        self.command = command
        self.port = 0
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        """On the same port as before, if it has run before."""
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [self.command, "serve", "--port", str(self.port)],
                cwd=self.folder,
                env=self.env,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                start_new_session=True,
            )
        self.banner = self.process.stdout.readline()
        try:
            assert self.banner.startswith("Bande is at"), self.log.read_text()
            self.port = int(self.banner.rstrip("/\n").rpartition(":")[2])
            wait_for(lambda: self.visitor().get("/healthz").status == 200, "the server")
        except BaseException:
            self.stop()
            raise

    def stop(self):
        """Without warning, as in a crash."""
        end_group(self.process)
        # The pipe ends only when the last worker has gone, and the port with it.
        if not self.process.stdout.closed:
            self.process.communicate()

    def visitor(self):
        return Visitor(over_http(self.url))

    def run(self, *arguments, **options):
        command = [self.command, *arguments]
        return subprocess.run(command, env=self.env, capture_output=True, text=True, check=False, **options)

    def audit(self):
        return self.run("audit").returncode == 0

    def hall(self):
        return open_hall(from_environment(self.env))

    def arrange(self, **fields):
        arrange(self.hall(), **fields)
