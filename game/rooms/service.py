"""What a player can do at a board, beyond what all games share. Each action is one transaction."""

from typing import Literal

from game.hall import record_id
from game.hall.live import uptime
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.matches import attendance, computer, saving, service
from game.matches.rules import seating, versus
from game.matches.rules.state import Id, Now
from game.rooms.boards import Boards
from game.rooms.rules import play
from game.rooms.rules.state import BoardRoom, Terms
from game.store import Transaction

COMPUTER = Player("computer", "Computer", kind="computer")

Side = Literal["white", "black", "random"]


def create(
    boards: Boards, player: Player, terms: Terms, side: Side, opponent: Player | None = None
) -> BoardRoom:
    rng = boards.hall.rng

    def open_room(tx: Transaction) -> BoardRoom:
        is_white, now = rng.random() < 0.5 if side == "random" else side == "white", boards.now()
        room = boards.new_room(tx, (player, opponent) if is_white else (opponent, player), terms)
        room = room.with_player(service.admitted(tx, room, player, now))
        return saving.save(
            boards, tx, None, boards.begin(room, record_id.new(rng), now) if opponent else room
        )

    if opponent and terms.is_serious:
        raise Refusal("computer_is_casual")
    if terms.clock:
        uptime.resume(boards.hall)
    room = service.visit(boards, boards.hall.store.transact(open_room).id, player.uid)
    return computer.answer(boards, room, player.uid)


def join(boards: Boards, room_id: Id, player: Player, stake: int | None) -> BoardRoom:
    """Harmless for someone who is seated, so that a reload may send it again."""

    def action(tx: Transaction, room: BoardRoom, now: Now) -> BoardRoom:
        if room.seat_of(player.uid) is not None:
            return room
        joined = seating.join(room, player, attendance.take(boards, room))
        seated = joined.taken(joined.own_seat(player.uid)).player
        joined = joined.with_player(service.admitted(tx, room, seated, now))
        versus.check_stake(room, stake or 0)
        return (
            joined
            if room.match or None in joined.seats
            else service.begin(boards, tx, joined, player.uid, now)
        )

    return service.act(boards, room_id, player.uid, action)


def move(boards: Boards, room_id: Id, uid: str, chosen: str, ply: int) -> BoardRoom:
    moved = service.do(
        boards, room_id, uid, lambda room, seat, now: play.move(room, seat, chosen, ply, now.uptime)
    )
    return computer.answer(boards, moved, uid)


def rematch(boards: Boards, room_id: Id, uid: str, stake: int | None) -> BoardRoom:
    def action(tx: Transaction, room: BoardRoom, now: Now) -> BoardRoom:
        room.own_seat(uid)
        if room.state != "finished":
            raise Refusal("not_finished")
        versus.check_stake(room, stake)
        return service.agree(boards, tx, room, uid, now)

    return computer.answer(boards, service.act(boards, room_id, uid, action), uid)
