"""One player, making the requests that the browser would."""

import asyncio
import random
import time
from typing import Any

import msgspec

from bench.load.log import POLL_SECONDS, Run
from bench.wire import Client, Reply
from game.pool.rules.physics import simulate
from game.pool.rules.shot import Balls, Stroke

PASSWORD = "a long password"
SHOT_SECONDS = 10, 14
AIM_SECONDS, AIM_GAP_SECONDS, LIVELY_POLL_SECONDS = 4, 0.4, 0.25
FORFEITS = "walkover", "time_fouls", "abandoned"


class Player:
    def __init__(self, run: Run, login: str) -> None:
        self._run, self._login = run, login
        self._rng = random.Random(login)
        self._client = Client(run.port)
        self._changed = asyncio.Event()
        self._shot_sent = 0, 0.0
        self._silent_until = 0.0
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
            await asyncio.gather(self._poll(), self._act())
        finally:
            self._client.close()

    async def _send(self, path: str, body: object = None) -> Reply:
        reply = await self._client.request(path if path[0] == "/" else self._table + path, body)
        error, log = reply.body.get("error"), self._run.log
        if error == "busy" and reply.retry_after:
            log.events["cues dropped" if path == "aim" else "newcomers turned away"] += 1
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
        last_live = None
        while True:
            began = time.monotonic()
            query = f"since={self.status['version']}&wait={self._run.log.wait}&hints=1"
            reply = await self._send(f"get_status?{query}")
            if self.opponent and reply.status == 200:
                self._run.log.polls[self._login] += 1
            live = reply.body.get("live")
            gap, last_live = POLL_SECONDS if live == last_live else LIVELY_POLL_SECONDS, live
            if reply.status != 200 or reply.body.get("unchanged"):
                await asyncio.sleep(began + gap - time.monotonic())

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
        await asyncio.sleep(last_shot_at + rng.uniform(*SHOT_SECONDS) - AIM_SECONDS - time.time())
        await self._aim(status["next_shot"])
        balls = msgspec.convert(status["balls"], Balls)
        cue, *others = (ball for ball in balls if ball)
        target = rng.choice(others)
        stroke = Stroke(dx=target[0] - cue[0], dy=target[1] - cue[1], power=rng.uniform(0.3, 1))
        result, shot = simulate(balls, stroke, status["diameter"]), {"shot_id": status["next_shot"]}
        self._shot_sent = status["next_shot"], time.monotonic()
        if (await self._send("shoot", {**shot, **msgspec.to_builtins(stroke)})).status == 200:
            self._run.log.events["shots"] += 1
            await asyncio.sleep(result.seconds)
            await self.insist("shot_result", {**shot, **msgspec.to_builtins(result)})

    async def _aim(self, shot_id: int) -> None:
        until = time.monotonic() + AIM_SECONDS
        while self._run.aiming and self._silent_until < time.monotonic() < until - AIM_GAP_SECONDS:
            reply = await self._send("aim", {"shot_id": shot_id, "dx": 1, "dy": self._rng.random()})
            self._silent_until = time.monotonic() + reply.retry_after
            await asyncio.sleep(AIM_GAP_SECONDS)
        await asyncio.sleep(until - time.monotonic())


def _should_start(status: dict[str, Any]) -> bool:
    """One of the two starts the first game, and both ask for each rematch."""
    if status["state"] == "finished":
        return not status["seats"][status["you"]]["willing"]
    return bool(status["state"] == "ready" and status["you"] == 1)
