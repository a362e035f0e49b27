"""A challenge, and the lists that lead to it: each player's own, and the lobby's."""

from typing import Any

from msgspec import Struct

from game.hall.damage import intact
from game.hall.people import notices
from game.matches.origins import Address
from game.store import Document, Reader, Transaction

FOLDER = "challenges/each"
Ids = tuple[str, ...]
OPEN = Document("challenges/open.json", Ids)


class Challenge(Struct, frozen=True, kw_only=True):
    id: str
    sender: str
    to: str | None
    terms: dict[str, Any]
    at: float
    since: float
    """The same moment on the hall's uptime."""
    begun: Address | None = None
    """Once it is accepted. It then stays a while, and is to whoever took it, so that they can ask again."""

    @property
    def stake(self) -> int:
        return int(self.terms.get("stake", 0))

    @property
    def is_slow(self) -> bool:
        return bool(self.terms.get("days"))

    @property
    def page(self) -> str:
        return f"/inbox#{self.id}"


def document(challenge_id: str) -> Document[Challenge]:
    return Document(f"{FOLDER}/{challenge_id}.json", Challenge)


def list_of(uid: str | None) -> Document[Ids]:
    return Document(f"challenges/players/{uid}.json", Ids) if uid else OPEN


def find(reader: Reader, challenge_id: str) -> Challenge | None:
    """Nothing is at stake in one, so a damaged one is simply gone."""
    return intact(reader, document(challenge_id))


def listed(reader: Reader, uid: str | None) -> list[Challenge]:
    """Those that a player has sent or received, or else the open ones."""
    return [found for one in _ids(reader, uid) if (found := find(reader, one))]


def add(tx: Transaction, challenge: Challenge) -> None:
    tx.put(document(challenge.id), challenge)
    for uid in (challenge.sender, challenge.to):
        tx.put(list_of(uid), (*(one.id for one in listed(tx, uid)), challenge.id))


def remove(tx: Transaction, challenge: Challenge) -> None:
    tx.delete(document(challenge.id))
    for uid in (challenge.sender, challenge.to):
        if others := tuple(one.id for one in listed(tx, uid)):
            tx.put(list_of(uid), others)
        else:
            tx.delete(list_of(uid))
    if challenge.to:
        notices.withdraw(tx, challenge.to, "challenged", challenge.page)


def _ids(reader: Reader, uid: str | None) -> Ids:
    return intact(reader, list_of(uid)) or ()
