"""Two ways back into an account without its password: the player's own code, and a link from the admin.

Each works once. They are random and long, so a plain SHA-256 keeps them as safe as bcrypt would.
"""

import hashlib
import hmac
import re
import unicodedata
from base64 import b32encode
from collections.abc import Callable

from msgspec.structs import replace

from game.hall.hall import Hall
from game.hall.people import accounts, passwords
from game.hall.people.accounts import Account, ResetLink
from game.hall.people.push import documents as push
from game.hall.refusal import Refusal
from game.store import Reader, Transaction

LINK_SECONDS = 3 * 24 * 3600
CODE_LETTERS = 20

# Base 32 has none of these digits, so whoever types one means the letter.
_LOOK_ALIKES = str.maketrans("018", "OIB")


def spelled(randomness: bytes) -> str:
    """A hundred bits, in groups that can be copied by hand."""
    return "-".join(re.findall("....", b32encode(randomness).decode()[:CODE_LETTERS]))


def set_code(hall: Hall, account: Account, password: str, code: str) -> None:
    def keep(tx: Transaction) -> None:
        stored = accounts.still_logged_in(tx, account)
        tx.put(accounts.document(account.uid), replace(stored, recovery_hash=_hashed(code)))

    accounts.confirm(account, password)
    hall.store.transact(keep)


def is_code(account: Account, code: str) -> bool:
    return hmac.compare_digest(account.recovery_hash or "", _hashed(code))


def set_link(tx: Transaction, uid: str, secret: str, now: float) -> None:
    link = ResetLink(_hashed(secret), now + LINK_SECONDS)
    tx.put(accounts.document(uid), replace(accounts.load(tx, uid), reset_link=link))


def is_link(account: Account, secret: str, now: float) -> bool:
    link = account.reset_link
    return link is not None and now < link.expires and hmac.compare_digest(link.hashed, _hashed(secret))


def linked(hall: Hall, reader: Reader, uid: str, secret: str) -> Account:
    account = reader.get(accounts.document(uid))
    if account is None or not is_link(account, secret, hall.clock()):
        raise Refusal("wrong_reset_link")
    return account


def by_link(hall: Hall, uid: str, secret: str, new_password: str) -> Account:
    return _recover(hall, lambda reader: linked(hall, reader, uid, secret), new_password)


def by_code(hall: Hall, login: str, code: str, new_password: str) -> Account:
    def identify(reader: Reader) -> Account:
        account = accounts.find_as_typed(reader, login)
        if account is None or not is_code(account, code):
            raise Refusal("wrong_recovery_code")
        return account

    return _recover(hall, identify, new_password)


def _recover(hall: Hall, identify: Callable[[Reader], Account], new_password: str) -> Account:
    def change(tx: Transaction) -> Account:
        account = identify(tx)
        if account.banned:
            raise Refusal("banned")
        changed = account.with_password(password_hash)
        tx.put(accounts.document(account.uid), changed)
        push.drop_all(tx, account.uid)
        return changed

    identify(hall.store)  # Before the hash, which is slow.
    password_hash = passwords.hash_new(new_password, hall.password_rounds)
    return hall.store.transact(change)


def _hashed(typed: str) -> str:
    letters = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed[:200])).upper().translate(_LOOK_ALIKES)
    return hashlib.sha256(letters.encode(errors="replace")).hexdigest()
