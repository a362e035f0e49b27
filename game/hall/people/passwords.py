"""Password rules and hashing."""

import threading
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import bcrypt

from game.hall.refusal import Refusal
from game.store.offload import Offload

T = TypeVar("T")

MIN_CHARACTERS = 8
MAX_BYTES = 72
"""All that bcrypt can take."""
HASH_PATTERN = r"^\$2[aby]\$(0[4-9]|1[0-9])\$[./A-Za-z0-9]{21}[.Oeu][./A-Za-z0-9]{31}\s*$"
"""bcrypt raises on a lower cost or another end of the salt. A higher cost would hold up every login."""
MOST_WAITING = 32
HASHES_PER_SECOND = 4
WAIT_SECONDS = 5
"""On a busy worker even a short queue is slow. A browser gives up after 8 s."""

_offload = Offload(threads=1, urgent=False)
_places_in_queue = threading.BoundedSemaphore(MOST_WAITING)
_hashing = threading.BoundedSemaphore()


def hash_new(password: str, rounds: int) -> str:
    secret = _encode(password)
    if len(password) < MIN_CHARACTERS:
        raise Refusal("password_too_short", least=MIN_CHARACTERS)
    return _in_turn(lambda: bcrypt.hashpw(secret, bcrypt.gensalt(rounds))).decode()


def matches(password: str, hashed: str) -> bool:
    secret = _encode(password)
    return _in_turn(lambda: bcrypt.checkpw(secret, hashed.strip().encode()))


def _in_turn(work: Callable[[], T]) -> T:
    """A longer queue would only hash for people who have given up waiting."""
    busy = Refusal("busy", seconds=MOST_WAITING // HASHES_PER_SECOND)
    with _holding(_places_in_queue, 0, busy), _holding(_hashing, WAIT_SECONDS, busy):
        return _offload(work)


@contextmanager
def _holding(places: threading.Semaphore, seconds: float, otherwise: Refusal) -> Iterator[None]:
    if not places.acquire(timeout=seconds):
        raise otherwise
    try:
        yield
    finally:
        places.release()


def _encode(password: str) -> bytes:
    # Keyboards differ in whether an umlaut is one code point or two.
    secret = unicodedata.normalize("NFC", password).encode(errors="surrogatepass")
    if len(secret) > MAX_BYTES:
        raise Refusal("password_too_long", most=MAX_BYTES)
    # bcrypt repeats the password with a NUL between, so "ab\0ab" would match "ab".
    if b"\0" in secret:
        raise Refusal("password_has_nul")
    return secret
