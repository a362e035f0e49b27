"""Links with which people register, however many share one address, and where registration is not open."""

import re
import secrets

from msgspec import Struct
from msgspec.structs import replace

from game.hall import damage
from game.hall.hall import Hall
from game.hall.refusal import Refusal
from game.store import Document, Reader, Store, Transaction

FOLDER = "invitations"
MOST = 100

_TOKEN = re.compile("[0-9a-f]{20}")


class Invitation(Struct, frozen=True, kw_only=True):
    token: str
    note: str
    """For the admin alone."""
    expires: float
    uses: int
    used: int = 0


def new(note: str, expires: float, uses: int) -> Invitation:
    return Invitation(token=secrets.token_hex(10), note=note, expires=expires, uses=uses)


def document(token: str) -> Document[Invitation]:
    if not _TOKEN.fullmatch(token):
        raise Refusal("invitation_invalid")
    return Document(f"{FOLDER}/{token}.json", Invitation)


def find(reader: Reader, token: str, now: float) -> Invitation:
    invitation = reader.get(document(token))
    if invitation is None or now >= invitation.expires:
        raise Refusal("invitation_invalid")
    return invitation


def find_open(reader: Reader, token: str, now: float) -> Invitation:
    invitation = find(reader, token, now)
    if invitation.used >= invitation.uses:
        raise Refusal("invitation_used_up")
    return invitation


def use(tx: Transaction, token: str, now: float) -> None:
    invitation = find_open(tx, token, now)
    tx.put(document(token), replace(invitation, used=invitation.used + 1))


def listed(store: Store) -> list[Invitation]:
    """Those that last longest first."""
    stored = damage.readable(store.keys(FOLDER), lambda key: store.get(Document(key, Invitation)))
    return sorted(filter(None, stored), key=lambda one: -one.expires)


def remove_expired(hall: Hall) -> None:
    expired = [document(one.token) for one in listed(hall.store) if hall.clock() >= one.expires]
    hall.store.transact(lambda tx: tx.writes.update(dict.fromkeys(one.key for one in expired)))
