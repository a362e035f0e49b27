"""A real server that is there to be killed."""

import os
import signal
from pathlib import Path

from tests.forked import ForkedServer
from tests.server import wait_for


class Victim(ForkedServer):
    def kill_worker(self):
        """The older one, since the other may still be starting."""
        worker = wait_for(lambda: len(workers := self._workers()) > 1 and workers[0], "two workers")
        os.kill(worker, signal.SIGKILL)
        wait_for(lambda: worker not in self._workers(), "the master to notice")

    def _workers(self):
        children = Path(f"/proc/{self._group}/task/{self._group}/children")
        return [int(pid) for pid in children.read_text().split()]
