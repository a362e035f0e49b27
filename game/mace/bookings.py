"""Duels started for named players. A booking waits in the store until both have come to its code."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.hall import codes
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
    """By the hall's uptime."""


def document(code: str) -> Document[Booking]:
    return Document(f"{FOLDER}/{code}.json", Booking)


def code_in(key: str) -> str:
    return key.rpartition("/")[2].removesuffix(".json")


def book(hall: Hall, tx: Transaction, players: Sequence[Player], origin: Origin) -> str:
    """Returns its code."""
    code = codes.issue(tx, hall.rng, codes.Destination(NAME, "", by_code=True))
    tx.put(
        document(code), Booking(tuple(player.uid for player in players), origin, hall.uptime.read().uptime)
    )
    return code


def holders(reader: Reader, code: str) -> tuple[str, ...]:
    booking = reader.get(document(code))
    return booking.uids if booking else ()


def settle(hall: Hall, tx: Transaction, code: str, result: Result) -> None:
    if booking := tx.get(document(code)):
        origins.report(hall, tx, booking.origin, result)
        tx.delete(document(code))


def call_off_if_late(hall: Hall, code: str, fighting: set[str], tx: Transaction) -> None:
    booking, now = tx.get(document(code)), hall.uptime.read()
    if booking is None or fighting.issuperset(booking.uids):
        return
    if booking.since < now.began or now.is_ahead(booking.since):
        tx.put(document(code), replace(booking, since=now.uptime))
    elif now.uptime - booking.since >= WAIT_SECONDS:
        settle(hall, tx, code, origins.called_off(hall, NAME, [Player(uid, "") for uid in booking.uids]))
