"""The files that a crash left beside their targets, written but never renamed."""

import re
from collections.abc import Iterator

from game.store.disk import Disk
from game.store.document import is_key
from game.store.locks import keys_locked
from game.store.pace import paced

_DRAFT = re.compile(r"\.(.+)\.new")


def remove_drafts(disk: Disk, root: str, locks: str) -> None:
    for key, path in _drafts(disk, root, ""):
        # A living writer holds this lock from before its draft exists until after it is renamed.
        with keys_locked(locks, [key]):
            disk.remove(path)


def _drafts(disk: Disk, root: str, prefix: str) -> Iterator[tuple[str, str]]:
    for entry in paced(disk.entries(f"{root}/{prefix}")):
        if entry.is_dir():
            if is_key(prefix + entry.name):
                yield from _drafts(disk, root, f"{prefix}{entry.name}/")
        elif (draft := _DRAFT.fullmatch(entry.name)) and is_key(prefix + draft[1]):
            yield prefix + draft[1], entry.path
