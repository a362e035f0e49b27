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
        self._overheard: Callable[[], Tones] | None = None
        self._asking = threading.Lock()
        self.is_open = False

    def open(self, follower: Callable[[Tones], None]) -> None:
        """Only a process that stays can listen. `follower` gets every ring, and must not wait."""
        self.is_open = True
        threading.Thread(target=self._listen, args=[self._bell.listen(), follower], daemon=True).start()

    def open_on_demand(self) -> None:
        """For any other, where the bell allows it. The ear then knows what it knew at its last `catch_up`."""
        self._overheard = self._bell.overhear()
        self.is_open = self._overheard is not None

    def catch_up(self) -> None:
        if self._overheard:
            with self._asking:
                if (tones := self._overheard()) != ():
                    self.note(tones)

    def is_quiet(self, tones: Iterable[int], since: int) -> bool:
        """Whether none of them has been heard after that mark."""
        if since < self._remembers_from:
            return False
        for tone in tones:  # noqa: SIM110 - every poll asks, and a generator takes three times as long
            if self._rung.get(tone, 0) > since:
                return False
        return True

    def note(self, tones: Tones) -> None:
        mark = self.mark + 1
        if tones is None or len(self._rung) > REMEMBERED_TONES:
            self._remembers_from, self._rung = mark, {}
        else:
            self._rung.update(dict.fromkeys(tones, mark))
        self.mark = mark

    def _listen(self, rings: Iterator[Tones], follower: Callable[[Tones], None]) -> None:
        for tones in rings:
            self.note(tones)
            follower(tones)
