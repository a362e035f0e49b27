"""What is done to rooms from outside a game. Each is a step of the caller's transaction."""

from msgspec.structs import replace

from game.boards.catalogue import ENGINES
from game.hall import chat, lost_pots
from game.hall.hall import Hall
from game.hall.player import NOBODY, Player
from game.rooms import agenda, attendance, documents, saving
from game.rooms.rules import deadlines, duel, seating
from game.store import Damaged, Transaction


def close(hall: Hall, tx: Transaction, room_id: str) -> None:
    """The stakes of its game go back, even if it is damaged."""
    try:
        room = documents.load(tx, room_id)
    except Damaged:
        prefixes = tuple(documents.pot_prefix(engine.name, room_id) for engine in ENGINES)
        lost_pots.refund(tx, lost_pots.find(hall.store, prefixes), hall.clock())
        tx.delete(documents.document(room_id))
        chat.remove(tx, documents.place(room_id))
    else:
        saving.remove(hall, tx, room)


def dismiss(hall: Hall, tx: Transaction, uid: str) -> None:
    for room in agenda.rooms(hall.store, tx, uid):
        seat, time = room.seat_of(uid), attendance.time_in(hall, room)
        if seat is not None and room.running:
            after = deadlines.advance(room, time)
            saving.save(hall, tx, room, duel.resign(after, seat, time) if after.running else after)
        elif seat is not None:
            saving.remove(hall, tx, room)


def update_player(hall: Hall, tx: Transaction, player: Player) -> None:
    for room in agenda.rooms(hall.store, tx, player.uid):
        saving.save(hall, tx, room, seating.with_player(room, player))


def forget(hall: Hall, tx: Transaction, uid: str) -> None:
    """A finished room still names its players, and is on nobody's agenda."""
    theirs = [room.id for room in documents.everywhere(hall.store) if room.seat_of(uid) is not None]
    for room in documents.readable(tx, theirs):
        saving.save(hall, tx, room, replace(seating.with_player(room, Player(uid, NOBODY)), rematch=()))
        chat.forget(tx, documents.place(room.id), uid)
    tx.delete(agenda.document(uid))


def restart_turn(hall: Hall, tx: Transaction, room_id: str) -> None:
    room = documents.load(tx, room_id)
    if room.running:
        saving.save(hall, tx, room, deadlines.afresh(room, attendance.time_in(hall, room)))
