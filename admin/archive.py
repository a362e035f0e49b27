"""A whole hall as one zip file, whose entries are the store's documents."""

import os
import tempfile
import zipfile
import zlib
from pathlib import Path

from game.store import Document, Store, Transaction
from game.store.document import is_key
from game.store.version import FORMAT, is_installed
from game.web.config import SetupError

MAX_DOCUMENT_BYTES = 16 * 2**20
MAX_TOTAL_BYTES = 8 * 2**30
_NOT_DATA = "README.md"


def write(store: Store, target: Path) -> int:
    """Returns the number of documents. The file appears only when it is complete."""
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".bande-") as scratch:
        draft = Path(scratch, "draft.zip")
        # A cut may revise a document, and a zip file cannot, so the cut is spooled first.
        with (
            Path(scratch, "spool").open("w+b") as spool,
            zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as zipped,
        ):
            places = {}
            for key, content in store.cut(lambda key: key != _NOT_DATA):
                places[key] = None if content is None else (spool.tell(), spool.write(content))
            for key, place in sorted(places.items()):
                if place:
                    spool.seek(place[0])
                    zipped.writestr(key, spool.read(place[1]))
            count = len(zipped.namelist())
        draft.chmod(0o600)
        with draft.open("rb") as file:
            os.fsync(file.fileno())
        draft.replace(target)
    return count


def read(source: Path) -> dict[str, bytes]:
    """Checks everything before anything is restored."""
    try:
        with zipfile.ZipFile(source) as zipped:
            entries = [entry for entry in zipped.infolist() if not entry.is_dir()]
            _check_entries(source, entries)
            contents = {entry.filename: zipped.read(entry) for entry in entries}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise SetupError(f"{source} is not a whole backup: {error}") from error
    if not is_installed(Transaction(contents.get)):
        raise SetupError(f"{source} is not a backup of a hall: it has no {FORMAT.key}")
    return contents


def documents(store: Store) -> dict[str, bytes]:
    """What a backup would hold."""
    cut = dict(store.cut(lambda key: key != _NOT_DATA))
    return {key: content for key, content in cut.items() if content is not None}


def restore(store: Store, contents: dict[str, bytes]) -> None:
    """In one transaction, and never over a hall."""

    def fill(tx: Transaction) -> None:
        if is_installed(tx) or set(store.keys()) - {_NOT_DATA}:
            raise SetupError("the target is not empty; a hall goes only into an empty folder or database")
        for key, content in contents.items():
            tx.put(Document(key, bytes), content)

    store.transact(fill)


def _check_entries(source: Path, entries: list[zipfile.ZipInfo]) -> None:
    for entry in entries:
        if not is_key(entry.filename) or entry.file_size > MAX_DOCUMENT_BYTES:
            raise SetupError(f"{source} is not a backup of a hall: it holds {entry.filename[:80]!r}")
    if sum(entry.file_size for entry in entries) > MAX_TOTAL_BYTES:
        raise SetupError(f"{source} unpacks to more than {MAX_TOTAL_BYTES // 2**30} GiB")
