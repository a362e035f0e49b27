"""Duels started for named players. A booking waits in the store until both have come to its code."""

from collections.abc import Sequence

from msgspec import Struct

from game.hall import codes, record_id
from game.hall.hall import Hall
from game.hall.player import Player
from game.hall.results import Result
from game.matches import origins
from game.matches.rules.state import Origin
from game.store import Document, Reader, Transaction

NAME = "mace"
FOLDER = "mace/booked"
WAIT_SECONDS = 600


class Booking(Struct, frozen=True):
    uids: tuple[str, ...]
    origin: Origin
    since: float


def document(code: str) -> Document[Booking]:
    return Document(f"{FOLDER}/{code}.json", Booking)


def code_in(key: str) -> str:
    return key.rpartition("/")[2].removesuffix(".json")


def book(hall: Hall, tx: Transaction, players: Sequence[Player], origin: Origin) -> str:
    """Returns its code."""
    code = codes.issue(tx, hall.rng, codes.Destination(NAME, "", by_code=True))
    tx.put(document(code), Booking(tuple(player.uid for player in players), origin, hall.clock()))
    return code


def holders(reader: Reader, code: str) -> tuple[str, ...]:
    booking = reader.get(document(code))
    return booking.uids if booking else ()


def settle(hall: Hall, tx: Transaction, code: str, result: Result) -> None:
    if booking := tx.get(document(code)):
        origins.report(hall, tx, booking.origin, result)
        tx.delete(document(code))


def call_off_if_late(hall: Hall, code: str, fighting: set[str], tx: Transaction) -> None:
    booking, now = tx.get(document(code)), hall.clock()
    if booking and now - booking.since >= WAIT_SECONDS and not fighting.issuperset(booking.uids):
        players, record = tuple(Player(uid, "") for uid in booking.uids), record_id.new(hall.rng)
        nothing = Result(
            id=record,
            game=NAME,
            at=now,
            players=players,
            winner=None,
            reason="abandoned",
            moves=0,
            rateable=False,
        )
        settle(hall, tx, code, nothing)
