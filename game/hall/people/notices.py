"""What a player is told because it happened in their absence. It is put into words when it is shown."""

from collections.abc import Collection
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.hall.damage import intact
from game.hall.hall import Hall
from game.hall.people import accounts
from game.hall.people.push import documents as push
from game.hall.player import Player
from game.store import Document, Reader, Transaction
from game.store.pace import paced

FOLDER = "notices"
KEPT = 20
LIFETIME_SECONDS = 14 * 24 * 3600

Kind = Literal[
    "won",
    "lost",
    "draw",
    "called_off",
    "stayed_away",
    "stood_up",
    "ended",
    "seat_lost",
    "seat_taken",
    "your_turn",
    "renamed",
    "attacked",
    "challenged",
    "accepted",
    "declined",
    "friend_request",
    "friend_added",
    "check_in",
    "not_checked_in",
    "pairing_due",
    "opponent_ready",
    "forfeited",
    "removed",
    "tournament_cancelled",
    "placed",
    "new_cue",
    "new_cloth",
]


class Notice(Struct, frozen=True, kw_only=True):
    number: int = 0
    at: float
    kind: Kind
    game: str = ""
    """Its title, such as "pool" or "chess", if it is about a game."""
    page: str
    opponents: tuple[Player, ...] = ()
    stake: int = 0
    record: str | None = None
    event: str = ""
    """The name of a tournament, or an achievement's in the catalogue's English."""
    place: int = 0


@lru_cache(maxsize=4096)
def document(uid: str) -> Document[tuple[Notice, ...]]:
    return Document(f"{FOLDER}/{uid}.json", tuple[Notice, ...])


def load(reader: Reader, uid: str) -> tuple[Notice, ...]:
    """Oldest first. They say nothing that the games do not, so a damaged list counts as empty."""
    return intact(reader, document(uid)) or ()


def add(tx: Transaction, uid: str, notice: Notice) -> None:
    earlier = load(tx, uid)
    # It grows with the clock, so that a late second tap on "dismiss" cannot meet a newer notice.
    number = max(int(notice.at * 1000), earlier[-1].number + 1 if earlier else 1)
    added = replace(notice, number=number, opponents=tuple(map(accounts.nameless, notice.opponents)))
    _keep(tx, uid, (*earlier, added))
    push.queue(tx, uid, number)


def dismiss(tx: Transaction, uid: str, *numbers: int) -> None:
    stored = load(tx, uid)
    if (others := tuple(one for one in stored if one.number not in numbers)) != stored:
        _keep(tx, uid, others)


def called_off(seat: int, absent: Collection[int]) -> Kind:
    """`absent` are the seats for whose sake a game for two was called off."""
    return "stayed_away" if seat in absent else "stood_up" if absent else "called_off"


def withdraw(tx: Transaction, uid: str, kind: Kind, page: str) -> None:
    """When what it told is no longer true."""
    dismiss(tx, uid, *(one.number for one in load(tx, uid) if (one.kind, one.page) == (kind, page)))


def pass_on(tx: Transaction, guest: str, uid: str) -> None:
    if theirs := load(tx, guest):
        for notice in theirs:
            add(tx, uid, notice)
        tx.delete(document(guest))


def remove_expired(hall: Hall) -> None:
    def is_expired(reader: Reader, uid: str) -> bool:
        return all(hall.clock() - one.at > LIFETIME_SECONDS for one in load(reader, uid))

    def remove(uid: str) -> None:
        hall.store.transact(lambda tx: tx.delete(document(uid)) if is_expired(tx, uid) else None)

    for key in paced(hall.store.keys(FOLDER)):
        uid = key.removeprefix(f"{FOLDER}/").removesuffix(".json")
        if is_expired(Transaction(hall.store.read), uid):
            remove(uid)


def _keep(tx: Transaction, uid: str, notices: tuple[Notice, ...]) -> None:
    if notices:
        # Slow games may be many, and their turns are in the list of games anyway, so older ones go first.
        spare = [one for one in notices[:-1] if one.kind == "your_turn"][: max(0, len(notices) - KEPT)]
        tx.put(document(uid), tuple(one for one in notices if one not in spare)[-KEPT:])
    else:
        tx.delete(document(uid))
