"""The duel's server on a real socket, in the test's own event loop. The test makes the ticks."""

import asyncio
import json
from contextlib import AsyncExitStack

from websockets.asyncio.client import connect

from game.mace import beacon, process, tickets
from game.mace.ticker import Ticker
from game.web import launcher

ORIGIN = "http://localhost"
PATIENCE = 20
STILL = {"x": 0, "z": 0, "yaw": 0, "pitch": 0, "seen": 0} | dict.fromkeys(
    ("jump", "sprint", "attack", "wind"), False
)


class Venue:
    def __init__(self, hall, guesses="3 per hour"):
        self.now = 0.0
        self._runner = asyncio.Runner()
        self._clients = []
        self._signals = 0
        self._count_signals(hall.presence)
        self._stop = asyncio.Event()
        self.duels = None
        self._serving = self._runner.get_loop().create_task(self._serve(hall, guesses))
        self.until(lambda: self.duels)

    def _count_signals(self, presence):
        def counted(place, note):
            leave_note(place, note)
            self._signals += place == beacon.PLACE

        leave_note, presence.leave_note = presence.leave_note, counted

    async def _serve(self, hall, guesses):
        never = Ticker(lambda: self.now, lambda _: asyncio.Event().wait())
        async with AsyncExitStack() as stack:
            listener = launcher.listen("127.0.0.1", 0)
            self.duels = await stack.enter_async_context(process.serving(hall, listener, guesses, never))
            await self._stop.wait()

    def close(self):
        for client in self._clients:
            client.socket.transport.abort()
        self.stop()
        self._runner.close()

    def stop(self):
        self._stop.set()
        self.run(self._serving)

    def run(self, awaitable):
        return self._runner.get_loop().run_until_complete(asyncio.wait_for(awaitable, PATIENCE))

    def until(self, condition):
        async def watch():
            while not (value := condition()):
                await asyncio.sleep(0.002)
            return value

        return self.run(watch())

    def tick(self, times=1):
        async def ticks():
            for _ in range(times):
                self.now += 1 / 30
                self.duels.tick()
                await asyncio.sleep(0)

        self.run(ticks())

    def sync(self):
        """Until a whole one has been made from now on."""
        made = self._signals
        self.until(lambda: self._signals >= made + 3)  # The first may be under way in its thread.

    def admit(self, hall, player):
        """With a ticket that no web app has given out."""
        ticket = tickets.issue(hall, player, origin=ORIGIN, address="127.0.0.1")
        return self.open(f"ws://localhost:{beacon.last(hall).port}{tickets.PATH}?ticket={ticket}")

    def open(self, url, origin=ORIGIN):
        async def opened():
            loopback = url.replace("localhost", "127.0.0.1")
            return await connect(loopback, origin=origin, proxy=None, max_queue=None, ping_interval=None)

        self._clients.append(Client(self, self.run(opened())))
        return self._clients[-1]

    def enter(self, visitor, **body):
        visitor.session()
        client = self.open(visitor.do("/api/mace/ticket", **body)["url"])
        client.hello = client.next("hello")
        return client

    def fight(self, host, guest):
        """A pair who have seen their match, in which the guest has won a round, so that it can be rated."""
        pair = self.pair(host, guest)
        self.lead(*pair)
        return pair

    def lead(self, first, second):
        for client in first, second:
            client.steer()
            client.news()
        self.duels.rooms[-1].match = self.duels.rooms[-1].match._replace(wins=(0, 1))

    def pair(self, host, guest):
        first, second = self.enter(host), self.enter(guest)
        first.code = first.ask("create", "room")["code"]
        second.ask("join", "room", code=first.code)
        first.latest("room")
        return first, second


class Client:
    def __init__(self, venue, socket):
        self.venue = venue
        self.socket = socket
        self.seq = 0

    def send_raw(self, text):
        self.venue.run(self.socket.send(text))

    def send(self, kind, **fields):
        self.send_raw(json.dumps({"type": kind, **fields}))

    def steer(self, **fields):
        self.seq += 1
        self.send("input", **{"seq": self.seq, **STILL, **fields})

    def through(self, kind):
        async def read():
            messages = []
            while not messages or messages[-1]["type"] != kind:
                messages.append(json.loads(await self.socket.recv()))
            return messages

        return self.venue.run(read())

    def next(self, kind):
        return self.through(kind)[-1]

    def ask(self, kind, answer, **fields):
        self.send(kind, **fields)
        return self.next(answer)

    def refusal(self, kind, **fields):
        return self.ask(kind, "refused", **fields)["error"]

    def news(self):
        """All that has been sent to it, once the server has read all that it sent."""
        self.send("ping", at=0)
        return self.through("pong")[:-1]

    def latest(self, kind):
        return [message for message in self.news() if message["type"] == kind][-1]

    def drop(self):
        before = len(self.venue.duels.peers)
        self.socket.transport.abort()
        self.venue.until(lambda: len(self.venue.duels.peers) < before)

    def close_code(self):
        self.venue.run(self.socket.wait_closed())
        return self.socket.close_code


def history(venue, visitor, login):
    return venue.until(lambda: visitor.get(f"/api/players/{login}/history").json["games"])


def feed(visitor):
    return visitor.get("/api/me/get_status").json


def listed(venue, visitor, **fields):
    """Waits until the visitor's feed has one game, and with these values."""

    def look():
        games = feed(visitor)["games"]
        return len(games) == 1 and fields.items() <= games[0].items() and games[0]

    return venue.until(look)


def told(venue, visitor):
    return [notice["kind"] for notice in venue.until(lambda: feed(visitor)["notices"])]
