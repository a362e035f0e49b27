"""The server's CPU time for an unchanged poll, against the literal design: `python -m bench.poll`."""

import asyncio
import json
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import uvloop

from bench import literal
from bench.figures import Figure, at_least, conclude
from bench.load.log import POLL_SECONDS
from bench.server import Server, serving, settings
from bench.wire import Client
from game.web.launcher import allow_many_connections

TABLES = 250
ROUNDS, WARM_SECONDS, ROUND_SECONDS = 3, 6, 3

Pollers = list[tuple[Client, str]]


async def seat_players(hall: Server, tables: int) -> list[tuple[Client, dict[str, Any]]]:
    """Each with the status of their running game."""
    seated = []
    for number in range(tables):
        host, friend = clients = Client(hall.port), Client(hall.port)
        for seat, client in enumerate(clients):
            await client.request("/api/session")
            await client.request("/api/register", {"login": f"p{number}-{seat}", "password": "not needed"})
        table = (await host.request("/api/pool/invite", {"table": 1})).body["id"]
        await friend.request(f"/api/pool/{table}/sit", {})
        status = (await host.request(f"/api/pool/{table}/start_game", {})).body
        assert status["state"] == "playing", status
        seated += [(client, status) for client in clients]
    return seated


def path_of(status: dict[str, Any]) -> str:
    return f"/api/pool/{status['id']}/get_status"


async def microseconds(server: Server, pollers: Pollers, gap: float) -> float:
    """With all that the server does in the background meanwhile. Each player polls every `gap` seconds."""
    answered = 0

    async def poll(client: Client, path: str, delay: float) -> None:
        nonlocal answered
        await asyncio.sleep(delay)
        version = 0
        while not over.is_set():
            began, reply = (
                time.monotonic(),
                await client.request(f"{path}?since={version}&wait={gap}&hints=1"),
            )
            if reply.status == 200:  # The baseline may fall too far behind to answer.
                version, answered = reply.body["version"], answered + 1
            await asyncio.sleep(began + gap - time.monotonic())

    over = asyncio.Event()
    polling = asyncio.gather(*(poll(*each, n * gap / len(pollers)) for n, each in enumerate(pollers)))
    await asyncio.sleep(WARM_SECONDS)
    costs = []
    for _ in range(ROUNDS):
        cpu_before, answered = server.cpu_seconds(), 0
        await asyncio.sleep(ROUND_SECONDS)
        costs.append(1e6 * (server.cpu_seconds() - cpu_before) / answered)
    over.set()
    await polling
    return median(costs)


async def compare(hall: Server, baseline: Server, folder: Path) -> list[Figure]:
    """The same games in both. The baseline's file is no more than the status, which favours it."""
    ours, theirs, figures = Pollers(), Pollers(), []
    for number, (client, status) in enumerate(await seat_players(hall, TABLES)):
        literal.table_file(folder, status["id"]).write_text(json.dumps(status))
        await (other := Client(baseline.port)).request(f"/login/{number % 2}")
        ours.append((client, path_of(status)))
        theirs.append((other, path_of(status)))
    for pace, gap in (("held for 1.2 s", POLL_SECONDS), ("as fast as it goes", 0)):
        cost, literal_cost = await microseconds(hall, ours, gap), await microseconds(baseline, theirs, gap)
        print(f"A poll {pace}: {cost:.0f} µs, and {literal_cost:.0f} µs literally")
        figures.append(at_least(f"{pace}, cheaper than the literal route", literal_cost / cost, 6, "times"))
    return figures


def main() -> None:
    allow_many_connections()
    with (
        TemporaryDirectory() as folder,
        TemporaryDirectory() as other,
        serving(settings(Path(folder), BANDE_PASSWORD_ROUNDS="4"), 1) as hall,
        serving(settings(Path(other)), 1, "bench.literal:create_app()") as baseline,
    ):
        conclude(*uvloop.run(compare(hall, baseline, Path(other))))


if __name__ == "__main__":
    main()
