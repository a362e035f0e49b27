"""Keeps slow calls that cannot yield, such as fsync and bcrypt, from stalling a gevent worker."""

import os
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, TypeVar

T = TypeVar("T")

NICENESS = 7
MOST_LANES = 16


def cooperative() -> bool:
    """Whether requests run as greenlets, where waiting is cheap and blocking holds up everyone."""
    monkey = sys.modules.get("gevent.monkey")  # Shared hosting need not spend a start on importing it.
    return bool(monkey and monkey.is_module_patched("socket"))


def side_by_side(work: Callable[[T], object], items: Sequence[T]) -> None:
    """Waits for all, even if one fails. It blocks its thread, so it belongs inside an `Offload`.

    Without gevent it takes them in turn, since shared hosts ration threads.
    """
    if len(items) < 2 or not cooperative():
        for item in items:
            work(item)
        return
    original = sys.modules["gevent.monkey"].get_original
    failures, lanes = original("queue", "SimpleQueue")(), min(len(items), MOST_LANES)

    def run(lane: int) -> None:
        failure = None
        try:
            for item in items[lane::lanes]:
                work(item)
        except Exception as error:  # noqa: BLE001 - raised again below
            failure = error
        failures.put(failure)

    for lane in range(1, lanes):
        try:
            original("_thread", "start_new_thread")(run, (lane,))
        except RuntimeError:  # The system has no thread to spare.
            run(lane)
    run(0)
    for failure in [failures.get() for _ in range(lanes)]:
        if failure:
            raise failure


class Offload:
    """Real threads for one kind of work, so that a queue of logins cannot delay a commit."""

    def __init__(self, threads: int, *, urgent: bool = True) -> None:
        """Work that is not urgent gets only the processor time that requests leave over, or little more."""
        self._threads = threads
        self._urgent = urgent

    @cached_property
    def _pool(self) -> Any:  # noqa: ANN401 - gevent has no types
        from gevent.threadpool import ThreadPool  # noqa: PLC0415 - as in `cooperative`

        return ThreadPool(self._threads)

    def __call__(self, work: Callable[[], T]) -> T:
        if not cooperative():
            return work()

        def attempt() -> tuple[T] | Exception:
            if not self._urgent and sys.platform == "linux":  # Elsewhere a thread has no priority of its own.
                with suppress(OSError):
                    os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), NICENESS)
            try:
                return (work(),)
            except Exception as error:  # noqa: BLE001 - raised again below; the pool would print it
                return error

        outcome: tuple[T] | Exception = self._pool.apply(attempt)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome[0]
