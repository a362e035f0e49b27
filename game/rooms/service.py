"""What a player can do at a board. Each action is one transaction."""

from collections.abc import Callable

from game.hall.hall import Hall
from game.hall.live import uptime
from game.hall.money import wallet
from game.hall.people import accounts
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.rooms import attendance, documents, duels, hearing, opponent, saving
from game.rooms.rules import deadlines, duel, play, seating
from game.rooms.rules.duel import Side
from game.rooms.rules.state import Duel, Seat, Terms
from game.store import Transaction

CONSENT_SECONDS = 120
"""No staked or rated game begins against someone silent for longer. A tab in the background polls sooner."""

Action = Callable[[Transaction, Duel, float], Duel]
Deed = Callable[[Duel, int, float], Duel]
"""A rule that takes the room, the player's seat and the hall's uptime."""


def visit(hall: Hall, room_id: str, uid: str | None = None) -> Duel:
    return documents.as_kind(Duel, attendance.visit(hall, room_id, uid))


def create(hall: Hall, player: Player, terms: Terms, side: Side, *, computer: bool = False) -> Duel:
    def open_room(tx: Transaction) -> Duel:
        host, now = _admitted(hall, tx, player, terms), hall.clock()
        room_id, code = saving.new_names(hall, tx)
        room = Duel(id=room_id, code=code, terms=terms, seats=duel.seats(Seat(host, now), side, hall.rng))
        if computer:
            room = seating.with_seat(room, room.seats.index(None), Seat(opponent.PLAYER, now))
            room = play.begin(room, hall.rng, duels.time_in(hall, room))
        return saving.save(hall, tx, None, room)

    if computer and terms.is_serious:
        raise Refusal("computer_is_casual")
    if terms.clock:
        uptime.resume(hall)
    return opponent.answer(hall, visit(hall, hall.store.transact(open_room).id, player.uid))


def join(hall: Hall, room_id: str, player: Player, stake_shown: int | None) -> Duel:
    """Harmless for someone who is seated, so that a reload may send it again."""

    def action(tx: Transaction, room: Duel, time: float) -> Duel:
        if room.seat_of(player.uid) is not None:
            return room
        joined = seating.join(room, player, hearing.silence(hall, room), hall.clock())
        joined = joined.with_player(_admitted(hall, tx, joined.own_player(player.uid), room.terms))
        _check_stake(room, stake_shown)
        return joined if room.match or None in joined.seats else _begin(hall, tx, joined, player.uid, time)

    return _act(hall, room_id, player.uid, action)


def move(hall: Hall, room_id: str, uid: str, chosen: str, ply: int) -> Duel:
    moved = do(hall, room_id, uid, lambda room, seat, time: play.move(room, seat, chosen, ply, time))
    return opponent.answer(hall, moved)


def do(hall: Hall, room_id: str, uid: str, deed: Deed) -> Duel:
    return _act(hall, room_id, uid, lambda _, room, time: deed(room, room.own_seat(uid), time))


def rematch(hall: Hall, room_id: str, uid: str, stake_shown: int | None) -> Duel:
    """Gives the caller's consent to the same terms, and begins the game if the opponent has given theirs."""

    def action(tx: Transaction, room: Duel, time: float) -> Duel:
        asked = duel.want_rematch(room, room.own_seat(uid))
        _check_stake(room, room.terms.stake if stake_shown is None else stake_shown)
        asked = asked.with_player(_admitted(hall, tx, room.own_player(uid), room.terms))
        if len(asked.rematch) < len(asked.seats):
            return asked
        return _begin(hall, tx, duel.swapped(asked), uid, time)

    return opponent.answer(hall, _act(hall, room_id, uid, action))


def leave(hall: Hall, room_id: str, uid: str) -> Duel:
    """Cancels a room that is waiting, and takes back the offer of a rematch."""

    def change(tx: Transaction) -> Duel:
        room = documents.load_as(Duel, tx, room_id)
        seat = room.own_seat(uid)
        if room.running:
            raise Refusal("already_playing")
        after = saving.save(hall, tx, room, seating.without_rematch(room, seat))
        if room.match is None:
            saving.remove(hall, tx, after)
        return after

    attendance.visit(hall, room_id, uid)
    return hall.store.transact(change)


def speaker(hall: Hall, room_id: str, uid: str) -> Player:
    """Only those with a seat may write to the chat."""
    return attendance.visit(hall, room_id, uid).own_player(uid)


def _act(hall: Hall, room_id: str, uid: str, action: Action) -> Duel:
    def change(tx: Transaction) -> Duel:
        before = documents.load_as(Duel, tx, room_id)
        time = duels.time_in(hall, before)
        if deadlines.advance(before, time).running is None and before.running:
            raise Refusal("not_playing")  # The flag has fallen since the visit.
        after = action(tx, before, time)
        return before if after is before else saving.save(hall, tx, before, after)

    if visit(hall, room_id, uid).terms.clock:
        uptime.resume(hall)
    return hall.store.transact(change)


def _begin(hall: Hall, tx: Transaction, room: Duel, caller: str, time: float) -> Duel:
    if room.terms.is_serious and max(hearing.silence(hall, room, caller)) > CONSENT_SECONDS:
        raise Refusal("opponent_away")
    for other in (player for player in room.players if player.uid != caller):
        try:
            room = room.with_player(_admitted(hall, tx, other, room.terms))
        except Refusal as refusal:
            gone = refusal.code == "login_required"
            raise Refusal("opponent_away" if gone else "opponent_cannot_pay") from refusal
    return play.begin(room, hall.rng, time)


def _admitted(hall: Hall, tx: Transaction, player: Player, terms: Terms) -> Player:
    if terms.is_serious and player.kind != "account":
        raise Refusal("accounts_only")
    player = accounts.still_welcome(tx, player)
    if terms.stake and wallet.balance(tx, player.uid, hall.clock()) < terms.stake:
        raise Refusal("balance_too_low", needed=terms.stake)
    return player


def _check_stake(room: Duel, agreed: int | None) -> None:
    if (agreed or 0) != room.terms.stake:
        raise Refusal("stake_not_agreed", stake=room.terms.stake)
