"""A real server on loopback for a benchmark, and what it costs."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.request import urlopen

import psutil

from bench.release import CHECKOUT
from game.web import launcher
from game.web.config import DEFAULT_LIMITS, from_environment

START_SECONDS = 60
AS_USER: dict[str, Any] = (
    {"user": "nobody", "group": "nogroup", "extra_groups": []} if os.geteuid() == 0 else {}
)
"""For a program that does not run as root."""


def free_port() -> int:
    with launcher.listen("127.0.0.1", 0) as probe:
        return int(probe.getsockname()[1])


def settings(data: Path, **given: str) -> dict[str, str]:
    """Every player comes from one address here, so the limits are lifted. They are still counted."""
    lifted = {f"BANDE_LIMIT_{name.upper()}": "1000000 per minute" for name in DEFAULT_LIMITS}
    # Never the settings of a real hall, whose database would be filled with these players.
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("BANDE_")}
    return {**inherited, **lifted, "BANDE_DATA": str(data), "BANDE_ADMIN_PASSWORD": "not needed", **given}


class Server:
    def __init__(self, pid: int, port: int) -> None:
        self._master = psutil.Process(pid)
        self.port = port

    def cpu_seconds(self) -> float:
        """A database's connections come and go, so children that have ended count too."""
        return sum(sum(process.cpu_times()[:4]) for process in self._processes())

    def confine(self, cores: int) -> None:
        for process in self._processes():
            process.cpu_affinity(sorted(os.sched_getaffinity(0))[:cores])

    def connections(self) -> list[int]:
        """By worker."""
        return [len(worker.net_connections()) for worker in self._master.children()]

    def megabytes(self) -> float:
        """Of all its processes, with shared pages counted once where the system tells."""
        usages = [process.memory_full_info() for process in self._processes()]
        return float(sum(getattr(usage, "pss", usage.rss) for usage in usages)) / 1e6

    def _processes(self) -> list[psutil.Process]:
        return [self._master, *self._master.children()]


@contextmanager
def serving(
    environment: dict[str, str],
    workers: int,
    application: str = launcher.APPLICATION,
    source: Path = CHECKOUT,
) -> Iterator[Server]:
    command = [sys.executable, "-m", "bench.server", str(workers), application]
    with subprocess.Popen(
        command, env=environment, cwd=source, stdout=subprocess.PIPE, start_new_session=True
    ) as process:
        try:
            assert process.stdout
            server = Server(process.pid, int(process.stdout.readline()))
            urlopen(f"http://127.0.0.1:{server.port}/healthz", timeout=START_SECONDS).close()
            time.sleep(workers - 1)  # The first worker to be ready would get every connection.
            yield server
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


if __name__ == "__main__":
    listener = launcher.listen("127.0.0.1", 0)
    print(listener.getsockname()[1])
    launcher.serve(listener, int(sys.argv[1]), from_environment(), sys.argv[2])
