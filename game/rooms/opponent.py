"""The computer. It answers within the request that gave it the turn, or else in its opponent's next poll."""

from functools import partial

from game.boards import search
from game.hall import thinking
from game.hall.hall import Hall
from game.hall.player import Player
from game.rooms import documents, duels, saving
from game.rooms.rules import play
from game.rooms.rules.state import Duel, Room
from game.store import Transaction

PLAYER = Player("computer", "Computer", kind="computer")


def is_due(room: Room, uid: str | None) -> bool:
    """At a party the computer moves by the clock instead."""
    return isinstance(room, Duel) and room.computer_to_move and room.seat_of(uid) is not None


def answer(hall: Hall, seen: Duel) -> Duel:
    """Makes its move, if it is its turn. The move goes through the rules like anyone's."""
    if not seen.computer_to_move:
        return seen
    choose = partial(search.choose, seen.terms.engine, seen.board)
    chosen = thinking.think(hall, f"{documents.place(seen.id)}/{seen.version}", choose)
    if chosen is None:
        return seen

    def change(tx: Transaction) -> Duel:
        room = documents.load_as(Duel, tx, seen.id)
        if room.version != seen.version or room.running is None:
            return room
        seat, ply = room.running.turn, len(room.running.moves)
        return saving.save(hall, tx, room, play.move(room, seat, chosen, ply, duels.time_in(hall, room)))

    return hall.store.transact(change)
