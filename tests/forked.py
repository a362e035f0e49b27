"""A server that starts in a fraction of the time, yet has new processes and a folder of its own."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from tests.server import Server, wait_for


def start_nursery():
    """It ends when its input is closed."""
    command, checkout = [sys.executable, "-m", "tests.nursery"], Path(__file__).parents[1]
    return subprocess.Popen(command, cwd=checkout, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


class ForkedServer(Server):
    def __init__(self, folder, nursery, workers=2, **settings):
        super().__init__(folder, **settings)
        self._nursery = nursery
        self._worker_count = workers
        self._group = None
        self.ahead = 0
        """Seconds that are added to the hall's clock from the next start: an outage that nobody waits for."""

    def start(self):
        self.log.touch()
        earlier = len(self._ports())
        order = {"folder": str(self.folder), "log": str(self.log), "env": self.env, "port": self.port}
        print(
            json.dumps({**order, "workers": self._worker_count, "ahead": self.ahead}),
            file=self._nursery.stdin,
            flush=True,
        )
        self._group = int(self._nursery.stdout.readline())
        try:
            self.port = int(wait_for(lambda: self._ports()[earlier:], f"a banner in {self.log}")[0])
            wait_for(lambda: self.visitor().get("/healthz").status == 200, "the server")
        except BaseException:
            self.stop()
            raise

    def stop(self):
        if self._group:
            with suppress(ProcessLookupError):
                os.killpg(self._group, signal.SIGKILL)
            self._group = None
            wait_for(self._port_is_closed, "the last worker to go")

    def _ports(self):
        return re.findall(r"^Bande is at \S+:(\d+)/$", self.log.read_text(), re.MULTILINE)

    def _port_is_closed(self):
        with socket.socket() as probe:
            return not self.port or probe.connect_ex(("127.0.0.1", self.port)) != 0
