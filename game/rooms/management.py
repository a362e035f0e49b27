"""What is done to rooms from outside a game. Each is a step of the caller's transaction."""

from game.boards.catalogue import ENGINES
from game.hall import chat, places
from game.hall.hall import Hall
from game.hall.player import Player
from game.rooms import agenda, documents, kinds, saving
from game.store import Damaged, Transaction


def close(hall: Hall, tx: Transaction, room_id: str) -> None:
    """The stakes of its game go back, even if it is damaged."""
    try:
        room = documents.load(tx, room_id)
    except Damaged:
        prefixes = tuple(documents.pot_prefix(engine.name, room_id) for engine in ENGINES)
        places.remove_damaged(hall, tx, documents.document(room_id), documents.place(room_id), prefixes)
    else:
        saving.remove(hall, tx, room)


def dismiss(hall: Hall, tx: Transaction, uid: str) -> None:
    for room in agenda.rooms(hall.store, tx, uid):
        if (seat := room.seat_of(uid)) is not None:
            saving.follow(hall, tx, room, kinds.of(room).dismiss(hall, room, seat))


def update_player(hall: Hall, tx: Transaction, player: Player) -> None:
    for room in agenda.rooms(hall.store, tx, player.uid):
        saving.save(hall, tx, room, room.with_player(player))


def forget(hall: Hall, tx: Transaction, uid: str) -> None:
    """A finished room still names its players, and is on nobody's agenda."""
    theirs = [room.id for room in documents.everywhere(hall.store) if room.knows(uid)]
    for room in documents.readable(tx, theirs):
        saving.save(hall, tx, room, room.forgetting(uid))
        chat.forget(tx, documents.place(room.id), uid)
    tx.delete(agenda.document(uid))


def restart_turn(hall: Hall, tx: Transaction, room_id: str) -> None:
    room = documents.load(tx, room_id)
    if room.state == "playing":
        saving.save(hall, tx, room, kinds.of(room).afresh(hall, room))
