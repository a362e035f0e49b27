"""Guests who have just become accounts. The hall notes them, and the process soon takes them off."""

from collections.abc import Collection

from game.hall.damage import intact
from game.hall.people import accounts
from game.hall.player import Player
from game.store import Document, Reader, Transaction

DOCUMENT = Document("mace/heirs.json", dict[str, str])
"""The account's uid, by the guest's."""


def note(tx: Transaction, guest: str, uid: str) -> None:
    tx.put(DOCUMENT, {**_load(tx), guest: uid})


def waiting(reader: Reader) -> dict[str, Player]:
    return {guest: accounts.player_of(reader, uid) for guest, uid in _load(reader).items()}


def take_off(tx: Transaction, guests: Collection[str]) -> None:
    if others := {guest: uid for guest, uid in _load(tx).items() if guest not in guests}:
        tx.put(DOCUMENT, others)
    else:
        tx.delete(DOCUMENT)


def _load(reader: Reader) -> dict[str, str]:
    """A damaged one counts as empty, or it would keep every guest from logging in."""
    return intact(reader, DOCUMENT) or {}
