"""Changes several files as one: stage them, put a manifest in place, then move them home."""

import secrets
from os.path import dirname

from msgspec import Struct

from game.store.disk import Disk
from game.store.document import Document
from game.store.errors import Damaged
from game.store.transaction import Contents

FOLDER = "_journal"


class Manifest(Struct, frozen=True):
    staged: dict[str, str | None]
    """For each key, the name of its new content in the journal's folder, or None to delete it."""


_MANIFEST = Document("manifest.json", Manifest)


class Journal:
    """The caller holds the journal's lock for everything but `pending`."""

    def __init__(self, root: str, disk: Disk) -> None:
        self._root = root
        self._disk = disk
        self._folder = f"{root}/{FOLDER}"
        self._manifest = f"{self._folder}/{_MANIFEST.key}"

    def pending(self) -> Manifest | None:
        """A commit that is under way, or was left behind by a crash."""
        raw = self._disk.read(self._manifest)
        try:
            return None if raw is None else _MANIFEST.decode(raw)
        except Damaged as error:
            raise Damaged(f"{FOLDER}/{error.key}", error.__cause__) from error

    def write(self, writes: Contents) -> None:
        # Unique names, so that an old manifest can never claim a newer commit's files.
        commit = secrets.token_hex(8)
        staged: dict[str, str | None] = dict.fromkeys(writes)
        for number, (key, content) in enumerate(writes.items()):
            if content is not None:
                staged[key] = f"{commit}-{number}"
                self._disk.write(f"{self._folder}/{staged[key]}", content)
        manifest, draft = Manifest(staged), f"{self._folder}/{commit}"
        self._disk.write(draft, _MANIFEST.encode(manifest))
        self._disk.sync_folder(self._folder)
        self._disk.rename(draft, self._manifest)
        try:
            self._apply(manifest)
        except OSError:
            # It is decided now. Until it is finished, lock-free readers would see half of it.
            self._apply(manifest)

    def recover(self) -> None:
        """Finishes a commit that had its manifest in place, and discards one that had not."""
        if manifest := self.pending():
            self._apply(manifest)
        for leftover in self._disk.entries(self._folder):
            self._disk.remove(leftover.path)

    def _apply(self, manifest: Manifest) -> None:
        """Needs no disk space, and may be repeated after a crash at any point."""
        self._disk.sync_folder(self._folder)  # The commit point.
        for key, name in manifest.staged.items():
            if name is None:
                self._disk.remove(f"{self._root}/{key}")
            elif self._disk.stamp(f"{self._folder}/{name}"):
                self._disk.rename(f"{self._folder}/{name}", f"{self._root}/{key}")
        for folder in sorted({dirname(f"{self._root}/{key}") for key in manifest.staged}):
            self._disk.sync_folder(folder)
        self._disk.remove(self._manifest)
        # A manifest that came back after a power cut would undo later writes to its keys.
        self._disk.sync_folder(self._folder)
