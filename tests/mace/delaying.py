"""A proxy that delays messages between two clients in Node and the duel's real socket on loopback.

Frames, ticks and delays all follow one simulated clock, so a busy machine changes no result.
"""

import asyncio
import json
import socket
from asyncio.subprocess import PIPE
from collections import deque
from contextlib import AsyncExitStack
from random import Random

from websockets.asyncio.client import connect

from game.hall.player import Player
from game.mace import process, tickets
from game.mace.ticker import Ticker

ONE_WAY_MS, JITTER_MS = 60, 15
TICK_MS = 1000 / 30
# Not quite two frames a tick, so that a run meets every phase between the two.
FRAME_MS = 1000 / 59
STILL = {"x": 0, "z": 0, "yaw": 0, "pitch": 0, "jump": False, "sprint": False, "attack": False, "wind": False}


class Lane:
    """One direction of a connection. As in TCP, nothing overtakes."""

    def __init__(self, rng):
        self.rng, self.under_way = rng, deque()

    def put(self, now, text):
        due = now + ONE_WAY_MS + self.rng.uniform(-JITTER_MS, JITTER_MS)
        self.under_way.append((max(due, self.under_way[-1][0]) if self.under_way else due, text))

    def take(self, now):
        count = sum(due <= now for due, _ in self.under_way)
        return [self.under_way.popleft() for _ in range(count)]


class Proxy:
    def __init__(self, seed, rewrite):
        rng = Random(seed)
        self.now, self.rewrite, self.sockets = 0.0, rewrite, []
        self.up, self.down = [Lane(rng), Lane(rng)], [Lane(rng), Lane(rng)]
        self.states, self.shown = [], ([], [])

    async def tick(self, duels):
        for line, lane in zip(self.sockets, self.up, strict=True):
            for _, text in lane.take(self.now):
                await line.send(text)
            # The answer shows that the server has read all that went before.
            await line.send('{"type": "ping", "at": 0}')
            await expect(line, "pong")
        duels.tick()
        texts = [await expect(line, "state") for line in self.sockets]
        for lane, text in zip(self.down, texts, strict=True):
            lane.put(self.now, text)
        self.states.append(json.loads(texts[0]))

    async def frame(self, pages, players):
        seats = []
        for lane, shown, player in zip(self.down, self.shown, players, strict=True):
            frame = shown[-1]["frame"] if shown else None
            seats.append(
                {
                    "arrivals": lane.take(self.now),
                    "controls": STILL | (player(frame, self.now) if frame else {}),
                }
            )
        pages.stdin.write(json.dumps({"now": self.now, "seats": seats}).encode() + b"\n")
        for seat, reply in enumerate(json.loads(await pages.stdout.readline())):
            if reply["frame"]:
                self.shown[seat].append(reply)
            for sent in reply["inputs"]:
                self.up[seat].put(self.now, json.dumps(sent | self.rewrite))


async def expect(line, kind):
    while (message := json.loads(text := await line.recv()))["type"] != kind:
        assert message["type"] != "refused", text
    return text


def play(hall, command, players, seconds, seed=0, rewrite=None):
    """Each player is a function from the last frame and the time to controls. Returns the proxy's record."""
    proxy = Proxy(seed, rewrite or {})
    asyncio.run(asyncio.wait_for(_play(proxy, hall, command, players, seconds), 120))
    return proxy


async def _play(proxy, hall, command, players, seconds):
    ticker = Ticker(now=lambda: proxy.now / 1000, sleep=lambda _: asyncio.Event().wait())
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        address = f"ws://127.0.0.1:{listener.getsockname()[1]}{tickets.PATH}"
        duels = await stack.enter_async_context(process.serving(hall, listener, "100 per minute", ticker))
        for name in ("first", "second"):
            ticket = tickets.issue(hall, Player(name, name, kind="guest"), origin="", address="127.0.0.1")
            proxy.sockets.append(
                await stack.enter_async_context(connect(f"{address}?ticket={ticket}", proxy=None))
            )
        host, guest = proxy.sockets
        await host.send('{"type": "create"}')
        await guest.send(json.dumps({"type": "join", "code": json.loads(await expect(host, "room"))["code"]}))
        await expect(guest, "room")
        pages = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
        stack.push_async_callback(pages.wait)
        stack.callback(pages.stdin.close)
        moments = [(n * TICK_MS, True) for n in range(seconds * 30)]
        moments += [(n * FRAME_MS, False) for n in range(int(seconds * 1000 / FRAME_MS))]
        for proxy.now, is_tick in sorted(moments):
            await (proxy.tick(duels) if is_tick else proxy.frame(pages, players))
