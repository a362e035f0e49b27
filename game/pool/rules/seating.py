"""Taking and leaving seats, and agreeing to a game."""

import random

from msgspec.structs import replace

from game.hall.player import Player
from game.hall.refusal import Refusal
from game.pool.rules import match
from game.pool.rules.state import Consent, EndReason, Seat, Table


def sit(table: Table, player: Player, now: float, *, consenting: bool = True) -> Table:
    """Someone who was not shown the blind does not consent to it by sitting down."""
    if table.seat_of(player.uid) is not None:
        raise Refusal("already_seated")
    if None not in table.seats:
        raise Refusal("table_full")
    seat = Seat(player=player, held_from=now, consent=Consent(table.terms.blind, now) if consenting else None)
    return replace(with_seat(table, table.seats.index(None), seat), fresh=True)


def vacate(table: Table, index: int, reason: EndReason, now: float) -> Table:
    """In a game, the player who stays wins."""
    if table.running:
        table = replace(table, last_match=match.call_off(table.running, 1 - index, reason, now))
    return with_seat(table, index, None)


def consent(table: Table, index: int, now: float) -> Table:
    if table.running:
        raise Refusal("already_playing")
    seat, opponent = table.seats[index], table.seats[1 - index]
    if seat is None or opponent is None:
        raise Refusal("no_opponent")
    if willing_since(table, index) is not None:
        return table
    return with_seat(table, index, replace(seat, consent=Consent(table.terms.blind, now)))


def willing_since(table: Table, index: int) -> float | None:
    """Consent lapses when the blind changes."""
    seat = table.seats[index]
    if seat and seat.player.kind == "computer":
        return seat.held_from
    return seat.consent.at if seat and seat.consent and seat.consent.blind == table.terms.blind else None


def both_willing(table: Table) -> bool:
    return willing_since(table, 0) is not None and willing_since(table, 1) is not None


def start(table: Table, rng: random.Random, now: float) -> Table:
    """Uses up both players' consent."""
    first, second = (replace(seat, consent=None) for seat in table.seats if seat)
    begun = match.begin(table.terms, (first.player, second.player), table.last_match, rng, now)
    return replace(table, seats=(first, second), last_match=begun, fresh=False)


def with_player(table: Table, player: Player) -> Table:
    """Shows this player anew, in their seat and in the last match."""
    index = table.seat_of(player.uid)
    if index is not None and (seat := table.seats[index]):
        table = with_seat(table, index, replace(seat, player=player))
    if table.last_match is None:
        return table
    first, second = (player if known.uid == player.uid else known for known in table.last_match.players)
    return replace(table, last_match=replace(table.last_match, players=(first, second)))


def with_seat(table: Table, index: int, seat: Seat | None) -> Table:
    return replace(table, seats=(seat, table.seats[1]) if index == 0 else (table.seats[0], seat))
