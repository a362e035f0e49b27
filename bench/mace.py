"""Mace Duel's tick under load: `python -m bench.mace [ROOMS [SECONDS]]`.

The server has one core and the players have the others. A tick is on time if every room has been stepped and
its states have been sent before the next tick is due.
"""

import asyncio
import math
import multiprocessing
import os
import random
import socket
import sys
import tempfile
import time
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import quantiles
from typing import Any

import msgspec
import psutil
from websockets.asyncio.client import ClientConnection, connect

from app import open_hall
from bench.figures import at_least, at_most, conclude
from game.hall.hall import Hall
from game.hall.people import passes
from game.hall.upkeep.install import install
from game.mace import process, protocol, tickets
from game.mace.rules.arena import TICK_RATE
from game.mace.ticker import PERIOD, Ticker
from game.web import launcher
from game.web.config import Config

ROOMS, SECONDS, WARM_UP_SECONDS = 50, 40, 4
LEAST_ON_TIME = 0.99
ORIGIN = "http://127.0.0.1"


@dataclass
class Tally:
    states: int = 0
    blows: int = 0
    refusals: int = 0


def serve(config: Config, listener: socket.socket, core: int | None, report: Connection) -> None:
    if core is not None:
        os.sched_setaffinity(0, {core})
    ticks: list[tuple[float, float]] = []
    ticker = Ticker(report=lambda late: ticks.append((time.monotonic(), late)))
    process.run(open_hall(config), listener, config.limits["codes"], os.getppid(), ticker)
    report.send(ticks)


async def expect(line: ClientConnection, kind: str) -> Any:  # noqa: ANN401
    while (message := msgspec.json.decode(await line.recv()))["type"] != kind:
        pass
    return message


async def fight(line: ClientConnection, seat: int, tally: Tally, rng: random.Random) -> None:
    """One input for each state, as a browser sends: it chases, swings, jumps and throws wind."""
    seq = 0
    async for text in line:
        state = msgspec.json.decode(text)
        tally.refusals += state["type"] == "refused"
        if state["type"] != "state":
            continue
        tally.states += 1
        tally.blows += sum("damage" in event and event["seat"] == seat for event in state["events"])
        if state["phase"] == "over":
            await line.send(protocol.encode(protocol.Rematch()))
            continue
        own, other = (state["fighters"][who]["body"]["pos"] for who in (seat, 1 - seat))
        yaw = math.atan2(own[0] - other[0], own[2] - other[2])
        jump, attack, wind = (rng.random() < chance for chance in (0.05, 0.2, 0.03))
        seq += 1
        keys = protocol.Input(
            seq, rng.uniform(-1, 1), 1, yaw, -0.2, jump, True, attack, wind, state["tick"] - 3
        )
        await line.send(protocol.encode(keys))


async def load(
    hall: Hall, port: int, rooms: int, seconds: int, server: psutil.Process
) -> tuple[float, Tally, float]:
    """When the measurement began, what the players saw during it, and the server's CPU seconds."""
    tally, rng = Tally(), random.Random(1)
    lines, fights = [], []
    for number in range(rooms):
        wish: protocol.Message = protocol.Create()
        for seat in (0, 1):
            ticket = tickets.issue(hall, passes.new().guest(), origin=ORIGIN, address=str(number))
            line = await connect(f"ws://127.0.0.1:{port}{tickets.PATH}?ticket={ticket}", proxy=None)
            await line.send(protocol.encode(wish))
            wish = protocol.Join((await expect(line, "room"))["code"])
            lines.append(line)
            fights.append(asyncio.create_task(fight(line, seat, tally, rng)))
    await asyncio.sleep(WARM_UP_SECONDS)
    began, cpu = time.monotonic(), sum(server.cpu_times()[:2])
    tally.states = tally.blows = 0
    await asyncio.sleep(seconds)
    measured = began, Tally(**vars(tally)), sum(server.cpu_times()[:2]) - cpu
    for task in fights:
        task.cancel()
    for line in lines:
        line.transport.abort()
    return measured


def main(rooms: int = ROOMS, seconds: int = SECONDS) -> None:
    cores = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []
    with tempfile.TemporaryDirectory() as folder, launcher.listen("127.0.0.1", 0) as listener:
        config = Config(data=Path(folder))
        install(hall := open_hall(config))
        results, report = multiprocessing.Pipe()
        arguments = config, listener, cores[0] if cores else None, report
        server = multiprocessing.get_context("spawn").Process(target=serve, args=arguments)
        server.start()
        report.close()
        try:
            if cores[1:]:
                os.sched_setaffinity(0, cores[1:])
            port = listener.getsockname()[1]
            began, tally, cpu = asyncio.run(load(hall, port, rooms, seconds, psutil.Process(server.pid)))
        finally:
            server.terminate()
        delays = [late for at, late in results.recv() if began <= at < began + seconds]
        server.join()
    # Of the ticks that were due, so that one which was skipped counts as late.
    due = max(seconds * TICK_RATE, len(delays))
    on_time = sum(late < PERIOD for late in delays) / due
    arrived = tally.states / (2 * rooms * due)
    percentiles = [1000 * late for late in quantiles(delays, n=100)]
    print(f"{rooms} rooms for {seconds} s: {on_time:.2%} of ticks on time (target {LEAST_ON_TIME:.0%})")
    print(f"A tick is done after {percentiles[49]:.1f} ms, p99 {percentiles[98]:.1f}, of {1000 * PERIOD:.1f}")
    print(f"The server used {cpu / seconds:.0%} of its core")
    print(f"{arrived:.1%} of states arrived, with {tally.blows} blows and {tally.refusals} refusals")
    conclude(
        at_least("ticks on time", 100 * on_time, 100 * LEAST_ON_TIME, "%"),
        at_least("states that arrived", 100 * arrived, 100 * LEAST_ON_TIME, "%"),
        at_least("blows", tally.blows, 1),
        at_most("refusals", tally.refusals, 0),
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
