"""The strategy's table: worked out once by one worker, in the background, and then kept in the store."""

import logging
import threading
import zlib
from functools import cache, lru_cache

import numpy as np
from msgspec import Struct

from game.boards.kniffel import table
from game.boards.kniffel.table import Values
from game.hall.hall import Hall
from game.store import Damaged, Document, StoreError
from game.store.pace import paced

CLAIM_SECONDS = 60
"""After this, a worker that began the table is taken for dead and another tries."""
STEPS_PER_POINT = 200

log = logging.getLogger(__name__)
_building = threading.Lock()


class Packed(Struct, frozen=True):
    values: bytes
    """The full card's table in 200ths of a point, as little-endian 16-bit numbers, through zlib."""

    def __post_init__(self) -> None:
        """Makes a table that fails zlib's checksum, or has the wrong size, a damaged document."""
        _unpack(self.values)


CACHE = Document("rooms/kniffel-strategy.json", Packed)


def values(hall: Hall, complete: bool) -> Values | None:
    """None until the table is ready. Asking is what sets the work going; it never waits for it."""
    if not complete:
        return _half_card()
    try:
        if packed := hall.store.get(CACHE):
            return _unpack(packed.values)
    except Damaged:
        pass  # It holds nothing that cannot be worked out again.
    if not _building.locked() and hall.counts.add(CACHE.key, 1, CLAIM_SECONDS, hall.clock()).hits == 1:
        # Under gevent this is a greenlet, which `paced` makes take turns with the requests.
        threading.Thread(target=build, args=(hall,), name="kniffel-strategy", daemon=True).start()
    return None


def build(hall: Hall) -> None:
    with _building:
        packed = _full_card()
        try:
            hall.store.transact(lambda tx: tx.put(CACHE, packed))
        except StoreError as error:
            log.error("Kniffel's strategy was not saved: %s", error)


@cache
def _half_card() -> Values:
    return table.solve(False, paced)


@cache
def _full_card() -> Packed:
    steps = np.rint(table.solve(True, paced) * STEPS_PER_POINT).astype("<u2")
    packer = zlib.compressobj()
    parts = [packer.compress(rows.tobytes()) for rows in paced(np.split(steps, 64))]
    return Packed(b"".join(parts) + packer.flush())


@lru_cache(maxsize=1)
def _unpack(packed: bytes) -> Values:
    try:
        steps = np.frombuffer(zlib.decompress(packed), dtype="<u2").reshape(table.shape(True))
    except zlib.error as error:
        raise ValueError(error) from error
    return steps.astype(np.float32) / np.float32(STEPS_PER_POINT)
