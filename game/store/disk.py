"""Every call that the file store makes to read or change the disk, so that tests can fail any of them."""

import fcntl
import os
import time
from collections.abc import Hashable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice

from game.store.offload import side_by_side

MOST_OPEN = 32


def sync(descriptor: int) -> None:
    """On macOS, fsync stops at the drive's cache, which a power cut empties in any order."""
    if hasattr(fcntl, "F_FULLFSYNC"):
        fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    else:
        os.fsync(descriptor)


class Disk:
    def read(self, path: str) -> bytes | None:
        try:
            with open(path, "rb", buffering=0) as file:
                return file.readall()
        except FileNotFoundError:
            return None

    def stamp(self, path: str) -> Hashable | None:
        try:
            status = os.stat(path)
        except FileNotFoundError:
            return None
        return status.st_ino, status.st_mtime_ns, status.st_size

    def entries(self, folder: str) -> list[os.DirEntry[str]]:
        try:
            return list(os.scandir(folder))
        except FileNotFoundError:
            return []

    def write(self, files: Mapping[str, bytes]) -> None:
        """The contents are durable on return; a file's name is not, until its folder is synced."""
        waiting = iter(files.items())
        while some := list(islice(waiting, MOST_OPEN)):
            with ExitStack() as open_files:
                # All are written before any is synced, so that one flush of the disk can serve them all.
                side_by_side(sync, [open_files.enter_context(_written(*one)) for one in some])

    def rename(self, source: str, target: str) -> None:
        os.replace(source, target)

    def remove(self, path: str) -> None:
        with suppress(FileNotFoundError):
            os.unlink(path)

    def make_folder(self, path: str) -> None:
        with suppress(FileExistsError):
            os.mkdir(path, 0o700)

    def sync_folders(self, paths: Iterable[str]) -> None:
        side_by_side(_sync_folder, sorted(set(paths)))


def _sync_folder(path: str) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        sync(descriptor)
    finally:
        os.close(descriptor)


@contextmanager
def _written(path: str, content: bytes) -> Iterator[int]:
    descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)
    try:
        while content:
            content = content[os.write(descriptor, content) :]
        # The kernel's own times move in ticks and inodes are reused, so two writes could share a stamp.
        now = time.time_ns()
        os.utime(descriptor, ns=(now, now))
        yield descriptor
    finally:
        os.close(descriptor)
