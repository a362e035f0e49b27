"""The admin's password. Only its hash is kept, in a file of its own."""

import hashlib
import re
import secrets

from game.hall.hall import Hall
from game.hall.people import passwords
from game.hall.refusal import Refusal
from game.store import Damaged, Document, Reader, Transaction
from game.web.config import SetupError
from game.wording import Wording

HASH = Document("admin.hash", bytes)
_HANDED_OUT = Document("admin/handed-out.json", str)
"""The fingerprint of the last password that came from the setting or was printed."""

_UNMISTAKABLE = "abcdefghjkmnpqrstuvwxyz23456789"


def install(hall: Hall, chosen: str | None) -> str | None:
    """Sets the first password unless there is one. Returns it if it was generated here."""
    return None if hall.store.get(HASH) is not None else _hand_out(hall, chosen, replace=False)


def reset(hall: Hall, chosen: str | None) -> str | None:
    """Returns the new password if it was generated here."""
    return _hand_out(hall, chosen, replace=True)


def change(hall: Hall, current: str, new: str) -> str:
    """Returns the new fingerprint."""
    if check(hall, current) is None:
        raise Refusal("wrong_password")
    hashed = passwords.hash_new(new, hall.password_rounds)
    hall.store.transact(lambda tx: tx.put(HASH, f"{hashed}\n".encode()))
    return _fingerprint(hashed)


def check(hall: Hall, password: str) -> str | None:
    """The fingerprint, if this is the password."""
    hashed = _stored_hash(hall.store)
    return _fingerprint(hashed) if passwords.matches(password, hashed) else None


def fingerprint(reader: Reader) -> str:
    """An admin's session carries this, so that a new password ends it."""
    return _fingerprint(_stored_hash(reader))


def needs_changing(reader: Reader) -> bool:
    return reader.get(_HANDED_OUT) == fingerprint(reader)


def _hand_out(hall: Hall, chosen: str | None, *, replace: bool) -> str | None:
    generated = "-".join("".join(secrets.choice(_UNMISTAKABLE) for _ in range(4)) for _ in range(4))
    try:
        hashed = passwords.hash_new(chosen or generated, hall.password_rounds)
    except Refusal as refusal:
        raise SetupError(
            f"BANDE_ADMIN_PASSWORD needs {passwords.MIN_CHARACTERS} characters to {passwords.MAX_BYTES} bytes"
        ) from refusal

    def store(tx: Transaction) -> bool:
        if not replace and tx.get(HASH) is not None:
            return False  # Another worker was first.
        tx.put(HASH, f"{hashed}\n".encode())
        tx.put(_HANDED_OUT, _fingerprint(hashed))
        return True

    return generated if hall.store.transact(store) and not chosen else None


def _stored_hash(reader: Reader) -> str:
    hashed = (reader.get(HASH) or b"").decode("utf-8-sig", "replace").strip()
    if not re.match(passwords.HASH_PATTERN, hashed):
        raise Damaged(HASH.key, Wording("it holds no bcrypt hash; run `bande reset-admin-password`"))
    return hashed


def _fingerprint(hashed: str) -> str:
    return hashlib.sha256(hashed.encode()).hexdigest()[:32]
