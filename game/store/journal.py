"""Changes several files as one: stage them, put a manifest in place, then move them home."""

import secrets
from os.path import dirname

from msgspec import Struct

from game.store.disk import Disk
from game.store.document import Document
from game.store.errors import Damaged
from game.store.offload import side_by_side
from game.store.transaction import Contents

FOLDER = "_journal"


class Manifest(Struct, frozen=True):
    staged: dict[str, str | None]
    """For each key, the name of its new content in the journal's folder, or None to delete it."""


_MANIFEST, _SPENT = "manifest.json", "spent.json"


class Journal:
    """The caller holds the journal's lock for everything but `pending`."""

    def __init__(self, root: str, disk: Disk) -> None:
        self._root = root
        self._disk = disk
        self._folder = f"{root}/{FOLDER}"
        self._manifest = f"{self._folder}/{_MANIFEST}"
        self._spent = f"{self._folder}/{_SPENT}"

    def pending(self) -> Manifest | None:
        """A commit that is under way, or was left behind by a crash."""
        return self._read(_MANIFEST) or self._read(_SPENT)

    def unfinished(self) -> Contents:
        """What `recover` would still write."""
        manifest, left = self._read(_MANIFEST), {}
        for key, name in manifest.staged.items() if manifest else ():
            content = None if name is None else self._disk.read(f"{self._folder}/{name}")
            if name is None or content is not None:
                left[key] = content
        return left

    def is_empty(self) -> bool:
        return not self._disk.entries(self._folder)

    def write(self, writes: Contents) -> None:
        # Unique names, so that an old manifest can never claim a newer commit's files.
        commit = secrets.token_hex(8)
        staged: dict[str, str | None] = dict.fromkeys(writes)
        files = {}
        for number, (key, content) in enumerate(writes.items()):
            if content is not None:
                staged[key] = f"{commit}-{number}"
                files[f"{self._folder}/{staged[key]}"] = content
        manifest, draft = Manifest(staged), f"{self._folder}/{commit}"
        self._disk.write({**files, draft: Document(_MANIFEST, Manifest).encode(manifest)})
        self._disk.sync_folders([self._folder])
        self._disk.rename(draft, self._manifest)
        try:
            self._apply(manifest)
        except OSError:
            # It is decided now. Until it is finished, lock-free readers would see half of it.
            self.recover()

    def recover(self) -> None:
        """Finishes a commit that had its manifest in place, and discards one that had not."""
        if manifest := self._read(_MANIFEST):
            self._apply(manifest)
        else:
            self._disk.sync_folders([self._folder])  # Whoever spent the last manifest may not have lived to.
        for leftover in self._disk.entries(self._folder):
            self._disk.remove(leftover.path)

    def _read(self, name: str) -> Manifest | None:
        raw = self._disk.read(f"{self._folder}/{name}")
        try:
            return None if raw is None else Document(name, Manifest).decode(raw)
        except Damaged as error:
            raise Damaged(f"{FOLDER}/{name}", error.cause) from error

    def _apply(self, manifest: Manifest) -> None:
        """Needs no disk space, and may be repeated after a crash at any point."""
        self._disk.sync_folders([self._folder])  # The commit point.
        moved = [(key, name) for key, name in manifest.staged.items() if name]
        side_by_side(lambda staged: self._move_home(*staged), moved)
        # Afterwards, so that a lock-free reader finds a document that changes its key under one of the two.
        side_by_side(
            self._disk.remove, [f"{self._root}/{key}" for key, name in manifest.staged.items() if not name]
        )
        self._disk.sync_folders(dirname(f"{self._root}/{key}") for key in manifest.staged)
        # A manifest that came back after a power cut would undo later writes to its keys.
        # So it holds them up, under another name, until it is gone for good.
        self._disk.rename(self._manifest, self._spent)
        self._disk.sync_folders([self._folder])
        self._disk.remove(self._spent)

    def _move_home(self, key: str, name: str) -> None:
        if self._disk.stamp(f"{self._folder}/{name}"):
            self._disk.rename(f"{self._folder}/{name}", f"{self._root}/{key}")
