"""A memory of requests that come again. Each is read in full once a minute, so older ones are of no use."""

import time
from collections.abc import Hashable
from typing import Generic, TypeVar

T = TypeVar("T")

TRUSTED_SECONDS = 60
"""Then a poll is read in full again, in case a file was edited by hand."""
GENERATION_SIZE = 5000


class Recent(Generic[T]):
    """Two generations, of which the older is dropped whole, so that looking one up changes nothing."""

    def __init__(self) -> None:
        self._newer: dict[Hashable, T] = {}
        self._older: dict[Hashable, T] = {}
        self._began = time.monotonic()

    def get(self, request: Hashable) -> T | None:
        return self._newer.get(request) or self._older.get(request)

    def put(self, request: Hashable, known: T) -> None:
        now = time.monotonic()
        if now - self._began > TRUSTED_SECONDS or len(self._newer) >= GENERATION_SIZE:
            self._newer, self._older, self._began = {}, self._newer, now
        self._older.pop(request, None)
        self._newer[request] = known
