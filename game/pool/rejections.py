"""Shot reports that differed from the server's result, for the operator to look at."""

import logging

from msgspec import Struct

from game.hall.hall import Hall
from game.store import Document, StoreError
from game.store.series.logbook import Logbook

log = logging.getLogger(__name__)


class Rejection(Struct, frozen=True):
    at: float
    uid: str
    table: int
    shot: int


REJECTIONS = Logbook(Document("pool/rejected.json", tuple[Rejection, ...]), keeps=200)


def note(hall: Hall, uid: str, table_id: int, shot_id: int) -> None:
    """Apart from the shot's own transaction, so that a damaged list holds up no game."""
    log.warning("player %s reported a wrong result for shot %d at pool table %d", uid, shot_id, table_id)
    try:
        hall.store.transact(lambda tx: REJECTIONS.add(tx, Rejection(hall.clock(), uid, table_id, shot_id)))
    except StoreError as error:
        log.error("%s", error)
