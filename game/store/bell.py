"""Tells every worker what has changed, so that none has to look at each thing that it waits for."""

import os
import time
import zlib
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from typing import Protocol

import numpy as np

TONES = 8192
LOOK_SECONDS = 0.01
_TONE_BYTES = 4


def tone(topic: str) -> int:
    """Topics share a fixed set of tones. A listener that is woken for another's topic just looks in vain."""
    return zlib.crc32(topic.encode()) % TONES


class Bell(Protocol):
    """A hint only: a ring that is lost delays a held poll until its time is up."""

    def ring(self, topics: Iterable[str]) -> None:
        """Never fails."""

    def listen(self) -> Iterator[Collection[int]]:
        """The tones that anyone rings from this call on. It waits cooperatively and never ends."""


class FileBell:
    """One small, unsynced file. Ringing overwrites a tone's bytes with random ones, so it needs no lock."""

    def __init__(self, path: str) -> None:
        self._path = path

    def ring(self, topics: Iterable[str]) -> None:
        with suppress(OSError):
            descriptor = os.open(self._path, os.O_WRONLY | os.O_CREAT, 0o600)
            try:
                for topic in topics:
                    os.pwrite(descriptor, os.urandom(_TONE_BYTES), tone(topic) * _TONE_BYTES)
            finally:
                os.close(descriptor)

    def listen(self) -> Iterator[Collection[int]]:
        return self._changes(self._read())

    def _changes(self, before: bytes) -> Iterator[Collection[int]]:
        while True:
            time.sleep(LOOK_SECONDS)
            now = self._read()
            if now != before:
                rung = np.frombuffer(now, np.uint32) != np.frombuffer(before, np.uint32)
                before = now
                yield np.flatnonzero(rung).tolist()

    def _read(self) -> bytes:
        content = b""
        with suppress(OSError), open(self._path, "rb", buffering=0) as file:
            content = file.read(TONES * _TONE_BYTES)
        return content.ljust(TONES * _TONE_BYTES, b"\0")
