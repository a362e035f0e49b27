"""A real server that is there to be killed."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from tests.server import Server, wait_for

CHECKOUT = Path(__file__).parents[2]


class Victim(Server):
    def __init__(self, folder):
        super().__init__(folder, BANDE_LIMIT_ACTIONS="100000 per minute")
        self.ahead = 0
        self.master = None

    def __enter__(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "tests.crash.nursery"],
                cwd=CHECKOUT,
                env=self.env,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        return super().__enter__()

    def __exit__(self, *_):
        self.stop()
        self.process.communicate()

    def start(self):
        print(self.port, self.ahead, file=self.process.stdin, flush=True)
        self.master = int(next(line for line in self.process.stdout if line.strip().isdigit()))
        banner = self.process.stdout.readline()
        assert banner.startswith("Bande is at"), self.log.read_text()
        self.port = int(banner.rstrip("/\n").rpartition(":")[2])

    def stop(self):
        """`kill -9` of the master and all its workers."""
        if self.master:
            with suppress(ProcessLookupError):
                os.killpg(self.master, signal.SIGKILL)
            self.master = None
            wait_for(self._port_is_free, "the port to be free")

    def kill_worker(self):
        """The older one, since the other may still be starting."""
        worker = wait_for(lambda: len(workers := self._workers()) > 1 and workers[0], "two workers")
        os.kill(worker, signal.SIGKILL)
        wait_for(lambda: worker not in self._workers(), "the master to notice")

    def _workers(self):
        children = Path(f"/proc/{self.master}/task/{self.master}/children")
        return [int(pid) for pid in children.read_text().split()]

    def _port_is_free(self):
        with socket.create_server(("127.0.0.1", self.port)):
            return True
