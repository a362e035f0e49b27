"""Keeps slow calls that cannot yield, such as fsync and bcrypt, from stalling a gevent worker."""

import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import TypeVar

from gevent import monkey
from gevent.threadpool import ThreadPool

T = TypeVar("T")

NICENESS = 7


def cooperative() -> bool:
    """Whether requests run as greenlets, where waiting is cheap and blocking holds up everyone."""
    return bool(monkey.is_module_patched("socket"))


class Offload:
    """Real threads for one kind of work, so that a queue of logins cannot delay a commit."""

    def __init__(self, threads: int, *, urgent: bool = True) -> None:
        """Work that is not urgent gets only the processor time that requests leave over, or little more."""
        self._threads = threads
        self._urgent = urgent

    @cached_property
    def _pool(self) -> ThreadPool:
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
