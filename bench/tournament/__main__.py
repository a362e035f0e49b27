"""Measures how late polls are while the hall is quiet, and then from each tournament's start to its end."""

import asyncio
import gc
import multiprocessing
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click
import numpy as np
import uvloop

from app import open_hall
from bench.figures import at_most, conclude
from bench.load import crowd
from bench.load.player import PASSWORD
from bench.server import Server, serving, settings
from bench.tournament import bystanders
from bench.tournament.entrant import Entrant, Tally
from game.hall.people import accounts
from game.hall.upkeep.install import install
from game.web.config import from_environment
from game.web.launcher import allow_many_connections

WORKERS, TABLES, ENTRY = 2, 30, 10
ELSEWHERE = 4
"""One entrant in so many waits on another page than the tournament's."""
ARRIVAL_SECONDS, SETTLE_SECONDS, QUIET_SECONDS, LONGEST_SECONDS = 4, 2, 6, 600
MOST_MS = 250


class Times(NamedTuple):
    quiet: float
    start: float
    end: float


async def hold(server: Server, everyone: list[Entrant], tally: Tally, format_: str, rounds: int) -> Times:
    organiser, *entrants = everyone
    plan = {"name": "Bench", "game": "chess", "format": format_, "rounds": rounds, "entry": ENTRY}
    api = f"/api/tournaments/{(await organiser.do('/api/tournaments', **plan))['id']}/"
    for entrant in entrants:
        await entrant.do(api + "join", entry=ENTRY)
    async with asyncio.timeout(LONGEST_SECONDS), asyncio.TaskGroup() as pages:
        for number, entrant in enumerate(entrants):
            await asyncio.sleep(ARRIVAL_SECONDS / len(entrants))
            pages.create_task(
                (entrant.wait_on_its_page if number % ELSEWHERE else entrant.wait_elsewhere)(api)
            )
        await asyncio.sleep(SETTLE_SECONDS)
        quiet = time.time()
        await asyncio.sleep(QUIET_SECONDS)
        start, cpu = time.time(), server.cpu_seconds()
        tally.requests.clear()
        await organiser.do(api + "start")
    end, ended = time.time(), await organiser.do(api + "withdraw")
    played = sum(one["ending"] == "played" for one in ended["pairings"])
    if ended["state"] != "finished" or any(
        one["ending"] not in ("played", "bye") for one in ended["pairings"]
    ):
        tally.errors["not played out"] += 1
    print(
        f"{format_}: {len(entrants)} players, {played} games in {ended['rounds']} rounds, "
        f"{end - start:.0f} s, {server.cpu_seconds() - cpu:.1f} s of the server's CPU"
    )
    print("  " + ", ".join(f"{number} {name}" for name, number in sorted(tally.requests.items())))
    return Times(quiet, start, end)


async def drive(
    server: Server, logins: list[str], tally: Tally, formats: list[str], rounds: int
) -> list[Times]:
    everyone = [Entrant(server.port, login, tally) for login in logins]
    for one in everyone:
        await one.log_in()
    gc.disable()  # The players' own pauses would count against the server.
    return [await hold(server, everyone, tally, format_, rounds) for format_ in formats]


def added_ms(name: str, delays: bystanders.Delays, times: Times) -> float:
    """How much later the worst poll was than a usual one of the quiet phase."""
    quiet, busy = (
        np.percentile([1000 * late for at, late in delays if first <= at < last], (50, 99, 100))
        for first, last in ((times.quiet, times.start), (times.start, times.end))
    )
    print(f"{name}, ms late (median, p99, worst): quiet", *quiet.round().astype(int), end="; ")
    print("under way", *busy.round().astype(int))
    return float(busy[-1] - quiet[0])


@click.command()
@click.option("--players", default=256, show_default=True)
@click.option("--format", "formats", multiple=True, default=["knockout", "swiss"], show_default=True)
@click.option("--rounds", default=4, show_default=True, help="Of the Swiss.")
def main(players: int, formats: list[str], rounds: int) -> None:
    allow_many_connections()
    logins, tally = [f"entrant{number}" for number in range(players + 1)], Tally()
    with TemporaryDirectory() as folder:
        environment = settings(Path(folder), BANDE_PASSWORD_ROUNDS="4")
        hall = open_hall(from_environment(environment))
        install(hall)
        crowd.register(hall, TABLES)
        for login in logins:
            accounts.register(hall, login, PASSWORD)
        with serving(environment, WORKERS) as server:
            tables, theirs = multiprocessing.Pipe()
            arguments = server.port, TABLES, environment, theirs
            multiprocessing.Process(target=bystanders.play, args=arguments, daemon=True).start()
            theirs.close()
            tables.recv()
            phases = uvloop.run(drive(server, logins, tally, formats, rounds))
            tables.send(None)
            delays, errors = tables.recv()
        audit = subprocess.run([sys.executable, "app.py", "audit"], env=environment, check=False)
    worst = max(
        added_ms(f"{format_}, {whose}", polls, times)
        for format_, times in zip(formats, phases, strict=True)
        for whose, polls in (("other tables' polls", delays), ("entrants' polls", tally.delays))
    )
    errors += tally.errors
    print(f"Errors: {dict(errors) or 'none'}.")
    conclude(
        at_most("the worst poll's delay", worst, MOST_MS, "ms"),
        at_most("errors, with the audit's", errors.total() + audit.returncode, 0),
    )


if __name__ == "__main__":
    main()
