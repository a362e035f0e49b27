"""Tells every worker what has changed, so that none has to look at each thing that it waits for."""

import os
import time
import weakref
import zlib
from array import array
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from math import inf
from typing import Protocol

LOOK_SECONDS = 0.02
DEAF_SECONDS = 1
"""While the file cannot be read, everything counts as rung this often."""
MOST_BYTES = 256 * 1024
STALE_SECONDS = 5
"""In a longer time, a whole file may have come and gone unread."""
_TONE_BYTES = 4

Tones = Collection[int] | None
"""None if any may have been rung."""


class Bell(Protocol):
    """A ring that is lost, as when a worker dies, delays what polls tell by some seconds. Nothing is lost."""

    def tone(self, topic: str) -> int:
        """Two topics may share one. A listener that is woken for the other just looks in vain."""
        return zlib.crc32(topic.encode())

    def ring(self, topics: Iterable[str]) -> None:
        """Never fails."""

    def listen(self) -> Iterator[Tones]:
        """The tones that anyone rings from this call on. It waits cooperatively and never ends."""

    def overhear(self) -> Callable[[], Tones] | None:
        """For a process that cannot stay to listen: a way to ask what was rung since it last asked."""
        return None


class FileBell(Bell):
    """One unsynced file, to which each ring appends its tones. Whoever finds it too long removes it."""

    def __init__(self, path: str) -> None:
        self._path = path

    def ring(self, topics: Iterable[str]) -> None:
        tones = array("I", map(self.tone, topics)).tobytes()
        with suppress(OSError):
            if not self._append(tones):
                self._append(tones)

    def _append(self, tones: bytes) -> bool:
        """False if the file was removed meanwhile: a listener may have left it already."""
        descriptor = os.open(self._path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
        try:
            written = os.write(descriptor, tones)
            if not os.fstat(descriptor).st_nlink:
                return False
            # Only the one ring that passes the limit, or a second could remove the next file unread.
            if os.lseek(descriptor, 0, os.SEEK_CUR) % MOST_BYTES < written:
                os.unlink(self._path)
            return True
        finally:
            os.close(descriptor)

    def listen(self) -> Iterator[Tones]:
        bookmark = _Bookmark(self._path)
        bookmark.read_on()
        return _rings(bookmark)

    def overhear(self) -> Callable[[], Tones]:
        return _Bookmark(self._path).read_on


class _OpenFile:
    def __init__(self, path: str) -> None:
        self._descriptor = os.open(path, os.O_RDONLY | os.O_CREAT, 0o600)
        weakref.finalize(self, os.close, self._descriptor)
        self.inode, self.place = os.fstat(self._descriptor).st_ino, 0

    def rest(self) -> bytes:
        """At a place of its own, since a forked process would share the descriptor's."""
        rest = os.pread(self._descriptor, max(os.fstat(self._descriptor).st_size - self.place, 0), self.place)
        self.place += len(rest)
        return rest


class _Bookmark:
    """It keeps the file open, to read to its end once it is removed, and so that no other gets its inode."""

    def __init__(self, path: str) -> None:
        self._path, self._looked = path, -inf
        self.file: _OpenFile | None = None

    def read_on(self) -> Tones:
        before, self._looked = self._looked, time.monotonic()
        file = self.file
        try:
            inode, size = self._status()
            if file and inode == file.inode and size >= file.place:
                return () if size == file.place else _tones(file.rest())
            self.file = _OpenFile(self._path)
            rung = self.file.rest()
            return _tones(file.rest() + rung) if file and self._looked - before <= STALE_SECONDS else None
        except OSError:
            self.file = None
            return None

    def _status(self) -> tuple[int | None, int]:
        try:
            status = os.stat(self._path)
        except FileNotFoundError:
            return None, 0
        return status.st_ino, status.st_size


def _rings(bookmark: _Bookmark) -> Iterator[Tones]:
    while True:
        time.sleep(LOOK_SECONDS if bookmark.file else DEAF_SECONDS)
        if (tones := bookmark.read_on()) != ():
            yield tones


def _tones(rung: bytes) -> Tones:
    if not rung:
        return ()
    return None if len(rung) % _TONE_BYTES else array("I", rung)
