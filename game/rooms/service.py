"""What a player can do at a board, beyond what all games share. Each action is one transaction."""

import random
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.boards import search
from game.boards.levels import STRONGEST
from game.hall import record_id
from game.hall.live import allowance
from game.hall.live.moment import Now
from game.hall.people import guests, notices
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.matches import attendance, computer, saving, service
from game.matches.rules import seating, versus
from game.matches.rules.state import Id, Seat
from game.rooms import records
from game.rooms.boards import Boards
from game.rooms.rules import assistance, play
from game.rooms.rules.state import BoardRoom, Terms
from game.store import Transaction

Side = Literal["white", "black", "random"]


class Hint(Struct):
    ply: int
    move: str
    label: str


def computer_at(level: int | None) -> Player:
    """Its name shows a level that was asked for, so that histories and replays do too."""
    return Player("computer", "Computer " + "★" * level if level else "Computer", kind="computer")


def create(
    boards: Boards,
    player: Player,
    terms: Terms,
    side: Side,
    opponent: Player | None = None,
    level: int | None = None,
) -> BoardRoom:
    rng = boards.hall.rng

    def open_room(tx: Transaction) -> BoardRoom:
        is_white, now = rng.random() < 0.5 if side == "random" else side == "white", boards.now()
        room = boards.new_room(tx, (player, opponent) if is_white else (opponent, player), terms)
        room = replace(room, level=level or STRONGEST).with_player(service.admitted(tx, room, player, now))
        opened = boards.begin(room, record_id.new(rng), now) if opponent else room
        return saving.save(boards, tx, None, opened, player.uid)

    if opponent and terms.days:
        raise Refusal("computer_is_quick")
    if opponent and terms.is_serious:
        raise Refusal("computer_is_casual")
    room = service.visit(boards, boards.hall.store.transact(open_room).id, player.uid)
    return computer.answer(boards, room, player.uid)


def join(boards: Boards, room_id: Id, player: Player, typed: str | None, stake: int | None) -> BoardRoom:
    """Harmless for someone who is seated, so that a reload may send it again. `typed` is a guest's name."""

    def action(tx: Transaction, room: BoardRoom, now: Now) -> BoardRoom:
        if room.seat_of(player.uid) is not None:
            return room
        if None in room.seats:
            joined = seating.sit(room, Seat(player=guests.named(tx, player, typed), since=now.uptime))
        else:
            joined = seating.reclaim(room, player, typed or "", attendance.take(boards, room))
        seated = joined.taken(joined.own_seat(player.uid)).player
        if seated.kind == "account" or room.is_serious:
            joined = joined.with_player(service.admitted(tx, room, seated, now))
        versus.check_stake(room, stake or 0)
        notices.withdraw(tx, player.uid, "seat_taken", boards.page(room))
        return joined if room.match else service.begin(boards, tx, joined, player.uid, now)

    return service.act(boards, room_id, player.uid, action)


def move(boards: Boards, room_id: Id, uid: str, chosen: str, ply: int, key: str = "") -> BoardRoom:
    def deed(room: BoardRoom, seat: int, now: Now) -> BoardRoom:
        return play.move(room, seat, chosen, ply, now)

    return computer.answer(boards, service.do(boards, room_id, uid, deed, key), uid)


def take_back(boards: Boards, room_id: Id, uid: str, ply: int, key: str = "") -> BoardRoom:
    """Plays the game through again outside the transaction. A move that the computer is seeking lapses."""
    seen = service.visit(boards, room_id, uid)
    seen.own_seat(uid)
    if key and f"{uid}/{key}" in seen.requests:
        return seen
    kept = assistance.kept_moves(seen, ply)
    *_, board = records.boards(seen.terms, kept, boards.shelf.document(room_id).key)
    return service.do(
        boards, room_id, uid, lambda room, _, now: assistance.take_back(room, kept, board, now), key
    )


def hint(boards: Boards, room_id: Id, uid: str, ply: int) -> Hint:
    """What the strongest level would play. It is seeded by the game, so asking again gives the same."""
    room = service.visit(boards, room_id, uid)
    assistance.check_hint(room, room.own_seat(uid), ply)
    engine, board, rng = room.terms.engine, room.board, random.Random(f"{room.game_id}/{ply}")
    found = computer.think(
        boards.hall, boards.shelf.channel(room_id), lambda _, pause: search.choose(engine, board, rng, pause)
    )
    if found is None:
        raise Refusal("busy", seconds=max(1, allowance.seconds_to_wait("thinking")))
    return Hint(ply, found, engine.label(board, found))
