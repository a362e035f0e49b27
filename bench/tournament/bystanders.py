"""Players at ordinary pool tables, in a process of their own so that the entrants cannot hold them up."""

import asyncio
import gc
import time
from multiprocessing.connection import Connection

from app import open_hall
from bench.load.log import Load, Log, Run
from bench.load.player import Player
from bench.wire import Reply
from game.web.config import from_environment

Delays = list[tuple[float, float]]
"""When a poll was answered, and how many seconds late."""


class Bystander(Player):
    """Their polls are not held, so the whole of each is delay."""

    def __init__(self, run: Run, login: str, delays: Delays) -> None:
        super().__init__(run, login)
        self._delays = delays

    async def _send(self, path: str, body: object = None) -> Reply:
        began = time.time()
        reply = await super()._send(path, body)
        if path.startswith("get_status"):
            self._delays.append((time.time(), time.time() - began))
        return reply


def play(port: int, pairs: int, environment: dict[str, str], parent: Connection) -> None:
    """Says when all are seated. When told to stop, it sends the delays and the errors."""
    store = open_hall(from_environment(environment), only_to_read=True).store
    run, delays = Run(port, Load(), store, Log(wait=0)), Delays()

    async def until_told() -> None:
        games = []
        for number in range(pairs):
            host, friend = (Bystander(run, f"{role}{number}", delays) for role in ("host", "friend"))
            for player in (host, friend):
                await player.enter("/api/login")
            await host.insist("/api/pool/invite", {"table": 1})
            await friend.insist(f"/api/pool/{host.status['id']}/sit", {})
            games += [asyncio.create_task(player.play()) for player in (host, friend)]
        gc.freeze()
        parent.send(None)
        await asyncio.to_thread(parent.recv)

    asyncio.run(until_told())
    parent.send((delays, run.log.errors))
