"""The file back end: a document's key is its path below the data folder."""

import os
import re
from collections.abc import Callable, Hashable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from os.path import split
from pathlib import Path

from game.store import journal, survey
from game.store.base import Store
from game.store.bell import FileBell
from game.store.disk import Disk
from game.store.document import is_key
from game.store.errors import Damaged, Unavailable
from game.store.locks import Queue, keys_locked, locked
from game.store.offload import Offload
from game.store.pace import paced
from game.store.transaction import Contents
from game.wording import Wording

_DRAFT = re.compile(r"\.(.+)\.new")

LOCKS = "_locks"
WRITER_THREADS = 16


class FileStore(Store):
    def __init__(self, folder: Path, disk: Disk | None = None, *, only_to_read: bool = False) -> None:
        self._root = str(folder.absolute())
        super().__init__(FileBell(f"{self._root}/{LOCKS}/bell"))
        self._disk = disk or Disk()
        self._journal = journal.Journal(self._root, self._disk)
        self._journal_queue = Queue()
        self._offload = Offload(WRITER_THREADS)
        self._synced: set[str] = set()
        if only_to_read:
            return
        with self._disk_errors():
            folder.mkdir(0o700, parents=True, exist_ok=True)
            for name in (LOCKS, journal.FOLDER):
                self._disk.make_folder(f"{self._root}/{name}")
            self._disk.sync_folder(self._root)
            for name in survey.JOURNAL_LOCKS:  # A cut makes none, and takes their absence for a stopped hall.
                os.close(os.open(f"{self._root}/{LOCKS}/{name}", os.O_RDONLY | os.O_CREAT, 0o600))
        # Hosting panels put an app wherever they are told, the document root included.
        with suppress(OSError), Path(self._root, ".htaccess").open("x") as guard:
            guard.write("Require all denied\n")

    def read(self, key: str) -> bytes | None:
        try:
            return self._disk.read(f"{self._root}/{key}")
        except (IsADirectoryError, NotADirectoryError) as error:
            raise Damaged(key, Wording("its path has a folder for a file, or a file for a folder")) from error
        except PermissionError as error:
            raise Damaged(key, Wording("the hall has no permission to read it")) from error

    def stamp(self, key: str) -> Hashable | None:
        return self._disk.stamp(f"{self._root}/{key}")

    def keys(self, folder: str = "") -> list[str]:
        found = []
        for entry in paced(self._disk.entries(f"{self._root}/{folder}")):
            key = f"{folder}/{entry.name}" if folder else entry.name
            if is_key(key):
                found += self.keys(key) if entry.is_dir() else [key]
        return found

    def recover(self) -> None:
        if self._journal.pending():
            with self._disk_errors(), self._journal_settled():
                pass

    def backlog(self) -> int:
        return len(self._journal_queue)

    def tidy(self) -> None:
        with self._disk_errors():
            for key, path in _drafts(self._disk, self._root, ""):
                # A living writer holds this lock from before its draft exists until after it is renamed.
                with keys_locked(f"{self._root}/{LOCKS}", [key]):
                    self._disk.remove(path)

    def commit(self, reads: Contents, writes: Contents) -> bool:
        keys = reads.keys() | writes.keys()
        with self._disk_errors(), ExitStack() as locks:
            if len(writes) > 1:
                # Waiting for the journal with their keys locked, these would hold up every shot as well.
                locks.enter_context(self._journal_queue.turn())
            locks.enter_context(keys_locked(f"{self._root}/{LOCKS}", keys))
            # A process may have died in mid-commit just now, so recovering at start-up is not enough.
            pending = self._journal.pending()
            if len(writes) > 1 or (pending and not keys.isdisjoint(pending.staged)):
                locks.enter_context(self._journal_settled())
            if any(self.read(key) != seen for key, seen in reads.items()):
                return False
            if writes:
                self._offload(lambda: self._write(writes))
            return True

    def cut(
        self, wanted: Callable[[str], bool], unreadable: dict[str, Damaged] | None = None
    ) -> Iterator[tuple[str, bytes | None]]:
        return survey.Cut(self._root, self._disk, self._journal, wanted, unreadable).take(
            f"{self._root}/{LOCKS}"
        )

    def usage(self) -> tuple[int, int]:
        return survey.usage(self._disk, self._root)

    def _write(self, writes: Contents) -> None:
        for key in writes:
            if self.stamp(key) is None:
                self._make_folders(key)
        if len(writes) > 1:
            self._journal.write(writes)
            return
        [(key, content)] = writes.items()
        folder, name = split(f"{self._root}/{key}")
        if content is None:
            self._disk.remove(f"{folder}/{name}")
        else:
            self._disk.write({f"{folder}/.{name}.new": content})
            self._disk.rename(f"{folder}/.{name}.new", f"{folder}/{name}")
        self._disk.sync_folder(folder)

    def _make_folders(self, key: str) -> None:
        """Syncs even those that exist, once: their maker may have died before it did."""
        parent = self._root
        for name in key.split("/")[:-1]:
            folder = f"{parent}/{name}"
            if folder not in self._synced or self._disk.stamp(folder) is None:
                self._disk.make_folder(folder)
                self._disk.sync_folder(parent)
                self._synced.add(folder)
            parent = folder

    @contextmanager
    def _journal_settled(self) -> Iterator[None]:
        with ExitStack() as journal_lock:
            # Whoever waits holds the turnstile, so that a busy worker cannot take the journal again first.
            with locked(f"{self._root}/{LOCKS}/turnstile"):
                journal_lock.enter_context(locked(f"{self._root}/{LOCKS}/journal"))
            if not self._journal.is_empty():
                self._offload(self._journal.recover)
            yield

    @contextmanager
    def _disk_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise Unavailable(f"cannot write to the data folder {self._root}: {error.strerror}") from error


def _drafts(disk: Disk, root: str, prefix: str) -> Iterator[tuple[str, str]]:
    """The files that a crash left beside their targets, written but never renamed, by key and path."""
    for entry in paced(disk.entries(f"{root}/{prefix}")):
        if entry.is_dir():
            if is_key(prefix + entry.name):
                yield from _drafts(disk, root, f"{prefix}{entry.name}/")
        elif (draft := _DRAFT.fullmatch(entry.name)) and is_key(prefix + draft[1]):
            yield prefix + draft[1], entry.path
