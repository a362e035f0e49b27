"""Password rules and hashing."""

import unicodedata

import bcrypt

from game.hall.refusal import Refusal
from game.store.offload import Offload

MIN_CHARACTERS = 8
MAX_BYTES = 72
"""All that bcrypt can take."""
HASH_PATTERN = r"^\$2[aby]\$[0-3][0-9]\$[./A-Za-z0-9]{53}\s*$"

_offload = Offload(threads=1)


def hash_new(password: str, rounds: int) -> str:
    secret = _encode(password)
    if len(password) < MIN_CHARACTERS:
        raise Refusal("password_too_short", least=MIN_CHARACTERS)
    return _offload(lambda: bcrypt.hashpw(secret, bcrypt.gensalt(rounds))).decode()


def matches(password: str, hashed: str) -> bool:
    secret = _encode(password)
    return _offload(lambda: bcrypt.checkpw(secret, hashed.strip().encode()))


def _encode(password: str) -> bytes:
    # Keyboards differ in whether an umlaut is one code point or two.
    secret = unicodedata.normalize("NFC", password).encode(errors="surrogatepass")
    if len(secret) > MAX_BYTES:
        raise Refusal("password_too_long", most=MAX_BYTES)
    # bcrypt repeats the password with a NUL between, so "ab\0ab" would match "ab".
    if b"\0" in secret:
        raise Refusal("password_has_nul")
    return secret
