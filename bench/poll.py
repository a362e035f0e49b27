"""The server's CPU time for an unchanged poll, against the literal design: `python -m bench.poll`."""

import asyncio
import json
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench import literal
from bench.load.log import POLL_SECONDS
from bench.server import Server, serving, settings
from bench.wire import Client
from game.web.launcher import allow_many_connections

TABLES = 250
ROUNDS, WARM_SECONDS, ROUND_SECONDS = 3, 6, 3
LEAST_RATIO = 6

Pollers = list[tuple[Client, str]]


async def seat_players(hall: Server, baseline: Server, folder: Path) -> tuple[Pollers, Pollers]:
    """The same games in both. The baseline's file is no more than the status, which favours it."""
    ours, theirs = [], []
    for number in range(TABLES):
        host, friend = clients = Client(hall.port), Client(hall.port)
        for seat, client in enumerate(clients):
            await client.request("/api/session")
            await client.request("/api/register", {"login": f"p{number}-{seat}", "password": "not needed"})
        table = (await host.request("/api/pool/invite", {"table": 1})).body["id"]
        await friend.request(f"/api/pool/{table}/sit", {})
        status = (await host.request(f"/api/pool/{table}/start_game", {})).body
        assert status["state"] == "playing", status
        literal.table_file(folder, table).write_text(json.dumps(status))
        for seat, client in enumerate(clients):
            other = Client(baseline.port)
            await other.request(f"/login/{seat}")
            ours.append((client, f"/api/pool/{table}/get_status"))
            theirs.append((other, f"/api/pool/{table}/get_status"))
    return ours, theirs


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


async def compare(hall: Server, baseline: Server, folder: Path) -> bool:
    ours, theirs = await seat_players(hall, baseline, folder)
    met = True
    for pace, gap in (("Held for 1.2 s", POLL_SECONDS), ("As fast as it goes", 0)):
        cost, literal_cost = await microseconds(hall, ours, gap), await microseconds(baseline, theirs, gap)
        print(
            f"{pace}: {cost:.0f} µs a poll, {literal_cost:.0f} µs literally: {literal_cost / cost:.1f} times"
        )
        met &= literal_cost / cost >= LEAST_RATIO
    return met


def main() -> None:
    allow_many_connections()
    with (
        TemporaryDirectory() as folder,
        TemporaryDirectory() as other,
        serving(settings(Path(folder), BANDE_PASSWORD_ROUNDS="4"), 1) as hall,
        serving(settings(Path(other)), 1, "bench.literal:create_app()") as baseline,
    ):
        sys.exit(not asyncio.run(compare(hall, baseline, Path(other))))


if __name__ == "__main__":
    main()
