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
ROUNDS, POLLS_A_ROUND = 3, 4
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


async def microseconds(server: Server, pollers: Pollers) -> float:
    """At the players' real pace, and with all that the server does in the background meanwhile."""

    async def poll(client: Client, path: str, delay: float) -> None:
        await asyncio.sleep(delay)
        for _ in range(POLLS_A_ROUND):
            began, reply = time.monotonic(), await client.request(path)
            assert reply.status == 200, reply
            await asyncio.sleep(began + POLL_SECONDS - time.monotonic())

    held = []
    for client, path in pollers:
        held.append((client, f"{path}?since={(await client.request(path)).body['version']}&wait=1.2"))
    before = server.cpu_seconds()
    await asyncio.gather(*(poll(*each, n * POLL_SECONDS / len(held)) for n, each in enumerate(held)))
    return 1e6 * (server.cpu_seconds() - before) / (len(held) * POLLS_A_ROUND)


async def compare(hall: Server, baseline: Server, folder: Path) -> tuple[float, float]:
    ours, theirs = await seat_players(hall, baseline, folder)
    rounds = [(await microseconds(hall, ours), await microseconds(baseline, theirs)) for _ in range(ROUNDS)]
    return median(cost for cost, _ in rounds), median(cost for _, cost in rounds)


def main() -> None:
    allow_many_connections()
    with TemporaryDirectory() as folder, TemporaryDirectory() as other:
        with (
            serving(settings(Path(folder), BANDE_PASSWORD_ROUNDS="4"), 1) as hall,
            serving(settings(Path(other)), 1, "bench.literal:create_app()") as baseline,
        ):
            cost, literal_cost = asyncio.run(compare(hall, baseline, Path(other)))
    ratio = literal_cost / cost
    print(f"An unchanged poll takes {cost:.0f} µs of CPU, and {literal_cost:.0f} in the literal design.")
    print(f"That is {ratio:.1f} times less.")
    sys.exit(ratio < LEAST_RATIO)


if __name__ == "__main__":
    main()
