"""What a player can do at a board, beyond what all games share. Each action is one transaction."""

from typing import Literal

from game.hall import record_id
from game.hall.live.moment import Now
from game.hall.people import guests, notices
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.matches import attendance, computer, saving, service
from game.matches.rules import seating, versus
from game.matches.rules.state import Id, Seat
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
