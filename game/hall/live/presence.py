"""Who was heard from where, and when: throw-away state that all workers share, outside transactions."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Protocol

from game.store.pace import paced

NOTE_BYTES = 512
PULSE_PLACE = "pulse"
"""Where the hall keeps its own heartbeat."""
_NOTE = ".note"


class Beat(NamedTuple):
    at: float
    place: str
    uid: str


class Presence(Protocol):
    def beat(self, place: str, uid: str, now: float) -> None: ...

    def last_seen(self, place: str, uid: str) -> float:
        """0 for never."""

    def since(self, moment: float, place: str | None = None) -> list[Beat]:
        """Everyone's last beat in one place or in each, if it came after this moment. Oldest first."""

    def leave_note(self, place: str, note: bytes) -> None:
        """Replaces the place's one note, of at most NOTE_BYTES."""

    def note(self, place: str) -> bytes:
        """Empty if there is none. It may be torn, if it was replaced just then."""

    def forget(self, before: float) -> None: ...


class FilePresence:
    """A heartbeat is the modification time of an empty file: no lock, no sync and no new disk space."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._prefix = f"{folder}/"

    def beat(self, place: str, uid: str, now: float) -> None:
        try:
            os.utime(f"{self._prefix}{place}/{uid}", (now, now))
        except FileNotFoundError:
            # A heartbeat is not worth failing a request for, and the next one follows in a second.
            with suppress(OSError):
                self._folder.mkdir(0o700, exist_ok=True)
                (self._folder / place).mkdir(0o700, exist_ok=True)
                (self._folder / place / uid).touch(0o600)
                os.utime(self._folder / place / uid, (now, now))

    def last_seen(self, place: str, uid: str) -> float:
        try:
            return os.stat(f"{self._prefix}{place}/{uid}").st_mtime
        except FileNotFoundError:
            return 0.0

    def since(self, moment: float, place: str | None = None) -> list[Beat]:
        places = [place] if place else paced(_names(self._prefix))
        beats = (
            Beat(self.last_seen(where, uid), where, uid)
            for where in places
            for uid in _names(self._prefix + where)
            if uid.isalnum()
        )
        return sorted(beat for beat in beats if beat.at > moment)

    def leave_note(self, place: str, note: bytes) -> None:
        with suppress(OSError):
            descriptor = os.open(f"{self._prefix}{place}/{_NOTE}", os.O_WRONLY | os.O_CREAT, 0o600)
            # Overwritten in place and at one length, so that a reader never finds it empty.
            with open(descriptor, "wb", buffering=0) as file:
                file.write(note.ljust(NOTE_BYTES))

    def note(self, place: str) -> bytes:
        try:
            descriptor = os.open(f"{self._prefix}{place}/{_NOTE}", os.O_RDONLY)
        except FileNotFoundError:
            return b""
        try:
            return os.read(descriptor, NOTE_BYTES).rstrip()
        finally:
            os.close(descriptor)

    def forget(self, before: float) -> None:
        for place in paced(_names(self._prefix)):
            for uid in paced(_names(self._prefix + place)):
                if uid != _NOTE:
                    self._remove_if_older(place, uid, before)
            if _names(self._prefix + place) == [_NOTE]:
                self._remove_if_older(place, _NOTE, before)
            with suppress(OSError):
                (self._folder / place).rmdir()  # Only if it is empty.

    def _remove_if_older(self, place: str, name: str, before: float) -> None:
        if self.last_seen(place, name) < before:
            (self._folder / place / name).unlink(missing_ok=True)


def _names(folder: str) -> list[str]:
    try:
        return os.listdir(folder)
    except (FileNotFoundError, NotADirectoryError):
        return []
