"""The kind of room in which Kniffel is played: what time does to a party, and what goes with saving one."""

from msgspec.structs import replace

from game.hall.hall import Hall, Overview
from game.hall.live import uptime
from game.rooms import documents, hearing
from game.rooms.kniffel import autoplay, directory, records, rules
from game.rooms.kniffel.state import Party
from game.rooms.rules.deadlines import IDLE_SECONDS, uptime_was_lost
from game.store import Transaction

GRACE_SECONDS = 33
"""A gap of 30 s, and the longest that the poll before it can have been held."""
TURN_SECONDS = 120
COMPUTER_SECONDS = 1.2
"""Between its moves, so that people can follow them."""


def until_autoplay(party: Party, time: float) -> float | None:
    if party.turn is None:
        return None
    return party.since + (COMPUTER_SECONDS if _is_computer(party, party.turn) else TURN_SECONDS) - time


def if_anyone_is_left(party: Party) -> Party | None:
    return party if party.engaged else None


class Parties:
    def is_due(self, hall: Hall, room: Party) -> bool:
        return (
            self.due_in(hall, room) <= 0
            or uptime_was_lost(room.since, uptime.read(hall))
            or _has_expired(hall, room)
        )

    def due_in(self, hall: Hall, room: Party) -> float:
        grace = GRACE_SECONDS - max(_absence(hall, room), default=GRACE_SECONDS)
        turn = until_autoplay(room, uptime.read(hall))
        return grace if turn is None else min(grace, turn)

    def advance(self, hall: Hall, room: Party) -> Party | None:
        if _has_expired(hall, room):
            return None
        time = uptime.read(hall)
        party = self.afresh(hall, room) if uptime_was_lost(room.since, time) else room
        for seat, seconds in reversed(list(enumerate(_absence(hall, room)))):
            if seconds >= GRACE_SECONDS:
                party = rules.leave(party, seat, time)
        left = until_autoplay(party, time)
        if party.engaged and party.turn is not None and left is not None and left <= 0:
            play = autoplay.one_move if _is_computer(party, party.turn) else autoplay.whole_turn
            return play(hall, party, time)
        return if_anyone_is_left(party)

    def afresh(self, hall: Hall, room: Party) -> Party:
        return replace(room, since=uptime.read(hall))

    def dismiss(self, hall: Hall, room: Party, seat: int) -> Party | None:
        return if_anyone_is_left(rules.leave(room, seat, uptime.read(hall)))

    def reclaimable(self, room: Party, silence: list[float]) -> list[int]:
        return []  # Names repeat, so none proves whose seat it was.

    def book(self, hall: Hall, tx: Transaction, before: Party | None, after: Party) -> Party:
        directory.follow(tx, before, after)
        if before and before.running and not after.running:
            records.keep(tx, after, hall.clock())
        return after

    def close(self, hall: Hall, tx: Transaction, room: Party) -> None:
        directory.remove(tx, room)

    def overview(self, room: Party) -> Overview:
        return Overview(
            room.id, documents.place(room.id), room.title, room.players if room.running else (), 0
        )


def _absence(hall: Hall, party: Party) -> list[float]:
    """Nobody could be heard from during an outage, so everyone's grace begins again after one."""
    served = hall.clock() - uptime.resumed_at(hall)
    return [min(seconds, served) for seconds in hearing.silence(hall, party)]


def _has_expired(hall: Hall, party: Party) -> bool:
    """Where no sweeper runs, a hall that nobody visits looks like one that is down."""
    return hall.clock() - party.changed >= IDLE_SECONDS and hearing.is_deserted(hall, party)


def _is_computer(party: Party, seat: int) -> bool:
    return party.seats[seat].player.kind == "computer"
