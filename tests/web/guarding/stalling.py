"""A one-worker server whose slow work can be made to last for as long as a test wants."""

import os
from contextlib import contextmanager
from pathlib import Path

import bcrypt
from gevent import monkey

import app
from bench.server import serving
from game.pool import opponent
from tests.server import Server


class Stall:
    def __init__(self, folder, work):
        self._wanted, self._reached = folder / f"stall-{work}", folder / f"reached-{work}"

    def __enter__(self):
        self._wanted.touch()

    def __exit__(self, *_):
        self._wanted.unlink()

    def reached(self):
        return self._reached.exists()

    def last(self, pause=lambda: None):
        """Blocks its thread as the real work does, and not just its greenlet."""
        while self._wanted.exists():
            self._reached.touch()
            monkey.get_original("time", "sleep")(0.002)
            pause()


def create_app():
    folder = Path(os.environ["BANDE_DATA"]).parent
    fsync, checkpw, plan = os.fsync, bcrypt.checkpw, opponent.plan
    os.fsync = lambda file: Stall(folder, "fsync").last() or fsync(file)
    bcrypt.checkpw = lambda *given: Stall(folder, "bcrypt").last() or checkpw(*given)
    opponent.plan = lambda *given: Stall(folder, "thinking").last(pause=given[-1]) or plan(*given)
    return app.create_app()


@contextmanager
def one_worker(folder, **settings):
    server = Server(folder, **settings)
    with serving(server.env, 1, "tests.web.guarding.stalling:create_app()") as running:
        server.port = running.port
        yield server
