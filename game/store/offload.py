"""Keeps slow calls that cannot yield, such as fsync and bcrypt, from stalling a gevent worker."""

from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

from gevent import monkey
from gevent.threadpool import ThreadPool

T = TypeVar("T")


def cooperative() -> bool:
    """Whether requests run as greenlets, where waiting is cheap and blocking holds up everyone."""
    return bool(monkey.is_module_patched("socket"))


class Offload:
    """Real threads for one kind of work, so that a queue of logins cannot delay a commit."""

    def __init__(self, threads: int) -> None:
        self._threads = threads

    @cached_property
    def _pool(self) -> ThreadPool:
        return ThreadPool(self._threads)

    def __call__(self, work: Callable[[], T]) -> T:
        if not cooperative():
            return work()

        def attempt() -> tuple[T] | Exception:
            try:
                return (work(),)
            except Exception as error:  # noqa: BLE001 - raised again below; the pool would print it
                return error

        outcome: tuple[T] | Exception = self._pool.apply(attempt)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome[0]
