"""Counts that expire: throw-away state that all workers share, for rate limits."""

import hashlib
import os
import struct
from pathlib import Path
from typing import NamedTuple, Protocol

from game.hall.live.skew import SKEW_SECONDS
from game.store import Unavailable
from game.store.locks import lock, locked
from game.store.pace import paced

_RECORD = struct.Struct("<qd")


class Count(NamedTuple):
    hits: int
    expires: float


class Counts(Protocol):
    def add(self, key: str, hits: int, seconds: float, now: float) -> Count:
        """A count begins with its first hit and lasts for `seconds`. Negative hits are given back.

        After a hit it never has more than `seconds` left. One that began over SKEW_SECONDS in the future
        is from before the clock was set back, and begins anew.
        """

    def peek(self, key: str, now: float) -> Count:
        """The count as the last `add` left it, which alone can tell that the clock was set back."""

    def forget(self, now: float) -> None:
        """Removes the counts that have expired."""


class FileCounts:
    """One small, unsynced file for each count, named by a hash so that no address is kept."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def add(self, key: str, hits: int, seconds: float, now: float) -> Count:
        try:
            while True:
                try:
                    file = lock(self._path(key))
                except FileNotFoundError:  # An operator may delete the folder to lift every limit.
                    self._folder.mkdir(0o700, exist_ok=True)
                    file = lock(self._path(key))
                try:
                    if os.fstat(file).st_nlink:  # Or else it was forgotten while this waited for the lock.
                        before = _decode(os.pread(file, _RECORD.size, 0), now)
                        count = _added(before, hits, now + seconds)
                        os.pwrite(file, _RECORD.pack(*count), 0)
                        return count
                finally:
                    os.close(file)
        except OSError as error:
            raise Unavailable(f"cannot write to {self._folder}: {error.strerror}") from error

    def peek(self, key: str, now: float) -> Count:
        try:
            with open(self._path(key), "rb", buffering=0) as file:
                return _decode(file.read(_RECORD.size + 1), now)
        except FileNotFoundError:
            return Count(0, now)

    def forget(self, now: float) -> None:
        for path in paced(self._folder.glob("*")):
            with locked(str(path)) as file:
                if os.fstat(file).st_nlink and not _decode(os.pread(file, _RECORD.size, 0), now).hits:
                    path.unlink()

    def _path(self, key: str) -> str:
        return f"{self._folder}/{hashlib.sha256(key.encode()).hexdigest()[:32]}"


def _added(before: Count, hits: int, end: float) -> Count:
    if before.hits and hits <= 0:
        return Count(before.hits + hits, before.expires)
    if not before.hits or before.expires > end + SKEW_SECONDS:
        return Count(hits, end)
    return Count(before.hits + hits, min(before.expires, end))


def _decode(raw: bytes, now: float) -> Count:
    count = Count(*_RECORD.unpack(raw)) if len(raw) == _RECORD.size else None
    return count if count and count.hits > 0 and count.expires > now else Count(0, now)
