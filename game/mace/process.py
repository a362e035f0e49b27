"""The duel's process: the socket, the tick and the exchange with the hall."""

import asyncio
import gc
import logging
import os
import signal
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from websockets.asyncio.server import Server, serve

from game.hall.hall import Hall
from game.hall.upkeep import sweeper
from game.mace import beacon, protocol, service
from game.mace.clerk import Clerk
from game.mace.connection import MeteredConnection
from game.mace.door import MOST_CONNECTIONS, Door
from game.mace.duels import Duels
from game.mace.hall_sync import HallSync
from game.mace.peer import STALLED_BYTES
from game.mace.stored import players
from game.mace.ticker import Ticker

HEARTBEAT_SECONDS = 2.0
SILENCE_SECONDS = 4.0
HANDSHAKE_SECONDS = 5
STOP_SECONDS = 1
BUFFER_BYTES = 32 * 1024
"""The system's own would grow until it held minutes of stale states for a slow reader."""
REAL_TIME = Ticker()


def run(
    hall: Hall, listener: socket.socket, guesses: str, server: int | None = None, ticker: Ticker = REAL_TIME
) -> None:
    """Until SIGTERM, SIGINT or a hang-up, or until the process `server` has gone."""

    async def main() -> None:
        stop = asyncio.Event()
        under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        for number in (signal.SIGTERM, signal.SIGINT, *([] if under_nohup else [signal.SIGHUP])):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
        async with serving(hall, listener, guesses, ticker):
            while not stop.is_set() and (server is None or _is_alive(server)):
                with suppress(TimeoutError):
                    await asyncio.wait_for(stop.wait(), 0.2)

    gc.freeze()  # The collector stops the tick while it runs. Modules are most of what it would go through.
    asyncio.run(main())


@asynccontextmanager
async def serving(
    hall: Hall, listener: socket.socket, guesses: str, ticker: Ticker = REAL_TIME
) -> AsyncIterator[Duels]:
    clerk, port = Clerk(hall, guesses), listener.getsockname()[1]
    duels = Duels(clerk, ticker.now, hall.clock)
    door = Door(hall, duels, ticker.now)
    for buffer in (socket.SO_SNDBUF, socket.SO_RCVBUF):
        listener.setsockopt(socket.SOL_SOCKET, buffer, BUFFER_BYTES)
    # asyncio does not set this on a socket that it is given, and a state would wait 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    logging.getLogger("asyncio").addFilter(_is_worth_logging)
    await asyncio.to_thread(beacon.send, hall, port)
    server = await serve(
        door.converse,
        sock=listener,
        backlog=MOST_CONNECTIONS,  # Or asyncio cuts it to 100, and all come back at once after a restart.
        create_connection=partial(MeteredConnection, now=ticker.now),  # type: ignore[arg-type]
        process_request=door.check,
        compression=None,
        server_header=None,
        max_size=protocol.MAX_MESSAGE_BYTES,
        write_limit=2 * STALLED_BYTES,  # Never reached, so the heartbeat never waits for a slow reader.
        open_timeout=HANDSHAKE_SECONDS,
        ping_interval=HEARTBEAT_SECONDS,
        ping_timeout=SILENCE_SECONDS,
        close_timeout=STOP_SECONDS,
    )
    try:
        async with asyncio.TaskGroup() as group:
            loops = [ticker.run(duels.tick), HallSync(hall, duels, clerk, port).run()]
            tasks = [group.create_task(loop) for loop in loops]
            try:
                yield duels
            finally:
                for task in tasks:
                    task.cancel()
    finally:
        await _close(server)
        await clerk.finish_jobs(STOP_SECONDS)
        beacon.put_out(hall, port)
        sweeper.attempt(players.clear_seats, hall)
        sweeper.attempt(service.release_codes, hall, ())


async def _close(server: Server) -> None:
    """websockets would also wait out every unfinished handshake, by when the keeper kills this process."""
    server.close()
    with suppress(TimeoutError):
        await asyncio.wait_for(server.wait_closed(), 2 * STOP_SECONDS)


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """asyncio writes a line for every answer to a client that has just gone."""
    return record.msg != "socket.send() raised exception."


def _is_alive(pid: int) -> bool:
    try:
        os.kill(pid, 0)
    except OSError:
        return False
    return True
