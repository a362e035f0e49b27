"""The hall's VAPID keys, and the check of a browser's. `cryptography` is large, so it is loaded late."""

import base64
import re

from msgspec import Struct

from game.hall.hall import Hall
from game.hall.people.push import documents
from game.store import Document, Transaction

_POINT = re.compile(r"B[\w-]{86}=?", re.ASCII)
_SECRET = re.compile(r"[\w-]{22}(==)?", re.ASCII)


class Keys(Struct, frozen=True):
    """On the curve P-256, in Base64 for URLs."""

    private: str
    public: str


KEYS = Document("push/keys.json", Keys)


def public_key(hall: Hall) -> str:
    """The first call makes the pair."""

    def make(tx: Transaction) -> Keys:
        if made_meanwhile := tx.get(KEYS):
            return made_meanwhile
        # Any that exist were made for a pair that has been lost, and their services would refuse this one.
        for uid in documents.uids_in(hall.store, documents.BROWSERS):
            documents.drop_all(tx, uid)
        tx.put(KEYS, made := _new())
        return made

    return (hall.store.get(KEYS) or hall.store.transact(make)).public


def can_encrypt_for(p256dh: str, auth: str) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec  # noqa: PLC0415

    if not (_POINT.fullmatch(p256dh) and _SECRET.fullmatch(auth)):
        return False
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), base64.urlsafe_b64decode(p256dh + "="))
    except ValueError:
        return False
    return True


def _new() -> Keys:
    from cryptography.hazmat.primitives.asymmetric import ec  # noqa: PLC0415
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat  # noqa: PLC0415

    key = ec.generate_private_key(ec.SECP256R1())
    private = key.private_numbers().private_value.to_bytes(32)
    public = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return Keys(*(base64.urlsafe_b64encode(raw).decode().rstrip("=") for raw in (private, public)))
