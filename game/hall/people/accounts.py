"""Registering, logging in and changing a password."""

import math
import re
import time
import unicodedata
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.hall.hall import Hall
from game.hall.money import ledger, wallet
from game.hall.people import invitations, passwords, refused_names
from game.hall.people.push import documents as push
from game.hall.player import NOBODY, Player, Rank, is_account
from game.hall.refusal import Refusal
from game.hall.settings import settings
from game.store import Damaged, Document, Reader, Store, Transaction
from game.store.pace import paced
from game.store.series.serials import last_number, next_number
from game.wording import Wording

LOGIN = re.compile(r"[A-Za-z0-9_-]{2,20}")
FORMER_LOGINS = "former-logins"
_SPELLED_OUT = str.maketrans(
    {"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "ß": "ss", "'": "", "’": ""}
    | {"æ": "ae", "Æ": "Ae", "ø": "oe", "Ø": "Oe", "ł": "l", "Ł": "L", "ı": "i"}
)
_LOGIN_KEY = re.compile(r"logins/([a-z0-9_-]{2,20})\.json")


class ResetLink(Struct, frozen=True):
    hashed: str
    expires: float


class Account(Struct, frozen=True, kw_only=True):
    uid: str
    login: str
    password_hash: Annotated[str, Meta(pattern=passwords.HASH_PATTERN)]
    created: float
    rank: Rank = "normal"
    avatar: str | None = None
    topped_up: float | None = None
    """When the daily top-up was last taken."""
    banned: bool = False
    epoch: int = 0
    """A session counts only while it carries this number, so raising it ends them all."""
    recovery_hash: str | None = None
    reset_link: ResetLink | None = None
    silenced_until: float | None = None

    @property
    def player(self) -> Player:
        return Player(self.uid, self.login, self.rank, self.avatar)

    def is_silenced(self, now: float) -> bool:
        return self.silenced_until is not None and now < self.silenced_until

    def with_password(self, password_hash: str) -> "Account":
        """Ends its sessions and its other ways in, which whoever knew the old password may have made."""
        ended = replace(self, epoch=self.epoch + 1, recovery_hash=None, reset_link=None)
        return replace(ended, password_hash=password_hash)


@lru_cache(maxsize=4096)
def document(uid: str) -> Document[Account]:
    return Document(f"{uid}/account.json", Account)


def login_document(login: str) -> Document[str]:
    """Holds the uid. Its key is in lower case, which makes logins unique regardless of case."""
    return Document(f"logins/{login.lower()}.json", str)


def former_login_document(login: str) -> Document[str]:
    """Holds the uid of an account that was renamed."""
    return Document(f"{FORMER_LOGINS}/{login.lower()}.json", str)


def holder(reader: Reader, login: str) -> str | None:
    """The uid of the account that has or had this name, which must be a valid one."""
    return reader.get(login_document(login)) or reader.get(former_login_document(login))


def find(reader: Reader, login: str) -> Account | None:
    uid = reader.get(login_document(login)) if LOGIN.fullmatch(login) else None
    return reader.get(document(uid)) if uid else None


def find_as_typed(reader: Reader, typed: str) -> Account | None:
    """Whoever registered as "Juergen" may well type "Jürgen", and whoever was renamed their old name."""
    login = plainly_spelled(typed)
    uid = holder(reader, login) if LOGIN.fullmatch(login) else None
    return reader.get(document(uid)) if uid else None


def plainly_spelled(typed: str) -> str:
    """In a login's characters, as far as that goes."""
    name = unicodedata.normalize("NFKC", typed[:100]).strip().translate(_SPELLED_OUT)
    letters = (letter for letter in unicodedata.normalize("NFD", name) if not unicodedata.combining(letter))
    return re.sub(r"[ .]+", "_", "".join(letters).strip("."))


def load(reader: Reader, uid: str) -> Account:
    account = reader.get(document(uid))
    if account is None:
        raise Refusal("no_such_player")
    return account


def logins(store: Store) -> list[str]:
    """All of them, in lower case and in order. It reads no document."""
    keys = paced(store.keys("logins"))
    return sorted(found[1] for key in keys if (found := _LOGIN_KEY.fullmatch(key)))


def last_uid(store: Store) -> int:
    """The highest that was given out. It goes by the ledgers, which outlive their accounts."""
    return last_number(store, "accounts", lambda number: ledger.document(str(number)))


def check_welcome(hall: Hall, reader: Reader, invitation: str | None) -> None:
    chosen = settings(reader)
    if not chosen.registration_open:
        raise Refusal("registration_closed")
    if invitation:
        invitations.find_open(reader, invitation, hall.clock())
    elif chosen.invitation_only:
        raise Refusal("invitation_needed")


def register(hall: Hall, login: str, password: str, invitation: str | None = None) -> Account:
    def check_free(reader: Reader) -> None:
        check_welcome(hall, reader, invitation)
        if not LOGIN.fullmatch(login):
            raise _invalid(reader, login)
        if holder(reader, login):
            raise Refusal("login_taken")
        refused_names.check(reader, login)

    def create(tx: Transaction) -> Account:
        check_free(tx)
        if invitation:
            invitations.use(tx, invitation, hall.clock())
        uid = str(next_number(tx, "accounts", lambda number: ledger.document(str(number))))
        now = hall.clock()
        account = Account(uid=uid, login=login, password_hash=password_hash, created=now)
        tx.put(document(uid), account)
        tx.put(login_document(login), uid)
        wallet.open_wallet(tx, uid, settings(tx).starting_balance, now)
        return account

    check_free(hall.store)  # Before the hash, which is slow.
    password_hash = passwords.hash_new(password, hall.password_rounds)
    return hall.store.transact(create)


def _invalid(reader: Reader, typed: str) -> Refusal:
    """With a free name to offer, if one is close."""
    plain = plainly_spelled(typed)
    names = (plain, *(f"{plain[:19]}{number}" for number in range(2, 10))) if LOGIN.fullmatch(plain) else ()
    refused = refused_names.load(reader)
    offer = next(
        (one for one in names if not (holder(reader, one) or refused_names.refuses(refused, one))), ""
    )
    return Refusal(
        "login_invalid", offer=offer, hint=Wording(" How about “%(name)s”?", name=offer) if offer else ""
    )


def authenticate(hall: Hall, login: str, password: str) -> Account:
    account = find_as_typed(hall.store, login)
    if account is None or not passwords.matches(password, account.password_hash):
        raise Refusal("wrong_login")
    if account.banned:
        raise Refusal("banned")
    return account


def confirm(account: Account, password: str) -> None:
    if not passwords.matches(password, account.password_hash):
        raise Refusal("wrong_password")


def change_password(hall: Hall, account: Account, current: str, new: str) -> Account:
    """Ends all of the account's sessions."""
    confirm(account, current)
    password_hash = passwords.hash_new(new, hall.password_rounds)

    def change(tx: Transaction) -> Account:
        changed = still_logged_in(tx, account).with_password(password_hash)
        tx.put(document(account.uid), changed)
        push.drop_all(tx, account.uid)
        return changed

    return hall.store.transact(change)


def still_logged_in(tx: Transaction, account: Account) -> Account:
    """The account as it is now, unless its sessions were ended since the request began."""
    stored = tx.get(document(account.uid))
    if stored is None or stored.epoch != account.epoch:
        raise Refusal("login_required")
    return stored


def still_welcome(tx: Transaction, player: Player) -> Player:
    """As they are now. An account is read in the transaction, so a ban comes wholly before or after."""
    if player.kind != "account":
        return player
    account = tx.get(document(player.uid))
    if account is None or account.banned:
        raise Refusal("login_required")
    return account.player


def check_may_speak(reader: Reader, uid: str, now: float) -> None:
    """Before anything that reaches another player. A guest has no account to silence."""
    account = reader.get(document(uid)) if is_account(uid) else None
    if account and account.is_silenced(now):
        minute = math.ceil((account.silenced_until or now) / 60) * 60
        raise Refusal("silenced", until=time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime(minute)))


def nameless(player: Player) -> Player:
    """For a document that outlives games, so that a deleted account leaves no name there."""
    return Player(player.uid, "") if player.kind == "account" else player


def today(reader: Reader, player: Player) -> Player:
    """Undoes `nameless`."""
    return player_of(reader, player.uid) if player.kind == "account" else player


def player_of(reader: Reader, uid: str) -> Player:
    """An account as others see it now. One that is deleted or damaged has no login."""
    try:
        account = reader.get(document(uid))
    except Damaged:
        account = None
    return account.player if account else Player(uid, NOBODY)
