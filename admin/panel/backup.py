"""What the hall stores, and a backup as a download, for hosts that give no shell."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from flask import Blueprint, Response, after_this_request

from admin import archive, storage
from admin.actions import perform
from admin.panel.display import reading
from game.hall.upkeep.sweeper import attempt
from game.store import Unavailable
from game.store.files import FileStore
from game.web.context import current_hall
from game.web.pages.attachments import attachment

blueprint = Blueprint("backup", __name__)


def overview_values() -> dict[str, Any]:
    """For admin/storage.html. A large hall is counted again after the page has been sent."""
    hall = current_hall()
    stored = storage.known(hall)

    @after_this_request
    def count_later(response: Response) -> Response:
        if stored.is_stale(hall.clock()):
            response.call_on_close(partial(attempt, storage.count, hall))
        return response

    return {
        "stored": stored,
        "in_files": isinstance(hall.store, FileStore),
        "counted_earlier": stored.files > storage.QUICK_FILES,
        "last_backup": reading(lambda: hall.store.get(storage.LAST_BACKUP)),
    }


@blueprint.post("/backup")
def download() -> Response:
    hall, now = current_hall(), current_hall().clock()
    try:
        copy = archive.Copy(hall.store)
    except OSError as error:
        raise Unavailable(f"cannot write a scratch file for the backup: {error.strerror}") from error
    # On the side: a hall that cannot write is when a backup is needed most.
    attempt(perform, hall, "backup_downloaded", lambda _: None)

    def pieces() -> Iterator[bytes]:
        yield from copy.zipped()
        storage.note_backup(hall, copy.tally, now)

    response = attachment(pieces(), "application/zip", archive.file_name(now))
    # Or nginx would take it all at once, and a download that breaks off would count as a backup.
    response.headers["X-Accel-Buffering"] = "no"
    response.call_on_close(copy.close)
    return response
