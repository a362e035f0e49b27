"""A disk in memory that knows what has not been synced, and can run out of space."""

import errno
import itertools
from functools import cache
from typing import NamedTuple

from game.store.disk import Disk

FOLDER = "folder"
EVERY_SUBSET_UP_TO = 4

_numbers = itertools.count(1)


class Entry(NamedTuple):
    path: str
    name: str
    target: object

    def is_dir(self):
        return self.target == FOLDER


class Change(NamedTuple):
    number: int
    synced_with: object
    """The folder or the inode whose fsync makes it durable."""
    facts: dict
    follows: int | None = None
    """A change that it cannot outlive."""


class SimulatedDisk(Disk):
    """Its state is one dict of facts: a path's inode or FOLDER, and an inode's content.

    Any unsynced change may be lost without the others. It promises only that a rename within a folder is
    atomic, and that one between folders never leaves the file without a name.
    """

    def __init__(self, facts):
        self.facts, self._durable, self._unsynced = dict(facts), dict(facts), []
        self.calls = self.syncs = 0
        self.after_step = lambda: None
        self.failing = lambda call, needs_space: False
        self.skipped_sync = None

    def after_kill(self):
        """The kernel lives on, with all that it has not yet written."""
        disk = SimulatedDisk(self._durable)
        disk.facts, disk._unsynced = dict(self.facts), list(self._unsynced)
        return disk

    def after_power_cuts(self):
        """What may be found afterwards, as facts."""
        for kept in _selections(self._unsynced):
            numbers, facts = {change.number for change in kept}, dict(self._durable)
            for change in kept:
                if change.follows in numbers or not self._is_unsynced(change.follows):
                    _apply(facts, change)
            yield facts

    def read(self, path):
        return self.facts.get(self.facts[path], b"") if path in self.facts else None

    def stamp(self, path):
        return (self.facts[path], self.read(path)) if path in self.facts else None

    def entries(self, folder):
        folder = folder.rstrip("/")
        return [
            Entry(path, path[len(folder) + 1 :], target)
            for path, target in self.facts.items()
            if isinstance(path, str) and _parent(path) == folder
        ]

    def write(self, files):
        for inode in [self._write(path, content) for path, content in files.items()]:
            self._call(needs_space=True)  # Blocks may be found only now.
            self._sync(inode)

    def _write(self, path, content):
        self._require(_parent(path))
        inode = self.facts.get(path) or next(_numbers)
        self._change(_parent(path), {path: inode})
        self._change(inode, {inode: content[: len(content) // 2]})
        self._call(needs_space=True)
        self._change(inode, {inode: content})
        return inode

    def rename(self, source, target):
        self._call(needs_space=target not in self.facts)  # The folder may have to grow.
        self._require(source)
        self._require(_parent(target))
        if _parent(source) == _parent(target):
            self._change(_parent(target), {source: None, target: self.facts[source]})
        else:
            linked = self._change(_parent(target), {target: self.facts[source]}, is_step=False)
            self._change(_parent(source), {source: None}, follows=linked)

    def remove(self, path):
        self._call(needs_space=False)
        if path in self.facts:
            self._change(_parent(path), {path: None})

    def make_folder(self, path):
        if path not in self.facts:
            self._call(needs_space=True)
            self._change(_parent(path), {path: FOLDER})

    def sync_folders(self, paths):
        for path in sorted(set(paths)):
            self._call(needs_space=False)
            self._require(path)
            self._sync(path)

    def _require(self, path):
        if path not in self.facts:
            raise FileNotFoundError(errno.ENOENT, "No such file or directory", path)

    def _is_unsynced(self, number):
        return number is not None and any(change.number == number for change in self._unsynced)

    def _call(self, needs_space):
        self.calls += 1
        if self.failing(self.calls, needs_space):
            raise OSError(errno.ENOSPC, "No space left on device")

    def _change(self, synced_with, facts, follows=None, is_step=True):
        change = Change(next(_numbers), synced_with, facts, follows)
        _apply(self.facts, change)
        self._unsynced.append(change)
        if is_step:
            self.after_step()
        return change.number

    def _sync(self, what):
        self.syncs += 1
        if self.syncs == self.skipped_sync:
            return
        for change in list(self._unsynced):
            if change.synced_with == what and not self._is_unsynced(change.follows):
                _apply(self._durable, change)
                self._unsynced.remove(change)
        self.after_step()


def files(facts, root):
    """The content of each file that can be reached from the root, by its path below it."""
    found, folders = {}, {root}
    for path in sorted(path for path in facts if isinstance(path, str)):
        if _parent(path) in folders:
            if facts[path] == FOLDER:
                folders.add(path)
            else:
                found[path[len(root) + 1 :]] = facts.get(facts[path], b"")
    return found


@cache
def _parent(path):
    return path.rpartition("/")[0]


def _apply(facts, change):
    for name, value in change.facts.items():
        if value is None:
            facts.pop(name, None)
        else:
            facts[name] = value


def _selections(changes):
    """Every subset of a few; of more, none, all, each one alone and all but each one."""
    count = len(changes)
    sizes = range(count + 1) if count <= EVERY_SUBSET_UP_TO else (0, 1, count - 1, count)
    return itertools.chain.from_iterable(itertools.combinations(changes, size) for size in sizes)
