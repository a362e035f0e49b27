"""How much the hall stores, and when it was last backed up."""

import logging

import msgspec
from msgspec import Struct

from admin.archive import Tally
from game.hall.hall import Hall
from game.hall.live import uptime
from game.store import Document, StoreError

QUICK_FILES = 5000
"""So many are counted in a few hundredths of a second."""
KEPT_SECONDS = 600

log = logging.getLogger(__name__)


class Backup(Struct, frozen=True):
    at: float
    documents: int
    unreadable: int = 0


LAST_BACKUP = Document("admin/backup.json", Backup)


class Count(Struct, frozen=True):
    at: float
    files: int
    size: int

    def is_stale(self, now: float) -> bool:
        return abs(now - self.at) > KEPT_SECONDS


def note_backup(hall: Hall, tally: Tally, at: float) -> None:
    """The backup stands even if the hall cannot write this down."""
    try:
        hall.store.transact(
            lambda tx: tx.put(LAST_BACKUP, Backup(at, tally.documents, len(tally.unreadable)))
        )
    except StoreError as error:
        log.warning("the backup could not be noted: %s", error)


def known(hall: Hall) -> Count:
    """A small hall is counted now. For a large one it is the last count, whichever worker made it."""
    try:
        last = msgspec.json.decode(hall.presence.note(uptime.PLACE), type=Count)
    except msgspec.DecodeError:
        return count(hall)
    return last if last.files > QUICK_FILES else count(hall)


def count(hall: Hall) -> Count:
    counted = Count(hall.clock(), *hall.store.usage())
    hall.presence.leave_note(uptime.PLACE, msgspec.json.encode(counted))
    return counted
