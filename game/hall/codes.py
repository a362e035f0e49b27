"""Six-digit codes: one registry, so that one box leads to any game."""

import random
import re
import unicodedata

from msgspec import Struct

from game.hall.refusal import Refusal
from game.store import Document, Reader, Transaction

_TRIES = 20


class Destination(Struct, frozen=True, omit_defaults=True):
    """Its page is `/<game>/<room>`."""

    game: str
    room: str
    """An id. For a room, the API gives the code itself."""
    by_code: bool = False
    """The room's page goes by the code, because its own name only lets people watch. No reply has it."""


def issue(tx: Transaction, rng: random.Random, destination: Destination) -> str:
    for _ in range(_TRIES):
        code = str(rng.randrange(100_000, 1_000_000))
        if tx.get(Document(document(code).key, bytes)) is None:
            tx.put(document(code), destination)
            return code
    raise Refusal("unavailable")


def release(tx: Transaction, code: str) -> None:
    tx.delete(document(code))


def as_typed(text: str) -> str:
    """Takes "123 456" and "123-456" too."""
    code = re.sub(r"[\s.–-]", "", unicodedata.normalize("NFKC", text[:40]))
    if not re.fullmatch(r"[0-9]{6}", code):
        raise Refusal("code_invalid")
    return code


def find(reader: Reader, code: str) -> Destination:
    destination = reader.get(document(code))
    if destination is None:
        raise Refusal("no_such_code")
    return destination


def document(code: str) -> Document[Destination]:
    return Document(f"codes/{code}.json", Destination)
