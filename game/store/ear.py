"""A worker's one listener to the bell. With it, what was looked up once can be kept until it changes."""

import threading
from collections.abc import Callable, Iterable, Iterator

from game.store.bell import Bell, Tones

REMEMBERED_TONES = 50_000


class Ear:
    def __init__(self, bell: Bell) -> None:
        self._bell = bell
        self.mark = 0
        """It counts the rings. Take it before looking something up, and ask `is_quiet` later."""
        self._rung: dict[int, int] = {}
        self._remembers_from = 0
        self._listener: threading.Thread | None = None
        self._followers: list[Callable[[Tones], None]] = []

    @property
    def is_open(self) -> bool:
        return self._listener is not None

    def open(self, follower: Callable[[Tones], None]) -> None:
        """Only a process that stays can listen. `follower` gets every ring, and must not wait."""
        self._followers.append(follower)
        if self._listener is None:
            self._listener = threading.Thread(target=self._listen, args=[self._bell.listen()], daemon=True)
            self._listener.start()

    def is_quiet(self, tones: Iterable[int], since: int) -> bool:
        """Whether none of them has been heard after that mark."""
        if since < self._remembers_from:
            return False
        for tone in tones:  # noqa: SIM110 - every poll asks, and a generator takes three times as long
            if self._rung.get(tone, 0) > since:
                return False
        return True

    def note(self, tones: Tones) -> None:
        self.mark += 1
        if tones is None or len(self._rung) > REMEMBERED_TONES:
            self._remembers_from, self._rung = self.mark, {}
        else:
            self._rung.update(dict.fromkeys(tones, self.mark))

    def _listen(self, rings: Iterator[Tones]) -> None:
        for tones in rings:
            self.note(tones)
            for follower in self._followers:
                follower(tones)
