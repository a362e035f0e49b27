"""The file back end: a document's key is its path below the data folder."""

import os
import re
import time
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from os.path import split
from pathlib import Path

from game.store import journal, survey
from game.store.base import Store
from game.store.batch import Batch
from game.store.bell import FileBell
from game.store.disk import Disk
from game.store.document import is_key
from game.store.errors import Damaged, StoreError, Unavailable
from game.store.locks import QUEUE_SECONDS, KeyLocks, locked
from game.store.offload import Offload
from game.store.pace import paced
from game.store.transaction import Contents
from game.wording import Wording

_DRAFT = re.compile(r"\.(.+)\.new")

LOCKS = "_locks"
WRITER_THREADS = 16
GROUP_SIZE = 32


@dataclass(frozen=True, eq=False)
class _Change:
    reads: Contents
    writes: Contents
    came: float


class FileStore(Store):
    def __init__(self, folder: Path, disk: Disk | None = None, *, only_to_read: bool = False) -> None:
        self._root = str(folder.absolute())
        super().__init__(FileBell(f"{self._root}/{LOCKS}/bell"))
        self._disk = disk or Disk()
        self._journal = journal.Journal(self._root, self._disk)
        self._offload, self._offload_group = Offload(WRITER_THREADS), Offload(1)
        self._groups = Batch(self._commit_group, GROUP_SIZE)
        self._waiting: set[_Change] = set()
        self._synced: set[str] = set()
        if only_to_read:
            return
        with self._disk_errors():
            folder.mkdir(0o700, parents=True, exist_ok=True)
            for name in (LOCKS, journal.FOLDER):
                self._disk.make_folder(f"{self._root}/{name}")
            self._disk.sync_folders([self._root])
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
            self._commit_group([])

    def backlog(self) -> int:
        return len(self._waiting)

    def tidy(self) -> None:
        with self._disk_errors():
            for key, path in _drafts(self._disk, self._root, ""):
                # A living writer holds this lock from before its draft exists until after it is renamed.
                with KeyLocks(f"{self._root}/{LOCKS}", [key]):
                    self._disk.remove(path)

    def commit(self, reads: Contents, writes: Contents) -> bool:
        if len(writes) > 1:
            return self._commit_with_others(_Change(reads, writes, time.monotonic()))
        keys = reads.keys() | writes.keys()
        with self._disk_errors(), KeyLocks(f"{self._root}/{LOCKS}", keys) as locks:
            # A process may have died in mid-commit just now, so recovering at start-up is not enough.
            pending = self._journal.pending()
            if pending and not keys.isdisjoint(pending.staged):
                locks.release()  # Whoever holds the journal may be waiting for these keys.
                self.recover()
                return self.commit(reads, writes)
            if not self._still_hold(reads, {}):
                return False
            for key, content in writes.items():
                # The thread unlocks too: a busy worker may be slow to come back to this request.
                self._offload(
                    partial(self._write_one, key, content, locks.hand_over(), is_new=not reads.get(key))
                )
            return True

    def cut(
        self, wanted: Callable[[str], bool], unreadable: dict[str, Damaged] | None = None
    ) -> Iterator[tuple[str, bytes | None]]:
        return survey.Cut(self._root, self._disk, self._journal, wanted, unreadable).take(
            f"{self._root}/{LOCKS}"
        )

    def usage(self) -> tuple[int, int]:
        return survey.usage(self._disk, self._root)

    def _commit_with_others(self, change: _Change) -> bool:
        self._waiting.add(change)
        try:
            outcome = self._groups.ask(change)
        finally:
            self._waiting.discard(change)
        if isinstance(outcome, StoreError):
            raise outcome
        return bool(outcome)

    def _commit_group(self, changes: list[_Change]) -> dict[_Change, bool | StoreError]:
        self._waiting.difference_update(changes)
        return self._offload_group(partial(self._write_group, changes))

    def _write_group(self, changes: list[_Change]) -> dict[_Change, bool | StoreError]:
        """As one commit of the journal, which takes as many rounds of syncing for thirty as for one."""
        outcomes: dict[_Change, bool | StoreError] = {}
        writes: Contents = {}
        keys = {key for change in changes for key in (*change.reads, *change.writes)}
        # The journal first: while waiting for it, locked keys would hold up shots.
        with self._disk_errors(), self._journal_settled(), KeyLocks(f"{self._root}/{LOCKS}", keys):
            for change in changes:
                outcomes[change] = self._admit(change, writes)
                if outcomes[change] is True:
                    writes |= change.writes
            if writes:
                self._make_folders(writes)
                self._journal.write(writes)
        return outcomes

    def _admit(self, change: _Change, earlier: Contents) -> bool | StoreError:
        if time.monotonic() - change.came > QUEUE_SECONDS:
            return Unavailable(f"the disk is more than {QUEUE_SECONDS:g} s behind")
        try:
            return self._still_hold(change.reads, earlier)
        except Damaged as error:
            return error

    def _still_hold(self, reads: Contents, earlier: Contents) -> bool:
        """`earlier` is what goes before it in the same group."""
        return all(
            (earlier[key] if key in earlier else self.read(key)) == seen for key, seen in reads.items()
        )

    def _write_one(self, key: str, content: bytes | None, locks: KeyLocks, *, is_new: bool) -> None:
        folder, name = split(f"{self._root}/{key}")
        with locks:
            if is_new:
                self._make_folders([key])
            if content is None:
                self._disk.remove(f"{folder}/{name}")
            else:
                self._disk.write({f"{folder}/.{name}.new": content})
                self._disk.rename(f"{folder}/.{name}.new", f"{folder}/{name}")
            self._disk.sync_folders([folder])

    def _make_folders(self, keys: Iterable[str]) -> None:
        """Syncs even those that exist, once: their maker may have died before it did."""
        unsynced = {}
        for key in (key for key in keys if self.stamp(key) is None):
            parent = self._root
            for name in key.split("/")[:-1]:
                folder = f"{parent}/{name}"
                if folder not in self._synced or self._disk.stamp(folder) is None:
                    self._disk.make_folder(folder)
                    unsynced[folder] = parent
                parent = folder
        self._disk.sync_folders(unsynced.values())
        self._synced.update(unsynced)

    @contextmanager
    def _journal_settled(self) -> Iterator[None]:
        with ExitStack() as journal_lock:
            # Whoever waits holds the turnstile, so that a busy worker cannot take the journal again first.
            with locked(f"{self._root}/{LOCKS}/turnstile"):
                journal_lock.enter_context(locked(f"{self._root}/{LOCKS}/journal"))
            if not self._journal.is_empty():
                self._journal.recover()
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
