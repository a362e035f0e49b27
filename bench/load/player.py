"""One player, making the requests that the browser would."""

import asyncio
import random
import time
from contextlib import suppress
from typing import Any

import msgspec

from bench.load.log import POLL_SECONDS, Run
from bench.wire import Client, Reply
from game.pool.rules.shot import Events
from game.pool.tables import SHELF

PASSWORD = "a long password"
SHOT_SECONDS = 10, 14
LIVELY_POLL_SECONDS = 0.25
NEWS_SECONDS = 60
FORFEITS = "walkover", "time_fouls", "abandoned"


class Player:
    def __init__(self, run: Run, login: str) -> None:
        self._run, self._login = run, login
        self._rng = random.Random(login)
        self._client = Client(run.port)
        self._changed = asyncio.Event()
        self._news = asyncio.Event()
        self._shot_sent = 0, 0.0
        self.opponent: Player | None = None
        self.status: dict[str, Any] = {}

    async def enter(self, path: str) -> None:
        await self._client.request("/api/session")
        await self.insist(path, {"login": self._login, "password": PASSWORD})

    async def insist(self, path: str, body: object) -> None:
        """A newcomer who is turned away comes back when told to."""
        while (reply := await self._send(path, body)).status != 200:
            await asyncio.sleep(reply.retry_after or POLL_SECONDS)

    async def play(self) -> None:
        """Until cancelled."""
        try:
            await asyncio.gather(self._poll(), self._act(), self._follow_news())
        finally:
            self._client.close()

    async def _send(self, path: str, body: object = None) -> Reply:
        reply = await self._client.request(path if path[0] == "/" else self._table + path, body)
        error, log = reply.body.get("error"), self._run.log
        if error == "busy" and reply.retry_after:
            log.events["newcomers turned away"] += 1
        elif error and (path, error) != ("start_game", "already_playing"):
            log.errors[f"{path.partition('?')[0].rpartition('/')[2]}: {error}"] += 1
        elif reply.body.get("version", 0) > self.status.get("version", 0):
            self._accept(reply.body)
        return reply

    @property
    def _table(self) -> str:
        return f"/api/pool/{self.status['id']}/"

    def _accept(self, status: dict[str, Any]) -> None:
        before, log = self.status, self._run.log
        self.status = status
        self._changed.set()
        if self.opponent and status["next_shot"] != before.get("next_shot"):
            shot_id, at = self.opponent._shot_sent
            if shot_id and shot_id == status["next_shot"] - 1 and at > log.began:
                log.delays.append(time.monotonic() - at)
        if (outcome := status["outcome"]) and not before.get("outcome"):
            if outcome["reason"] in FORFEITS:
                log.errors[outcome["reason"]] += 1
            log.events["games finished"] += status["you"] == 0

    async def _poll(self) -> None:
        last_live, hint = None, 0
        while True:
            began = time.monotonic()
            query = f"since={self.status['version']}&wait={self._run.log.wait}&hints=1"
            reply = await self._send(f"get_status?{query}")
            if self.opponent and reply.status == 200:
                self._run.log.polls[self._login] += 1
            if reply.hint and reply.hint != hint:
                hint = reply.hint
                self._news.set()
            live = reply.body.get("live")
            gap, last_live = POLL_SECONDS if live == last_live else LIVELY_POLL_SECONDS, live
            if reply.status != 200 or reply.body.get("unchanged"):
                await asyncio.sleep(began + gap - time.monotonic())

    async def _follow_news(self) -> None:
        """Whenever a hint changes, and once a minute. The first release gives no hints."""
        await self._news.wait()
        while True:
            self._news.clear()
            reply = await self._client.request("/api/me/get_status")
            if reply.status == 200:
                self._run.log.events["own feeds"] += 1
            else:
                self._run.log.errors[f"own feed: {reply.body['error']}"] += 1
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), NEWS_SECONDS)

    async def _act(self) -> None:
        while True:
            self._changed.clear()
            status = self.status
            if status["phase"] == "aim" and status["turn"] == status["you"]:
                await self._take_shot()
            elif _should_start(status):
                await asyncio.sleep(POLL_SECONDS)
                await self._send("start_game", {})
            else:
                await self._changed.wait()

    async def _take_shot(self) -> None:
        status, rng = self.status, self._rng
        last_shot_at = (
            status["shot"]["at"] if status["shot"] else time.time() - rng.uniform(0, SHOT_SECONDS[0])
        )
        await asyncio.sleep(last_shot_at + rng.uniform(*SHOT_SECONDS) - time.time())
        if self.opponent and rng.random() < 1 / self._run.load.shots_a_game:
            await self.opponent._send("offer_draw", {})
            await self._send("offer_draw", {})
            return
        cue, *others = (ball for ball in status["balls"] if ball)
        target, shot = rng.choice(others), {"shot_id": status["next_shot"]}
        stroke = {"dx": target[0] - cue[0], "dy": target[1] - cue[1], "power": rng.uniform(0.3, 1)}
        self._shot_sent = status["next_shot"], time.monotonic()
        if (await self._send("shoot", shot | stroke)).status == 200:
            self._run.log.events["shots"] += 1
            table = msgspec.json.decode(self._run.store.read(SHELF.document(status["id"]).key) or b"")
            result = table["last_match"]["shot"]["result"]
            await asyncio.sleep(result["seconds"])
            await self.insist("shot_result", shot | {name: result[name] for name in Events.__struct_fields__})


def _should_start(status: dict[str, Any]) -> bool:
    """One of the two starts the first game, and both ask for each rematch."""
    if status["state"] == "finished":
        return not status["seats"][status["you"]]["willing"]
    return bool(status["state"] == "ready" and status["you"] == 1)
