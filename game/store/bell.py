"""Tells every worker what has changed, so that none has to look at each thing that it waits for."""

import os
import time
import zlib
from array import array
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from io import FileIO
from math import inf
from typing import Protocol

LOOK_SECONDS = 0.02
DEAF_SECONDS = 1
"""While the file cannot be read, everything counts as rung this often."""
MOST_BYTES = 256 * 1024
STALE_SECONDS = 5
"""After so long, the file may have been replaced by one with the same inode."""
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
        file = self._open()
        if file:
            file.seek(0, os.SEEK_END)
        return self._rings(file)

    def overhear(self) -> Callable[[], Tones]:
        return _Bookmark(self._path).read_on

    def _rings(self, file: FileIO | None) -> Iterator[Tones]:
        try:
            while True:
                time.sleep(LOOK_SECONDS if file else DEAF_SECONDS)
                tones, is_gone = _read_on(file)
                if is_gone:
                    if file:
                        file.close()
                    file = self._open()
                if tones != ():
                    yield tones
        finally:
            if file:
                file.close()

    def _open(self) -> FileIO | None:
        with suppress(OSError):
            return FileIO(os.open(self._path, os.O_RDONLY | os.O_CREAT, 0o600))
        return None


class _Bookmark:
    def __init__(self, path: str) -> None:
        self._path = path
        self._left_at = 0, 0, -inf

    def read_on(self) -> Tones:
        (inode, size, then), now = self._left_at, time.monotonic()
        try:
            status = os.stat(self._path)
            self._left_at = status.st_ino, status.st_size, now
            if status.st_ino != inode or status.st_size < size or now - then > STALE_SECONDS:
                return None
            if status.st_size == size:
                return ()
            with open(self._path, "rb", buffering=0) as file:
                rung = os.pread(file.fileno(), status.st_size - size, size)
        except OSError:
            return None
        return _tones(rung) if len(rung) == status.st_size - size else None


def _read_on(file: FileIO | None) -> tuple[Tones, bool]:
    """With whether the file has to be opened anew."""
    with suppress(OSError):
        if file:
            is_gone, rung = not os.fstat(file.fileno()).st_nlink, file.readall()
            return _tones(rung) if rung else (), is_gone
    return None, True


def _tones(rung: bytes) -> Tones:
    return None if len(rung) % _TONE_BYTES else array("I", rung)
