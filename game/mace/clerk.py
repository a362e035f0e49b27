"""Does the store's work in threads, so that no tick waits for a disk or a database."""

import asyncio
import logging
from collections.abc import Coroutine
from functools import partial

from game.hall import codes, record_id
from game.hall.hall import Hall
from game.hall.refusal import Refusal
from game.mace import service
from game.mace.protocol import Rating
from game.mace.room import Ending, Reservation
from game.mace.stored import bookings
from game.store import StoreError
from game.web.guarding.guesses import counted_guess

RETRY_SECONDS = (1, 2, 5, 15, 60, 300)

log = logging.getLogger(__name__)


class Clerk:
    def __init__(self, hall: Hall, guesses: str) -> None:
        """`guesses` is the rate of wrong codes that an address may try, here and in the hall together."""
        self._hall = hall
        self._guesses = guesses
        self._jobs: set[asyncio.Task[None]] = set()
        self._codes: set[str] = set()
        self._issuing = asyncio.Lock()

    def later(self, job: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(_logged(job))
        self._jobs.add(task)
        task.add_done_callback(self._jobs.discard)

    async def finish_jobs(self, seconds: float) -> None:
        if self._jobs:
            await asyncio.wait(self._jobs, timeout=seconds)

    async def issue_code(self) -> str:
        async with self._issuing:
            code = await asyncio.to_thread(service.issue_code, self._hall)
            self._codes.add(code)
            return code

    def keep_code(self, code: str) -> None:
        self._codes.add(code)

    async def release_code(self, code: str) -> None:
        async with self._issuing:
            self._codes.discard(code)
            await asyncio.to_thread(service.release_code, self._hall, code)

    async def release_stale_codes(self) -> None:
        """Those that a crash or an outage of the store left behind."""
        async with self._issuing:
            await asyncio.to_thread(service.release_codes, self._hall, self._codes)

    async def check_code(self, typed: str, address: str) -> tuple[str, Reservation | None]:
        def check() -> tuple[str, Reservation | None]:
            code, store = codes.as_typed(typed), self._hall.store
            with counted_guess(self._hall, self._guesses, "codes", address):
                booking = store.get(bookings.document(code))
                if code not in self._codes and not booking:
                    raise Refusal("no_room")
            return code, Reservation(bookings.holders(store, booking), booking.record) if booking else None

        return await asyncio.to_thread(check)

    async def save(self, ending: Ending) -> list[Rating] | None:
        """Outlasts an outage of the store of some minutes. Returns the new ratings, if they moved."""
        record = ending.reserved or record_id.new(self._hall.rng)
        finish = partial(service.finish, self._hall, ending, record, self._hall.clock())
        for pause in RETRY_SECONDS:
            try:
                return await asyncio.to_thread(finish)
            except StoreError as error:
                log.error("%s", error)
                await asyncio.sleep(pause)
        return await asyncio.to_thread(finish)


async def _logged(job: Coroutine[None, None, None]) -> None:
    try:
        await job
    except StoreError as error:
        log.error("%s", error)
