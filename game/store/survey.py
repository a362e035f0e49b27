"""Going through a whole data folder without writing to it. It may be read-only, full or damaged."""

import os
from collections.abc import Callable, Hashable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from os.path import exists

from game.store.disk import Disk
from game.store.document import is_key
from game.store.errors import Damaged
from game.store.journal import Journal
from game.store.locks import locked
from game.store.pace import paced

JOURNAL_LOCKS = "turnstile", "journal"
BLOCK_BYTES = 512


class Cut:
    def __init__(
        self,
        root: str,
        disk: Disk,
        journal: Journal,
        wanted: Callable[[str], bool],
        unreadable: dict[str, Damaged] | None,
    ) -> None:
        self._root, self._disk, self._journal = root, disk, journal
        self._wanted, self._unreadable = wanted, unreadable

    def take(self, locks: str) -> Iterator[tuple[str, bytes | None]]:
        stamps = {}
        for key in paced(self._keys()):
            stamps[key] = self._stamp(key)
            yield key, self._read(key)
        # Commits of several keys wait only while the few documents that have changed are read again.
        with _journal_held(locks):
            keys = paced(stamps.keys() | self._keys())
            changed = {key: self._read(key) for key in keys if self._stamp(key) != stamps.get(key)}
            changed |= self._unfinished()
        yield from changed.items()

    def _unfinished(self) -> dict[str, bytes | None]:
        """Without its manifest a commit cannot be finished, and the audit tells whether coins are amiss."""
        try:
            return {key: raw for key, raw in self._journal.unfinished().items() if self._wanted(key)}
        except Damaged as error:
            if self._unreadable is not None:
                self._unreadable[error.key] = error
            return {}

    def _keys(self, folder: str = "") -> list[str]:
        found = []
        with self._noting(folder):
            for entry in paced(self._disk.entries(f"{self._root}/{folder}")):
                if is_key(key := folder + entry.name):
                    found += self._keys(f"{key}/") if entry.is_dir() else [key] * self._wanted(key)
        return found

    def _stamp(self, key: str) -> Hashable | None:
        with self._noting(key):
            return self._disk.stamp(f"{self._root}/{key}")
        return None

    def _read(self, key: str) -> bytes | None:
        with self._noting(key):
            return self._disk.read(f"{self._root}/{key}")
        return None

    @contextmanager
    def _noting(self, key: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            damage = Damaged(key or self._root, str(error.strerror))
            if self._unreadable is None or not key:
                raise damage from error
            self._unreadable[key] = damage


@contextmanager
def _journal_held(locks: str) -> Iterator[None]:
    turnstile, journal = paths = [f"{locks}/{name}" for name in JOURNAL_LOCKS]
    with ExitStack() as held:
        if all(map(exists, paths)):
            with locked(turnstile, flags=os.O_RDONLY):
                held.enter_context(locked(journal, flags=os.O_RDONLY))
        yield


def usage(disk: Disk, folder: str) -> tuple[int, int]:
    """As a host's quota counts: folders, locks and heartbeats too, and whole blocks."""
    files = size = 0
    with suppress(PermissionError):
        for entry in paced(disk.entries(folder)):
            with suppress(FileNotFoundError):
                own = entry.stat(follow_symlinks=False).st_blocks * BLOCK_BYTES
                below = usage(disk, entry.path) if entry.is_dir(follow_symlinks=False) else (0, 0)
                files, size = files + 1 + below[0], size + own + below[1]
    return files, size
