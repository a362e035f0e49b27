"""Fills a hall, measures it, and audits it."""

import asyncio
import gc
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import uvloop

from app import open_hall
from bench.load import crowd
from bench.load.log import POLL_SECONDS, Load, Log, Run
from bench.release import CHECKOUT
from bench.server import Server, serving, settings
from game.web import launcher
from game.web.config import from_environment

WORKERS = 2
PAIRS_A_SECOND, LATE_PAIRS_A_SECOND, EARLY_PAIRS = 12, 5, 700
"""Coming in costs as much as 45 s of play, and the players share the two cores with the server."""
LATECOMER_SECONDS, SETTLE_SECONDS = 40, 14
_REGISTER = (
    "import app, bench.load.crowd, sys; "
    "bench.load.crowd.register(app.create_app().extensions['hall'], int(sys.argv[1]))"
)
"""Each version writes its own hall."""


class Setup(NamedTuple):
    source: Path = CHECKOUT
    application: str = launcher.APPLICATION
    database: str = ""
    """The URL of an empty one, in place of files."""
    database_server: Server | None = None
    cores: int | None = None
    """How many the server may use."""


class Outcome(NamedTuple):
    log: Log
    served: int
    cores: float
    database_cores: float
    megabytes: float
    plain_ms: float = 0
    """Until a shot is heard without held polls, at the median."""

    @property
    def errors(self) -> Counter[str]:
        """Of the whole run, with forfeits and the audit."""
        return self.log.errors


def measure(load: Load, setup: Setup) -> Outcome:
    print(load, setup.source.name, setup.application, flush=True)
    launcher.allow_many_connections()
    with TemporaryDirectory() as folder:
        environment = settings(Path(folder), BANDE_DATABASE_URL=setup.database)
        cheap = {**environment, "BANDE_PASSWORD_ROUNDS": "4"}
        registering = [sys.executable, "-c", _REGISTER, str(load.players // 2)]
        subprocess.run(registering, env=cheap, cwd=setup.source, check=True)
        store = open_hall(from_environment(environment), only_to_read=True).store
        with serving(environment, WORKERS, setup.application, setup.source) as server:
            if setup.cores:
                server.confine(setup.cores)
            outcome = uvloop.run(_drive(Run(server.port, load, store), server, setup.database_server))
        audit = subprocess.run(
            [sys.executable, "app.py", "audit"], env=environment, cwd=setup.source, check=False
        )
    if audit.returncode:
        outcome.errors["audit"] += 1
    print(f"  errors: {dict(outcome.errors) or 'none'}")
    return outcome


def _arrival(pair: int) -> float:
    return min(pair, EARLY_PAIRS) / PAIRS_A_SECOND + max(0, pair - EARLY_PAIRS) / LATE_PAIRS_A_SECOND


async def _drive(run: Run, server: Server, database: Server | None) -> Outcome:
    pairs = run.load.players // 2
    gc.disable()  # The players' own pauses would count against the server.
    tasks = [asyncio.create_task(crowd.pair(run, n, _arrival(n))) for n in range(pairs)]
    await asyncio.sleep(_arrival(pairs))
    for _ in range(LATECOMER_SECONDS):  # Those who were turned away in the rush come back.
        if len(run.log.polls) < 2 * pairs:
            await asyncio.sleep(1)
    print(
        f"{len(run.log.polls)} players came in; {run.log.events['newcomers turned away']} tries were refused."
    )
    tasks.append(asyncio.create_task(crowd.passers_by(run)))
    await asyncio.sleep(SETTLE_SECONDS)
    outcome = await _watch(run, server, database)
    if run.load.plain_seconds:
        run.log.wait = 0
        await asyncio.sleep(2 * POLL_SECONDS)
        run.log = Log(0, errors=run.log.errors)
        await asyncio.sleep(run.load.plain_seconds)
        outcome = outcome._replace(plain_ms=run.log.delay(50))
    for task in tasks:
        if task.done():
            task.result()
        task.cancel()
    gc.enable()
    return outcome


async def _watch(run: Run, server: Server, database: Server | None) -> Outcome:
    def cpu() -> tuple[float, ...]:
        return server.cpu_seconds(), database.cpu_seconds() if database else 0, time.process_time()

    seconds, log = run.load.seconds, Log(POLL_SECONDS, errors=run.log.errors)
    run.log, began = log, cpu()
    await asyncio.sleep(seconds)
    run.log = Log(errors=log.errors)
    cores, database_cores, own = (
        (after - before) / seconds for before, after in zip(began, cpu(), strict=True)
    )
    outcome = Outcome(log, log.served(seconds), cores, database_cores, server.megabytes())
    print(f"  {outcome.served} players served, {log.polls.total() / seconds:.0f} polls a second")
    print("  a shot reached the opponent in", ", ".join(f"p{p} {log.delay(p):.0f} ms" for p in (50, 95, 99)))
    print(f"  cores: server {cores:.2f}, database {database_cores:.2f}, players {own:.2f}")
    print(f"  {outcome.megabytes:.0f} MB; connections by worker:", *server.connections())
    print("  " + ", ".join(f"{number} {event}" for event, number in sorted(log.events.items())))
    return outcome
