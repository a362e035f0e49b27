"""`stankonta.txt`: a balance as a plain number, which operators edit by hand."""

import json
import re
from functools import lru_cache

from game.store import Damaged, Document, Reader, Transaction
from game.wording import Wording

# One or two zeros after the mark: with three, "1.000" could be one or a thousand.
_WHOLE_NUMBER = re.compile(r"\+?([0-9]{1,15})(?:[.,]00?)?")
_MAX_BYTES = 200


@lru_cache(maxsize=4096)
def document(uid: str) -> Document[bytes]:
    return Document(f"{uid}/stankonta.txt", bytes)


def read(reader: Reader, uid: str, booked: int) -> int:
    """Raises Damaged for anything but one whole number that can be read in only one way."""
    file = document(uid)
    raw = reader.get(file)
    if raw is None:
        raise Damaged(file.key, Wording("it is missing"))
    if raw == _encode(booked):
        return booked
    text = raw[:_MAX_BYTES].decode(json.detect_encoding(raw), "replace").strip()
    number = _WHOLE_NUMBER.fullmatch(text)
    if number is None or len(raw) > _MAX_BYTES:
        cause = Wording(
            "%(text)s is not a whole number of up to 15 digits, such as 1500", text=repr(text[:40])
        )
        raise Damaged(file.key, cause)
    return int(number[1])


def write(tx: Transaction, uid: str, balance: int) -> None:
    tx.put(document(uid), _encode(balance))


def _encode(balance: int) -> bytes:
    return b"%d\n" % balance
