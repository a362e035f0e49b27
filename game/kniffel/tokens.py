"""The client library's password and bearer tokens. Only hashes are stored, so the data lets nobody in."""

import hashlib
import secrets
from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct

from game.hall.hall import Hall
from game.hall.names import legible
from game.hall.people import guests, passwords, refused_names
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.hall.upkeep import orphans
from game.store import Damaged, Document, Reader

FOLDER = "rooms/kniffel/tokens"
LIFETIME = 2 * 24 * 3600
"""From the last call that was carried out."""
LONGEST_NAME = 32


class Password(Struct, frozen=True):
    hashed: Annotated[str, Meta(pattern=passwords.HASH_PATTERN)]


PASSWORD = Document("rooms/kniffel/password.json", Password)


class Receipt(Struct, frozen=True):
    room: str | None = None
    """The caller's room."""
    after: int = 0
    """The last event before the caller joined it."""


class Token(Struct, frozen=True, kw_only=True):
    player: Player
    stamp: str
    """Of the password that let it in."""
    used: float
    call: int = -1
    receipt: Receipt = Receipt()
    """The reply to that call, for when it is sent again."""


def check_password(hall: Hall, given: str) -> str:
    """Returns its stamp."""
    password = hall.store.get(PASSWORD)
    try:
        matches = password is None or passwords.matches(given, password.hashed)
    except Refusal as refusal:
        if refusal.code == "busy":
            raise
        matches = False  # One that could never have been set.
    if not matches:
        raise Refusal("wrong_kniffel_password")
    return _stamp(password)


def issue(hall: Hall, typed: str, stamp: str) -> str:
    """For a new guest. Names may repeat, so this one says nothing about who they are."""
    name = legible(typed, LONGEST_NAME)
    if name is None:
        raise Refusal("name_invalid", most=LONGEST_NAME)
    refused_names.check(hall.store, name)
    secret, player = secrets.token_urlsafe(32), Player(guests.new_uid(hall.rng), name, kind="guest")
    hall.store.transact(
        lambda tx: tx.put(document(secret), Token(player=player, stamp=stamp, used=hall.clock()))
    )
    return secret


def load(hall: Hall, reader: Reader, secret: str) -> Token:
    token = _valid(hall, reader, document(secret))
    if token is None:
        raise Refusal("token_invalid")
    return token


def remove_expired(hall: Hall) -> None:
    orphans.remove(hall.store, {FOLDER: lambda reader, key: not _valid(hall, reader, Document(key, Token))})


def document(secret: str) -> Document[Token]:
    digest = hashlib.sha256(secret.encode(errors="replace")).hexdigest()
    return Document(f"{FOLDER}/{digest[:2]}/{digest[2:40]}.json", Token)


def _valid(hall: Hall, reader: Reader, stored: Document[Token]) -> Token | None:
    stamp = _stamp(hall.store.get(PASSWORD))
    with suppress(Damaged):
        token = reader.get(stored)
        if token and token.stamp == stamp and hall.clock() - token.used < LIFETIME:
            return token
    return None


def _stamp(password: Password | None) -> str:
    return hashlib.sha256(password.hashed.encode()).hexdigest()[:16] if password else ""
