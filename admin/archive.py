"""A whole hall as one zip file, whose entries are the store's documents."""

import io
import os
import re
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path, PurePosixPath

from game.hall.upkeep.install import SECRET_KEY, format_by_its_files
from game.store import Damaged, Document, Store, Transaction, disk
from game.store.document import is_key
from game.store.pace import paced
from game.store.version import FORMAT, is_installed
from game.web.config import SetupError

IN_MEMORY_BYTES = 32 * 2**20
"""A smaller hall needs no scratch file, and so can be downloaded from a full disk."""
PIECE_BYTES = 64 * 1024

_DOCUMENT = re.compile(r".+\.json|[0-9]+/stankonta\.txt|admin\.hash|secret\.key")
_EXPECTED = re.compile(r"README\.md|probe/.+")

_DIRECTORY_ENTRY = b"PK\x01\x02"


def is_document(key: str) -> bool:
    """Whatever else lies in a data folder is never opened: it may be a log of any size, or a pipe."""
    return is_key(key) and _DOCUMENT.fullmatch(key) is not None


def file_name(now: float) -> str:
    return f"bande-{datetime.fromtimestamp(now, UTC):%Y%m%d-%H%M%S}.zip"


@dataclass
class Tally:
    documents: int = 0
    strays: set[str] = field(default_factory=set)
    unreadable: dict[str, Damaged] = field(default_factory=dict)

    def wants(self, key: str) -> bool:
        if not is_document(key) and not _EXPECTED.fullmatch(key):
            self.strays.add(key)
        return is_document(key)


class Copy:
    """The hall at one moment. A cut may revise a document, and a zip file cannot, so it is spooled first."""

    def __init__(self, store: Store, scratch: str | None = None) -> None:
        self.tally = Tally()
        self._spool = tempfile.SpooledTemporaryFile(IN_MEMORY_BYTES, dir=scratch)  # noqa: SIM115 - see close
        self._places: dict[str, tuple[int, int]] = {}
        for key, content in paced(store.cut(self.tally.wants, self.tally.unreadable)):
            if content is None:
                self._places.pop(key, None)
            else:
                self._places[key] = self._spool.tell(), self._spool.write(content)
        self.tally.documents = len(self._places)

    def zipped(self) -> Iterator[bytes]:
        """Piece by piece."""
        outlet = _Outlet()
        with zipfile.ZipFile(outlet, "w", zipfile.ZIP_DEFLATED) as zipped:
            for key, (start, length) in paced(sorted(self._places.items())):
                self._spool.seek(start)
                zipped.writestr(key, self._spool.read(length))
                if len(outlet.waiting) >= PIECE_BYTES:
                    yield outlet.drain()
        yield outlet.drain()

    def close(self) -> None:
        self._spool.close()


class _Outlet(io.RawIOBase):
    """It cannot seek, so zipfile never goes back to what has been sent."""

    def __init__(self) -> None:
        self.waiting = bytearray()

    def write(self, piece: bytes) -> int:  # type: ignore[override]
        self.waiting += piece
        return len(piece)

    def drain(self) -> bytes:
        piece, self.waiting = bytes(self.waiting), bytearray()
        return piece


def write(store: Store, target: Path) -> Tally:
    """The file appears only when it is complete."""
    with (
        tempfile.TemporaryDirectory(dir=target.parent, prefix=".bande-") as scratch,
        closing(Copy(store, scratch)) as copy,
    ):
        draft = Path(scratch, "draft.zip")
        draft.touch(0o600)
        with draft.open("wb") as file:
            file.writelines(copy.zipped())
            file.flush()
            disk.sync(file.fileno())
        draft.replace(target)
    disk.Disk().sync_folders([str(target.parent)])
    return copy.tally


def read(source: Path) -> dict[str, bytes]:
    """Checks everything before anything is restored."""
    with source.open("rb") as file:
        try:
            with zipfile.ZipFile(file) as zipped:
                _check_directory(zipped)
                contents = {key: zipped.read(entry) for key, entry in _entries(source, zipped).items()}
        except SetupError:
            raise
        except Exception as error:  # zipfile raises half a dozen kinds, by which byte is wrong.
            raise SetupError(f"{source} is not a whole backup: {error}") from error
    try:
        is_installed(Transaction(contents.get))
    except Damaged:
        contents[FORMAT.key] = FORMAT.encode(format_by_its_files(Transaction(contents.get)))
    return contents


def documents(store: Store) -> dict[str, bytes]:
    """What a backup would hold."""
    return {key: content for key, content in dict(store.cut(is_document)).items() if content is not None}


def restore(store: Store, contents: dict[str, bytes]) -> None:
    """In one transaction, and never over a hall."""

    def fill(tx: Transaction) -> None:
        if is_installed(tx) or any(map(is_document, store.keys())):
            raise SetupError("the target is not empty; a hall goes only into an empty folder or database")
        for key, content in contents.items():
            tx.put(Document(key, bytes), content)

    store.transact(fill)


def _check_directory(zipped: zipfile.ZipFile) -> None:
    """No checksum covers it, so one wrong byte there could leave files out unnoticed."""
    for entry in zipped.infolist():
        zipped.open(entry).close()  # It compares the name with the one before the file's content.
        if _DIRECTORY_ENTRY in entry.extra + entry.comment:
            raise zipfile.BadZipFile("its list of files is damaged")


def _entries(source: Path, zipped: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """By key. Safari unpacks what it downloads, and zipping that again puts a folder around it."""
    paths = {PurePosixPath(entry.filename): entry for entry in zipped.infolist() if not entry.is_dir()}
    for path in paths:
        if path.is_absolute() or ".." in path.parts:
            raise SetupError(f"{source} is not a backup of a hall: it holds {str(path)[:80]!r}")
    tops = [path.parent for path in paths if path.name in (FORMAT.key, SECRET_KEY.key)]
    if not tops:
        raise SetupError(f"{source} is not a backup of a hall: it has no {FORMAT.key}")
    top = min(tops, key=lambda folder: len(folder.parts))
    if any(not folder.is_relative_to(top) for folder in tops):
        raise SetupError(f"{source} holds several halls; zip the one to be restored by itself")
    inside = {str(path.relative_to(top)): entry for path, entry in paths.items() if path.is_relative_to(top)}
    entries = {key: entry for key, entry in inside.items() if is_document(key)}
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    if sum(entry.file_size for entry in entries.values()) > memory:
        raise SetupError(f"{source} is larger than this machine's memory; unzip it into the data folder")
    return entries
