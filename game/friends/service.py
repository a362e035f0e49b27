"""What an account can do about another. Each is one transaction, and harmless when repeated."""

from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from game.hall import news
from game.hall.hall import Hall
from game.hall.people import accounts, notices, pestering, ties
from game.hall.people.accounts import Account
from game.hall.people.notices import Notice
from game.hall.refusal import Refusal
from game.store import Transaction

Tie = Literal["friends", "asked", "asking", "blocked"]
Deed = Callable[[Hall, Transaction, Account, Account], None]

MOST: dict[Tie, int] = {"friends": 200, "asked": 50, "asking": 100, "blocked": 500}
MOST_REQUESTS_IN_TEN_MINUTES = 30
MIRROR: dict[Tie, Tie] = {"friends": "friends", "asked": "asking", "asking": "asked"}


def do(hall: Hall, account: Account, login: str, deed: Deed) -> None:
    def change(tx: Transaction) -> None:
        own, other = accounts.still_logged_in(tx, account), accounts.find(tx, login)
        if other is None:
            raise Refusal("no_such_player")
        if other.uid == own.uid:
            raise Refusal("not_yourself")
        deed(hall, tx, own, other)

    if deed is befriend:
        pestering.count(hall, account.uid, "befriend", MOST_REQUESTS_IN_TEN_MINUTES)
    hall.store.transact(change)
    news.hasten(hall)


def befriend(hall: Hall, tx: Transaction, own: Account, other: Account) -> None:
    """Asks, or agrees if the other has asked."""
    known = ties.load(tx, own.uid)
    if other.uid in (*known.friends, *known.asked):
        return
    if other.banned or ties.are_apart(tx, own.uid, other.uid):
        raise Refusal("not_reachable", name=other.login)
    agrees = other.uid in known.asking
    if not agrees:
        accounts.check_may_speak(tx, own.uid, hall.clock())
    untie(tx, own.uid, other.uid)
    tie: Tie = "friends" if agrees else "asked"
    _add(tx, own.uid, tie, other.uid)
    _add(tx, other.uid, MIRROR[tie], own.uid)
    kind: notices.Kind = "friend_added" if agrees else "friend_request"
    notices.add(
        tx, other.uid, Notice(at=hall.clock(), kind=kind, page=_page(own.uid), opponents=(own.player,))
    )


def unfriend(_: Hall, tx: Transaction, own: Account, other: Account) -> None:
    """It also declines a request, or takes one back."""
    untie(tx, own.uid, other.uid)


def block(hall: Hall, tx: Transaction, own: Account, other: Account) -> None:
    untie(tx, own.uid, other.uid)
    _add(tx, own.uid, "blocked", other.uid)
    for game in hall.games:
        game.part(tx, own.uid, other.uid)


def unblock(_: Hall, tx: Transaction, own: Account, other: Account) -> None:
    _remove(tx, own.uid, "blocked", other.uid)


def set_hidden(hall: Hall, account: Account, hidden: bool) -> None:
    def change(tx: Transaction) -> None:
        uid = accounts.still_logged_in(tx, account).uid
        tx.put(ties.document(uid), replace(ties.load(tx, uid), hidden=hidden))

    hall.store.transact(change)


def untie(tx: Transaction, one: str, other: str) -> None:
    for uid, theirs in ((one, other), (other, one)):
        for tie in MIRROR:
            _remove(tx, uid, tie, theirs)
        notices.withdraw(tx, uid, "friend_request", _page(theirs))
        notices.withdraw(tx, uid, "friend_added", _page(theirs))


def _add(tx: Transaction, uid: str, tie: Tie, other: str) -> None:
    known = ties.load(tx, uid)
    if other not in (present := getattr(known, tie)):
        if len(present) >= MOST[tie]:
            raise Refusal("list_full", most=MOST[tie])
        tx.put(ties.document(uid), replace(known, **{tie: (*present, other)}))


def _remove(tx: Transaction, uid: str, tie: Tie, other: str) -> None:
    known = ties.load(tx, uid)
    if other in (present := getattr(known, tie)):
        tx.put(ties.document(uid), replace(known, **{tie: tuple(one for one in present if one != other)}))


def _page(uid: str) -> str:
    return f"/players#{uid}"
