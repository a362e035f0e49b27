"""Notices for what a change to a tournament means to its players."""

from msgspec.structs import replace

from game.hall.hall import Hall
from game.hall.people import accounts, notices
from game.hall.people.notices import Notice
from game.hall.player import Player
from game.store import Transaction
from game.store.pace import paced
from game.tournaments import documents
from game.tournaments.rules.pairing import stayed_away
from game.tournaments.rules.state import SIDES, Entrant, Pairing, Tournament


def tell(hall: Hall, tx: Transaction, before: Tournament, after: Tournament) -> None:
    if before.state == "open":
        _about_checking_in(hall, tx, before, after)
    for number, pairing in before.under_way():
        if pairing != after.pairings[number]:
            _about_pairing(hall, tx, after, pairing, after.pairings[number])
    if after.state == "cancelled":
        for one in paced(after.entrants):
            if after.plan.entry or not one.left:
                send(hall, tx, after, one.uid, "tournament_cancelled", coins=after.plan.entry)


def placed(hall: Hall, tx: Transaction, ended: Tournament, entrant: Entrant, place: int) -> None:
    notice = _notice(hall, ended, "placed")
    notices.add(tx, entrant.uid, replace(notice, place=place, stake=entrant.prize))


def send(
    hall: Hall,
    tx: Transaction,
    tournament: Tournament,
    uid: str,
    kind: notices.Kind,
    *,
    opponent: str = "",
    coins: int = 0,
) -> None:
    """It takes the place of an earlier one of its kind."""
    if hall.store.stamp(accounts.document(uid).key) is not None:
        notice = _notice(hall, tournament, kind)
        notices.withdraw(tx, uid, kind, notice.page)
        notices.add(
            tx, uid, replace(notice, opponents=(Player(opponent, ""),) if opponent else (), stake=coins)
        )


def _about_checking_in(hall: Hall, tx: Transaction, before: Tournament, after: Tournament) -> None:
    now = {one.uid: one for one in after.entrants}
    for was in paced([one for one in before.entrants if not one.checked_in]):
        entrant = now.get(was.uid)
        if entrant is None or entrant.checked_in or after.state != "open":
            notices.withdraw(tx, was.uid, "check_in", documents.page(after.id))
        elif entrant.reminded and not was.reminded:
            send(hall, tx, after, was.uid, "check_in")
        if entrant is None and after.state != "open":
            send(hall, tx, after, was.uid, "not_checked_in", coins=after.plan.entry)


def _about_pairing(hall: Hall, tx: Transaction, tournament: Tournament, was: Pairing, now: Pairing) -> None:
    uids, page = tournament.uids(was), documents.page(tournament.id)
    for side in SIDES:
        uid, other = uids[side], uids[1 - side]
        if now.state != "due" or now.ready[side] is not None:
            notices.withdraw(tx, uid, "pairing_due", page)
            notices.withdraw(tx, uid, "opponent_ready", page)
        elif now.reminders > was.reminders:
            send(hall, tx, tournament, uid, "pairing_due", opponent=other)
        elif now.ready[1 - side] is None:
            notices.withdraw(tx, uid, "opponent_ready", page)
        elif tournament.plan.round_days and was.ready[1 - side] is None:
            send(hall, tx, tournament, uid, "opponent_ready", opponent=other)
        if was.pair[side] in stayed_away(now):
            send(hall, tx, tournament, uid, "forfeited", opponent=other)


def _notice(hall: Hall, tournament: Tournament, kind: notices.Kind) -> Notice:
    plan = tournament.plan
    return Notice(
        at=hall.clock(), kind=kind, game=plan.game, page=documents.page(tournament.id), event=plan.name
    )
