"""Each player's seat and bookings, for their own feed. The process posts the seat, and the hall books."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.hall.damage import intact
from game.hall.hall import Hall
from game.hall.people import accounts, notices
from game.hall.people.notices import Notice
from game.hall.player import Player
from game.mace.stored import NAME, PAGE
from game.store import Damaged, Document, Reader, Store, Transaction

FOLDER = "mace/players"
DRIFT_SECONDS = 2
"""Ticks and the hall's uptime may part by this much before a deadline is posted again."""


class Sitting(Struct, frozen=True):
    """A seat in a room that waits or fights."""

    code: str | None
    """None for sparring."""
    match: int
    """The number of the room's running match, or 0."""
    opponent: Player | None
    patience: float
    """The seconds for which the seat is kept."""
    away_since: float | None
    """By the hall's uptime. None while they have the page before them."""

    def tells_the_same(self, other: "Sitting") -> bool:
        if self.away_since is None or other.away_since is None:
            return self == other
        is_near = abs(self.away_since - other.away_since) < DRIFT_SECONDS
        return is_near and replace(self, away_since=other.away_since) == other


class Duellist(Struct, frozen=True, omit_defaults=True):
    seat: Sitting | None = None
    booked: tuple[str, ...] = ()
    """Codes."""


@lru_cache(maxsize=4096)
def document(uid: str) -> Document[Duellist]:
    return Document(f"{FOLDER}/{uid}.json", Duellist)


def uids(store: Store) -> list[str]:
    return [key.removeprefix(f"{FOLDER}/").removesuffix(".json") for key in store.keys(FOLDER)]


def load(reader: Reader, uid: str) -> Duellist:
    """It says nothing that the rooms and the bookings do not, so a damaged one counts as empty."""
    return intact(reader, document(uid)) or Duellist()


def keep(tx: Transaction, uid: str, duellist: Duellist) -> None:
    if duellist == Duellist():
        tx.delete(document(uid))
    else:
        tx.put(document(uid), duellist)


def seat(tx: Transaction, seats: Mapping[str, Sitting | None]) -> None:
    for uid, sitting in seats.items():
        keep(tx, uid, replace(load(tx, uid), seat=sitting))


def note_booking(tx: Transaction, uid: str, code: str, *, is_open: bool) -> None:
    duellist = load(tx, uid)
    others = tuple(one for one in duellist.booked if one != code)
    keep(tx, uid, replace(duellist, booked=(*others, code) if is_open else others))


def tell(tx: Transaction, player: Player, notice: Notice) -> None:
    """An account may have been deleted since it sat down."""
    with suppress(Damaged):
        if player.kind != "account" or tx.get(accounts.document(player.uid)) is not None:
            notices.add(tx, player.uid, notice)


def called_off(hall: Hall, opponent: Player) -> Notice:
    return Notice(at=hall.clock(), kind="called_off", game=NAME, page=PAGE, opponents=(opponent,))


def clear_seats(hall: Hall) -> None:
    """Those of a process that has ended. Whoever was fighting someone is told."""

    def clear(tx: Transaction) -> None:
        for uid in everyone:
            if sitting := load(tx, uid).seat:
                seat(tx, {uid: None})
                if sitting.match and sitting.opponent:
                    notices.add(tx, uid, called_off(hall, sitting.opponent))

    if everyone := uids(hall.store):
        hall.store.transact(clear)
