"""Locks that hold between processes, threads and greenlets alike, and die with their holder."""

import os
import threading
import time
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Self

from filelock import lock_descriptor

from game.store.errors import Unavailable

STRIPES = 512
TIMEOUT_SECONDS = 10.0
QUEUE_SECONDS = 6.0
"""Less than a browser waits, so that nothing is done for one that has given up."""
RETRY_SECONDS = 0.002


def lock(path: str, timeout: float = TIMEOUT_SECONDS, flags: int = os.O_RDWR | os.O_CREAT) -> int:
    """The open, locked file. Closing it unlocks it."""
    descriptor = os.open(path, flags, 0o600)
    try:
        give_up = time.monotonic() + timeout
        # A blocking lock would have no timeout, and would stall every greenlet of the worker.
        while not lock_descriptor(descriptor, blocking=False):
            if time.monotonic() > give_up:
                raise Unavailable(f"{path} stayed locked for {timeout:g} s")
            time.sleep(RETRY_SECONDS)
    except BaseException:
        os.close(descriptor)
        raise
    return descriptor


@contextmanager
def locked(path: str, timeout: float = TIMEOUT_SECONDS, flags: int = os.O_RDWR | os.O_CREAT) -> Iterator[int]:
    descriptor = lock(path, timeout, flags)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


class Queue:
    """Lets one of a process's requests through at a time. The others wait without spinning."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: set[object] = set()

    def __len__(self) -> int:
        return len(self._waiting)

    @property
    def is_taken(self) -> bool:
        return self._lock.locked()

    @contextmanager
    def turn(self) -> Iterator[None]:
        self._waiting.add(ticket := object())
        try:
            called = self._lock.acquire(timeout=QUEUE_SECONDS)
        finally:
            self._waiting.remove(ticket)
        if not called:
            raise Unavailable(f"the disk is more than {QUEUE_SECONDS:g} s behind")
        try:
            yield
        finally:
            self._lock.release()


def stripe(key: str) -> int:
    """Keys share a fixed set of lock files, so none ever has to be deleted under a waiting process."""
    return zlib.crc32(key.encode()) % STRIPES


class KeyLocks:
    """It takes them in one order, so that two commits cannot wait for each other."""

    def __init__(self, folder: str, keys: Iterable[str]) -> None:
        self._descriptors: list[int] = []
        try:
            for number in sorted(set(map(stripe, keys))):
                self._descriptors.append(lock(f"{folder}/{number}"))
        except BaseException:
            self.release()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.release()

    def release(self) -> None:
        while self._descriptors:
            os.close(self._descriptors.pop())

    def hand_over(self) -> "KeyLocks":
        """After this, only the new holder releases them."""
        holder = KeyLocks("", ())
        holder._descriptors, self._descriptors = self._descriptors, []
        return holder
