"""Under Apache's mod_wsgi, where nothing is held: a poll and a first request, against the first release."""

import asyncio
import compileall
import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import repeat
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import Request, urlopen

from bench import poll
from bench.figures import at_most, conclude
from bench.load.log import POLL_SECONDS
from bench.release import CHECKOUT, first_release
from bench.server import AS_USER, Server, free_port, settings

STARTS, TABLES = 5, 40
LANGUAGES = "en", "de"
CONFIGURATION = """
LoadModule mpm_event_module /usr/lib/apache2/modules/mod_mpm_event.so
LoadModule authz_core_module /usr/lib/apache2/modules/mod_authz_core.so
LoadModule wsgi_module /usr/lib/apache2/modules/mod_wsgi.so
ServerRoot {home}
DefaultRuntimeDir {home}
PidFile apache.pid
ErrorLog error.log
ServerName localhost
Listen 127.0.0.1:{port}
StartServers 1
ServerLimit 1
MaxRequestWorkers 25
MinSpareThreads 1
AsyncRequestWorkerFactor 20
WSGIScriptAlias / {home}/deploy/apache_wsgi.py
WSGIApplicationGroup %{{GLOBAL}}
"""


def install(source: Path, home: Path) -> Path:
    """With this Python's packages, which the user `nobody` must be able to read if root runs this."""
    for name in ("admin", "deploy", "game", "static", "templates"):
        shutil.copytree(
            source / name, home / name, ignore=shutil.ignore_patterns("node_modules", "__pycache__")
        )
    shutil.copy(source / "app.py", home)
    compileall.compile_dir(home, quiet=1)
    (home / ".venv").symlink_to(sys.prefix)
    if AS_USER:
        for folder in (home, *home.glob("*/*/__pycache__")):
            shutil.chown(folder, AS_USER["user"])
    return home


@contextmanager
def apache(home: Path) -> Iterator[Server]:
    port, program = free_port(), shutil.which("apache2", path=f"{os.defpath}:/usr/sbin") or "apache2"
    (home / "apache.conf").write_text(CONFIGURATION.format(home=home, port=port))
    environment = settings(home / "baza", BANDE_PASSWORD_ROUNDS="4")
    command = [program, "-f", str(home / "apache.conf"), "-DFOREGROUND"]
    with subprocess.Popen(command, env=environment, start_new_session=True, **AS_USER) as process:
        try:
            while process.poll() is None and not _is_open(port):
                time.sleep(0.05)
            time.sleep(0.3)  # For its process to start Python, which is no part of the hall's time.
            yield Server(process.pid, port)
        finally:
            process.terminate()


def first_request_ms(home: Path, language: str) -> float:
    """The lobby, from a process that has not loaded the hall yet."""
    with apache(home) as server:
        began = time.perf_counter()
        urlopen(Request(f"http://127.0.0.1:{server.port}/", headers={"Accept-Language": language})).close()
        return 1000 * (time.perf_counter() - began)


async def poll_microseconds(*servers: Server) -> list[float]:
    """At the same time, so that the machine's changing speed affects both alike."""
    seated = await asyncio.gather(*(poll.seat_players(server, TABLES) for server in servers))
    pollers = ([(client, poll.path_of(status)) for client, status in players] for players in seated)
    return await asyncio.gather(*map(poll.microseconds, servers, pollers, repeat(POLL_SECONDS)))


def _is_open(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def main() -> None:
    with first_release() as release, TemporaryDirectory() as old, TemporaryDirectory() as new:
        homes, figures = (install(release, Path(old)), install(CHECKOUT, Path(new))), []
        for language in LANGUAGES:
            starts = [[first_request_ms(home, language) for home in homes] for _ in range(STARTS)]
            then, now = map(min, zip(*starts, strict=True))
            print(f"A first request in {language}: {now:.0f} ms, and {then:.0f} ms in the first release")
            figures.append(
                at_most(f"a first request in {language}, against the first release", now / then, 1, "times")
            )
        with apache(homes[0]) as first, apache(homes[1]) as second:
            costs = asyncio.run(poll_microseconds(first, second))
    print(f"A poll, with Apache's share: {costs[1]:.0f} µs, and {costs[0]:.0f} µs in the first release")
    conclude(*figures, at_most("a poll, against the first release", costs[1] / costs[0], 1, "times"))


if __name__ == "__main__":
    main()
