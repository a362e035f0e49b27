"""The notice that it is a player's turn in a slow game."""

from game.hall.people import notices
from game.hall.people.notices import Notice
from game.matches import attendance
from game.matches.kind import MatchKind
from game.rooms.rules.state import BoardRoom
from game.store import Transaction


def follow(kind: MatchKind[BoardRoom], tx: Transaction, before: BoardRoom | None, after: BoardRoom) -> None:
    """Each turn has one at most, and a day of grace renews it."""
    if not after.terms.days or _turn(before) == _turn(after):
        return
    page = kind.page(after)
    if before and before.turn is not None:
        notices.withdraw(tx, before.taken(before.turn).player.uid, "your_turn", page)
        if before.running and not before.running.length:
            notices.withdraw(tx, before.taken(1 - before.turn).player.uid, "accepted", page)
    if after.turn is None:
        return
    seat, here = after.taken(after.turn), attendance.take(kind, after)
    if not attendance.is_watching(kind, after, here, after.turn):
        other = after.taken(1 - after.turn).player
        told = Notice(at=here.now.at, kind="your_turn", game=after.game_name, page=page, opponents=(other,))
        notices.add(tx, seat.player.uid, told)


def _turn(room: BoardRoom | None) -> tuple[str, int, bool] | None:
    if not (room and room.running and room.period):
        return None
    return room.game_id, room.running.length, room.period.is_grace
