"""A PostgreSQL server of the benchmark's own, with its default settings, so with fsync on."""

import shutil
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.server import AS_USER, Server, free_port


@contextmanager
def running() -> Iterator[tuple[str, Server]]:
    """Gives the URL of an empty database."""
    with TemporaryDirectory() as folder:
        port = free_port()
        if AS_USER:
            shutil.chown(folder, AS_USER["user"])
        setting_up = [_program("initdb"), "--pgdata=.", "--username=bande", "--auth=trust", "--no-locale"]
        subprocess.run(setting_up, cwd=folder, check=True, capture_output=True, **AS_USER)
        command = [_program("postgres"), "-D", ".", "-h", "127.0.0.1", "-p", str(port), "-k", ""]
        with subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL, **AS_USER) as process:
            try:
                asking = [_program("pg_isready"), "-q", "-h", "127.0.0.1", "-p", str(port)]
                while process.poll() is None and subprocess.run(asking, check=False).returncode:
                    time.sleep(0.1)
                yield f"postgres://bande@127.0.0.1:{port}/postgres", Server(process.pid, port)
            finally:
                process.send_signal(signal.SIGQUIT)


def _program(name: str) -> str:
    """Debian keeps them off the PATH."""
    return shutil.which(name) or str(max(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), default=name))
