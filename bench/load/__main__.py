"""Fills a hall, measures it with held polls and then with plain ones, and audits it."""

import asyncio
import gc
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click

from app import open_hall
from bench.load import crowd
from bench.load.log import POLL_SECONDS, Log, Run
from bench.server import Server, serving, settings
from game.hall.upkeep.install import install
from game.web.config import from_environment
from game.web.launcher import allow_many_connections

WORKERS = 2
PAIRS_A_SECOND = 12
LATECOMER_SECONDS, SETTLE_SECONDS = 40, 14
LEAST_RATIO, MOST_MEGABYTES = 10, 250


class Phase(NamedTuple):
    log: Log
    served: int
    megabytes: float


async def measure(run: Run, server: Server, name: str, wait: float, seconds: float) -> Phase:
    run.log.wait = wait
    await asyncio.sleep(2 * POLL_SECONDS)
    log = run.log = Log(wait, errors=run.log.errors)
    server_began, own_began = server.cpu_seconds(), time.process_time()
    await asyncio.sleep(seconds)
    run.log = Log(wait, errors=log.errors)
    cores, own = (server.cpu_seconds() - server_began) / seconds, (time.process_time() - own_began) / seconds
    phase = Phase(log, log.served(seconds), server.megabytes())
    print(f"{name}: {phase.served} players served, {log.polls.total() / seconds:.0f} polls a second")
    print("  a shot reached the opponent in", ", ".join(f"p{p} {log.delay(p):.0f} ms" for p in (50, 95, 99)))
    print(f"  server {cores:.2f} cores and {phase.megabytes:.0f} MB; the players themselves {own:.2f} cores")
    print("  connections by worker:", *server.connections())
    print("  " + ", ".join(f"{number} {event}" for event, number in sorted(log.events.items())))
    return phase


async def drive(run: Run, server: Server, pairs: int, seconds: float) -> tuple[Phase, Phase]:
    tasks = [asyncio.create_task(crowd.pair(run, n, n / PAIRS_A_SECOND)) for n in range(pairs)]
    await asyncio.sleep(pairs / PAIRS_A_SECOND)
    for _ in range(LATECOMER_SECONDS):  # Those who were turned away in the rush come back.
        if len(run.log.polls) < 2 * pairs:
            await asyncio.sleep(1)
    print(
        f"{len(run.log.polls)} players came in; {run.log.events['newcomers turned away']} tries were refused."
    )
    tasks.append(asyncio.create_task(crowd.passers_by(run)))
    await asyncio.sleep(SETTLE_SECONDS)
    gc.freeze()  # The players' own pauses would count against the server.
    held = await measure(run, server, "Held polls", POLL_SECONDS, seconds)
    plain = await measure(run, server, "Plain polls", 0, seconds / 2)
    for task in tasks:
        if task.done():
            task.result()
        task.cancel()
    return held, plain


@click.command()
@click.option("--players", default=1000, show_default=True)
@click.option("--seconds", default=40, show_default=True, help="Of held polls; plain ones get half.")
@click.option("--aiming", is_flag=True, help="Shooters also move their cue for 4 s before each shot.")
@click.option("--passers-by", default=6, show_default=True, help="A minute; they play the computer.")
@click.option("--overload", is_flag=True, help="Ask only that the games of those let in go on.")
@click.option("--database", default="", help="The URL of an empty database to use in place of files.")
def main(players: int, seconds: int, aiming: bool, passers_by: int, overload: bool, database: str) -> None:
    allow_many_connections()
    with TemporaryDirectory() as folder:
        environment = settings(Path(folder), BANDE_DATABASE_URL=database)
        hall = open_hall(from_environment({**environment, "BANDE_PASSWORD_ROUNDS": "4"}))
        install(hall)
        crowd.register(hall, players // 2)
        with serving(environment, WORKERS) as server:
            run = Run(server.port, aiming, 60 / passers_by)
            held, plain = asyncio.run(drive(run, server, players // 2, seconds))
        audit = subprocess.run([sys.executable, "app.py", "audit"], env=environment, check=False)
    ratio = plain.log.delay(50) / held.log.delay(50)
    print(f"Held polls bring a shot {ratio:.0f} times sooner. Errors: {dict(run.log.errors) or 'none'}.")
    met = held.served == players and ratio >= LEAST_RATIO and held.megabytes < MOST_MEGABYTES
    sys.exit(bool(run.log.errors or audit.returncode or not (met or overload)))


main()
