"""Notices for the players who were not there to see a game end or a seat go."""

from msgspec.structs import replace

from game.hall.people import notices
from game.hall.people.notices import Notice
from game.hall.results import Result
from game.matches import attendance, settlement
from game.matches.kind import MatchKind
from game.matches.rules import seating
from game.matches.rules.state import P
from game.store import Transaction


def tell_absentees(
    kind: MatchKind[P], tx: Transaction, before: P, after: P, result: Result | None, by: str | None
) -> None:
    for index in before.people:
        seat = before.taken(index)
        uid = seat.player.uid
        is_unseated = after.seat_of(uid) is None
        if uid == by or seat.by_library or not (result or is_unseated):
            continue
        others = tuple(player for player in before.players if player.uid != uid)
        notice = Notice(
            at=kind.hall.clock(), kind="seat_lost", game=before.game_name, page="/", opponents=others
        )
        if seating.taken_from(after, uid) is not None:
            notices.add(tx, uid, replace(notice, kind="seat_taken", page=kind.page(after)))
        elif result and uid in (player.uid for player in result.players):
            if seat.unseen or not attendance.is_watching(kind, before, attendance.take(kind, before), index):
                notices.add(tx, uid, of_result(notice, result, uid, kind.shelf.name))
        elif before.is_running:
            notices.add(tx, uid, notice)


def of_result(notice: Notice, result: Result, uid: str, shelf: str) -> Notice:
    seat = [player.uid for player in result.players].index(uid)
    outcome = result.outcome(seat)
    told: notices.Kind
    if result.reason in settlement.CALLED_OFF:
        told = notices.called_off(seat, result.absent)
    elif len(result.players) != 2:
        told = "won" if outcome == "won" and notice.opponents else "ended"
    else:
        told = "draw" if outcome == "undecided" else outcome
    if settlement.is_kept(result):
        notice = replace(notice, page=f"/{shelf}/games/{result.id}", record=result.id)
    return replace(notice, kind=told, stake=result.pot // len(result.players))
