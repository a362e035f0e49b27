"""One player of a tournament, making the requests that their pages would."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from typing import Any, cast

from bench.load.log import POLL_SECONDS
from bench.load.player import PASSWORD
from bench.tournament.bystanders import Delays
from bench.wire import Client, Reply

READY_SECONDS, GAME_SECONDS = (0.5, 6), (3, 12)
OWN_FEED, OWN_FEED_SECONDS = "/api/me/get_status", 3

Status = dict[str, Any]


@dataclass
class Tally:
    delays: Delays = field(default_factory=list)
    requests: Counter[str] = field(default_factory=Counter)
    errors: Counter[str] = field(default_factory=Counter)


class Entrant:
    def __init__(self, port: int, login: str, tally: Tally) -> None:
        self._client, self._login, self._tally = Client(port), login, tally
        self._rng = random.Random(login)
        self._errands: set[asyncio.Task[Any]] = set()

    async def log_in(self) -> None:
        await self._client.request("/api/session")
        await self.do("/api/login", login=self._login, password=PASSWORD)

    async def do(self, path: str, /, **body: object) -> Status:
        while (reply := await self._send(path, body)).status in (0, 503):
            await asyncio.sleep(reply.retry_after or POLL_SECONDS)
        return cast("Status", reply.body)

    async def wait_on_its_page(self, api: str) -> None:
        """Until the tournament is over."""
        while True:
            answered, table = None, None
            async for status in self._follow(api):
                if status["state"] in ("finished", "cancelled"):
                    return
                you = status["you"]
                if you["table"]:
                    table = next(one["api"] for one in status["pairings"] if one["number"] == you["pairing"])
                    break
                if "ready" in you["may"] and answered != you["pairing"]:
                    answered = you["pairing"]
                    self._soon(self._rng.uniform(*READY_SECONDS), api + "ready", {})
            assert table
            await self._play(table)

    async def wait_elsewhere(self, api: str) -> None:
        """On a page that polls nothing but their own feed, for as long as they are in the tournament."""
        query, answered = "", None
        while True:
            began = time.monotonic()
            news = (await self._poll(OWN_FEED + query, OWN_FEED_SECONDS if query else 0)).body
            if "tournaments" in news:
                if not news["tournaments"]:
                    return
                [fixture], query = news["tournaments"], f"?since={news['version']}&wait={OWN_FEED_SECONDS}"
                if fixture["state"] == "playing" and news["games"]:
                    await self._play(news["games"][0]["api"])
                elif fixture["state"] == "due" and answered != fixture["opponent"]:
                    answered = fixture["opponent"]
                    self._soon(self._rng.uniform(*READY_SECONDS), api + "ready", {})
            await asyncio.sleep(began + POLL_SECONDS - time.monotonic())

    async def _play(self, api: str) -> None:
        """Each makes a move, and after a while one of them resigns."""
        shared = random.Random(api)
        loser, ends = shared.randrange(2), time.monotonic() + shared.uniform(*GAME_SECONDS)
        async for status in self._follow(api):
            if status["state"] == "finished":
                return
            if status["ply"] < 2 and status["turn"] == status["you"]:
                await self.do(api + "move", move=status["legal"][0], ply=status["ply"])
            elif status["ply"] == 2 and status["you"] == loser:
                self._soon(ends - time.monotonic(), api + "resign", {})

    async def _follow(self, api: str) -> AsyncIterator[Status]:
        """Each new status. A new hint fetches the player's own feed."""
        version, hint = None, None
        while True:
            began, query = time.monotonic(), f"&since={version}&wait={POLL_SECONDS}" if version else ""
            reply = await self._poll(f"{api}get_status?hints=1{query}", POLL_SECONDS if version else 0)
            if reply.hint != hint:
                hint = reply.hint
                self._soon(0, OWN_FEED, None)
            if reply.status == 200 and not reply.body.get("unchanged"):
                version = reply.body["version"]
                yield reply.body
            else:
                await asyncio.sleep(began + POLL_SECONDS - time.monotonic())

    async def _poll(self, path: str, hold: float) -> Reply:
        began = time.time()
        reply = await self._send(path, None)
        if (late := time.time() - began - hold) >= 0:
            self._tally.delays.append((time.time(), late))
        return reply

    def _soon(self, seconds: float, path: str, body: Status | None) -> None:
        async def errand() -> None:
            await asyncio.sleep(seconds)
            await (self._poll(path, 0) if body is None else self.do(path, **body))

        self._errands.add(task := asyncio.create_task(errand()))
        task.add_done_callback(self._errands.discard)

    async def _send(self, path: str, body: Status | None) -> Reply:
        reply, parts = await self._client.request(path, body), path.partition("?")[0].split("/")
        name = parts[-1] if body is not None else f"polls of {parts[2]}"
        self._tally.requests["unchanged polls" if reply.body.get("unchanged") else name] += 1
        if reply.status != 200 and not (reply.retry_after and name in ("login", "join")):
            self._tally.errors[f"{name}: {reply.body.get('error')}"] += 1
        return reply
