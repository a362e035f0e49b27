"""Who was heard from where, and when: throw-away state that all workers share, outside transactions."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Protocol

PRESENT_SECONDS = 5.0
"""Someone heard from within this time counts as being there."""


class Beat(NamedTuple):
    at: float
    place: str
    uid: str


class Presence(Protocol):
    def beat(self, place: str, uid: str, now: float) -> None: ...

    def last_seen(self, place: str, uid: str) -> float:
        """0 for never."""

    def since(self, moment: float) -> list[Beat]:
        """Everyone's last beat in each place, if it came after this moment. Oldest first."""

    def forget(self, before: float) -> None: ...


class FilePresence:
    """A heartbeat is the modification time of an empty file: no lock, no sync and no new disk space."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(0o700, exist_ok=True)
        self._folder = folder
        self._prefix = f"{folder}/"

    def beat(self, place: str, uid: str, now: float) -> None:
        path = f"{self._prefix}{place}.{uid}"
        try:
            os.utime(path, (now, now))
        except FileNotFoundError:
            self._folder.mkdir(0o700, exist_ok=True)
            Path(path).touch(0o600)
            os.utime(path, (now, now))

    def last_seen(self, place: str, uid: str) -> float:
        try:
            return os.stat(f"{self._prefix}{place}.{uid}").st_mtime
        except FileNotFoundError:
            return 0.0

    def since(self, moment: float) -> list[Beat]:
        names = (path.name.rpartition(".") for path in self._folder.glob("*.*"))
        beats = (Beat(self.last_seen(place, uid), place, uid) for place, _, uid in names if uid.isalnum())
        return sorted(beat for beat in beats if beat.at > moment)

    def forget(self, before: float) -> None:
        for path in self._folder.iterdir():
            with suppress(FileNotFoundError):
                if path.stat().st_mtime < before:
                    path.unlink()
