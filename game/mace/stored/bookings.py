"""Duels started for named players. A booking stays in the store until its match is settled or called off."""

import hmac
import re
from collections.abc import Container, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.hall import codes, damage, record_id
from game.hall.hall import Hall
from game.hall.people import accounts, notices
from game.hall.player import Player
from game.hall.results import Result
from game.mace.stored import NAME, players
from game.matches import origins
from game.matches.rules.absence import WAITING_SECONDS
from game.matches.rules.state import Origin
from game.store import Document, Reader, Transaction

FOLDER = "mace/booked"
RENEW_SECONDS = 60


class Booking(Struct, frozen=True):
    players: tuple[Player, Player]
    """By seat, and without the accounts' names."""
    origin: Origin
    since: float
    """By the hall's uptime."""
    record: str = ""
    """The id that its result will have."""

    def opponent_of(self, uid: str) -> Player:
        return self.players[self.players[0].uid == uid]


class Billing(NamedTuple):
    """What a booked duel goes by for spectators. The record is the secret, and finds the result later."""

    code: str
    record: str

    def __str__(self) -> str:
        return f"{self.code}-{self.record}"


def billing_in(name: str) -> Billing | None:
    found = re.fullmatch(f"([0-9]{{6}})-({record_id.PATTERN.pattern})", name)
    return Billing(*found.groups()) if found else None


def billed(reader: Reader, billing: Billing) -> Booking | None:
    booking = reader.get(document(billing.code))
    return booking if booking and hmac.compare_digest(booking.record, billing.record) else None


def document(code: str) -> Document[Booking]:
    return Document(f"{FOLDER}/{code}.json", Booking)


def code_in(key: str) -> str:
    return key.rpartition("/")[2].removesuffix(".json")


def book(hall: Hall, tx: Transaction, pair: Sequence[Player], origin: Origin) -> Billing:
    code = codes.issue(tx, hall.rng, codes.Destination(NAME, "", by_code=True))
    first, second = map(accounts.nameless, pair)
    booking = Booking((first, second), origin, hall.uptime.read().uptime, record_id.new(hall.rng))
    tx.put(document(code), booking)
    for player in pair:
        players.note_booking(tx, player.uid, code, is_open=True)
    return Billing(code, booking.record)


def holders(reader: Reader, booking: Booking) -> tuple[Player, ...]:
    """By seat."""
    return tuple(accounts.today(reader, player) for player in booking.players)


def of_player(reader: Reader, uid: str) -> dict[str, Booking]:
    """By code. A damaged one is left out."""
    found = damage.readable(players.load(reader, uid).booked, lambda code: (code, reader.get(document(code))))
    return {code: booking for code, booking in found if booking}


def is_fought(reader: Reader, code: str, booking: Booking) -> bool:
    """As far as the process has last said."""
    seats = (players.load(reader, player.uid).seat for player in booking.players)
    return any(seat and seat.code == code and seat.match for seat in seats)


def settle(hall: Hall, tx: Transaction, code: str, result: Result) -> None:
    if booking := tx.get(document(code)):
        origins.report(hall, tx, booking.origin, result)
        tx.delete(document(code))
        for player in booking.players:
            players.note_booking(tx, player.uid, code, is_open=False)


def call_off(hall: Hall, tx: Transaction, code: str, booking: Booking, absent: Container[str] = ()) -> None:
    """`absent` are the uids of those for whose sake it is."""
    seats = tuple(number for number, player in enumerate(booking.players) if player.uid in absent)
    settle(hall, tx, code, replace(origins.called_off(hall, NAME, holders(tx, booking)), absent=seats))
    codes.release(tx, code)
    for number, player in enumerate(booking.players):
        seat = players.load(tx, player.uid).seat
        if not (seat and seat.code == code and seat.away_since is None):
            told = players.called_off(hall, booking.opponent_of(player.uid))
            players.tell(tx, player, replace(told, kind=notices.called_off(number, seats)))


def keep_time(hall: Hall, tx: Transaction, code: str, *, is_served: bool) -> None:
    """The wait begins anew during the match, so that one which a crash has ended can be fought again."""
    booking, now = tx.get(document(code)), hall.uptime.read()
    if booking is None:
        return
    waited = now.uptime - booking.since
    is_of_another_count = booking.since < now.began or now.is_ahead(booking.since)
    if is_of_another_count or (waited >= RENEW_SECONDS and is_served and is_fought(tx, code, booking)):
        tx.put(document(code), replace(booking, since=now.uptime))
    elif waited >= WAITING_SECONDS:
        seats = {player.uid: players.load(tx, player.uid).seat for player in booking.players}
        missing = [uid for uid, seat in seats.items() if not (seat and seat.code == code)]
        call_off(hall, tx, code, booking, missing if is_served else ())


def pass_on(hall: Hall, tx: Transaction, guest: str, player: Player) -> None:
    """Nobody fights themselves."""
    for code, booking in of_player(tx, guest).items():
        if booking.opponent_of(guest).uid == player.uid:
            call_off(hall, tx, code, booking)
            continue
        first, second = (accounts.nameless(player) if one.uid == guest else one for one in booking.players)
        tx.put(document(code), replace(booking, players=(first, second)))
        players.note_booking(tx, guest, code, is_open=False)
        players.note_booking(tx, player.uid, code, is_open=True)
