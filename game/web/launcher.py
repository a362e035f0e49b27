"""Starts gunicorn with gevent workers."""

import os
import resource
import socket
import sys
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from game.web.config import Config, SetupError

LEAST_CONNECTIONS = 4000
CONNECTIONS_PER_PLAYER = 3
OPEN_FILES = 10_240 if sys.platform == "darwin" else 65_536
"""macOS may refuse more, and would then leave it at 256."""
KEEPALIVE_SECONDS = 75
"""Longer than a proxy's own, so that it never reuses a connection as it closes."""
STOP_SECONDS = 5
APPLICATION = "app:create_worker()"
HOME = Path(__file__).parents[2]
"""Where app.py is."""


def listen(host: str, port: int) -> socket.socket:
    """Bound here, because gunicorn would retry a busy port for seconds and then print a page about it."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:  # The second is for a name that IDNA cannot spell.
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else "unknown host"
        raise SetupError(f"cannot listen on {host} port {port}: {cause}") from error


def address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)  # Browsers do not open these.
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def allow_many_connections() -> None:
    """Each is an open file, and the usual soft limit of 1,024 would be met at about 400 players."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def serve(listener: socket.socket, workers: int, config: Config, application: str = APPLICATION) -> NoReturn:
    """Replaces this process: gevent has to patch the standard library before the app is imported."""
    listener.set_inheritable(True)
    allow_many_connections()
    options = {
        "bind": f"fd://{listener.fileno()}",
        "workers": workers,
        "worker-class": "game.web.polling.worker.PollWorker",
        "worker-connections": max(LEAST_CONNECTIONS, CONNECTIONS_PER_PLAYER * config.capacity),
        "keep-alive": KEEPALIVE_SECONDS,
        "graceful-timeout": STOP_SECONDS,
        "forwarded-allow-ips": "",  # BANDE_PROXIES alone decides whether forwarded headers count.
        "log-level": "warning",
        "config": "python:game.web.polling.gunicorn_hooks",
    }
    command = [sys.executable, "-P", "-m", "gunicorn", "--no-control-socket"]
    command += [f"--{name}={value}" for name, value in options.items()]
    sys.stdout.flush()
    # gunicorn imports from the directory it starts in, even with --chdir, and another app.py may lie there.
    os.chdir(HOME)
    # glibc would give each of the threads that wait for the disk a heap of its own.
    environment = {"MALLOC_ARENA_MAX": "2", **os.environ, "BANDE_DATA": str(config.data)}
    os.execve(sys.executable, [*command, application], environment)
