"""What a player does: entering, checking in, getting ready and withdrawing. Each is one transaction."""

from msgspec.structs import replace

from game.hall.damage import despite_damage
from game.hall.hall import Hall
from game.hall.live import online
from game.hall.live.moment import Now
from game.hall.people import accounts, pestering, ties
from game.hall.people.accounts import Account
from game.hall.refusal import Refusal
from game.hall.scores import standings
from game.store import Transaction
from game.tournaments import documents, games
from game.tournaments.desk import Desk
from game.tournaments.rules import deadlines, progress
from game.tournaments.rules import pairing as pairings
from game.tournaments.rules.state import Entrant, Tournament

MOST_AT_ONCE = 20
MOST_CHANGES_OF_MIND = 30
"""In ten minutes. Each is news for every player, and may ring the opponent's phone."""


def join(desk: Desk, tournament_id: str, account: Account, entry: int | None) -> Tournament:
    hall, uid = desk.hall, account.uid

    def action(tx: Transaction, tournament: Tournament, now: Now) -> Tournament:
        accounts.still_logged_in(tx, account)
        plan = tournament.plan
        if tournament.is_live and tournament.entrant_of(uid) is not None:
            return tournament
        check_open(tournament)
        if (entry or 0) != plan.entry:
            raise Refusal("entry_not_confirmed", entry=plan.entry)
        if len(tournament.entrants) >= plan.most_players:
            raise Refusal("tournament_full", most=plan.most_players)
        if is_kept_out(hall, tournament, uid):
            raise Refusal("kept_out")
        if len(documents.of_player(hall.store, hall.store, uid)) >= MOST_AT_ONCE:
            raise Refusal("too_many_tournaments", most=MOST_AT_ONCE)
        documents.note(hall.store, tx, uid, tournament.id)
        opens = deadlines.check_in_from(tournament)
        entrant = Entrant(uid, _rating(hall, uid, plan.game), checked_in=opens is None or now.at >= opens)
        return replace(tournament, entrants=(*tournament.entrants, entrant))

    return desk.change(tournament_id, action)


def check_in(desk: Desk, tournament_id: str, account: Account) -> Tournament:
    def action(_: Transaction, tournament: Tournament, now: Now) -> Tournament:
        entrant = _own(tournament, account)
        if tournament.entrants[entrant].checked_in:
            return tournament
        check_open(tournament)
        if now.at < (deadlines.check_in_from(tournament) or 0):
            raise Refusal("check_in_not_open", minutes=deadlines.CHECK_IN_SECONDS // 60)
        return tournament.with_entrant(entrant, checked_in=True)

    return desk.change(tournament_id, action)


def withdraw(desk: Desk, tournament_id: str, account: Account) -> Tournament:
    def action(_: Transaction, tournament: Tournament, now: Now) -> Tournament:
        entrant = tournament.entrant_of(account.uid)
        if entrant is None or tournament.entrants[entrant].left:
            return tournament
        check_live(tournament)
        return progress.leave(tournament, entrant, "withdrew", now)

    pestering.count(desk.hall, account.uid, documents.NAME, MOST_CHANGES_OF_MIND)
    return desk.change(tournament_id, action)


def ready(desk: Desk, tournament_id: str, account: Account) -> Tournament:
    """Begins the game if the opponent is ready too."""
    hall = desk.hall

    def action(tx: Transaction, tournament: Tournament, now: Now) -> Tournament:
        accounts.still_logged_in(tx, account)
        number, side = _own_pairing(tournament, account)
        pairing = tournament.pairings[number]
        if pairing.state == "playing":
            return tournament
        if games.is_busy(hall, tx, tournament, account.uid):
            raise Refusal("still_playing")
        if pairing.ready[side] is None:
            tournament = tournament.with_pairing(number, pairings.with_ready(pairing, side, now.uptime))
        return games.begin_if_ready(
            hall, tx, deadlines.note_back(tournament, pairing.pair[side], now), number
        )

    def give_time(_: Transaction, tournament: Tournament, now: Now) -> Tournament:
        number, _side = _own_pairing(tournament, account)
        pairing = tournament.pairings[number]
        is_short = pairing.state == "due" and not tournament.plan.round_days
        return deadlines.with_full_wait(tournament, number, now) if is_short else tournament

    online.note(hall.presence, account.uid, hall.uptime.read().uptime)
    tournament = documents.load(hall.store, tournament_id)
    if (number := tournament.pairing_of(tournament.entrant_of(account.uid))) is not None:
        games.recall_if_lost(desk, tournament, number)
    try:
        return desk.change_with_others(tournament_id, action)
    except Refusal as refusal:
        if refusal.code.endswith("_unavailable"):
            desk.change(tournament_id, give_time)
        raise


def unready(desk: Desk, tournament_id: str, account: Account) -> Tournament:
    """Whoever takes it back has not come."""

    def action(_: Transaction, tournament: Tournament, _now: Now) -> Tournament:
        number, side = _own_pairing(tournament, account)
        return tournament.with_pairing(number, pairings.turned_back(tournament.pairings[number], side))

    pestering.count(desk.hall, account.uid, documents.NAME, MOST_CHANGES_OF_MIND)
    return desk.change(tournament_id, action)


def is_kept_out(hall: Hall, tournament: Tournament, uid: str) -> bool:
    blocked = ties.load(hall.store, tournament.organiser).blocked if tournament.organiser else ()
    return tournament.has_removed(uid) or uid in blocked


def may_talk(tournament: Tournament, uid: str) -> bool:
    entrant = tournament.entrant_of(uid)
    return uid == tournament.organiser or (
        entrant is not None and tournament.entrants[entrant].left != "removed"
    )


def check_live(tournament: Tournament) -> None:
    if not tournament.is_live:
        raise Refusal("tournament_over")


def check_open(tournament: Tournament) -> None:
    check_live(tournament)
    if tournament.state != "open":
        raise Refusal("tournament_begun")


def _own(tournament: Tournament, account: Account) -> int:
    entrant = tournament.entrant_of(account.uid)
    if entrant is None:
        raise Refusal("not_entered")
    return entrant


def _own_pairing(tournament: Tournament, account: Account) -> tuple[int, int]:
    """Its number, and their side."""
    check_live(tournament)
    entrant = _own(tournament, account)
    number = tournament.pairing_of(entrant)
    if number is None:
        raise Refusal("no_game_due")
    return number, tournament.pairings[number].sides.index(entrant)


def _rating(hall: Hall, uid: str, game: str) -> int:
    standing = standings.Standing()
    with despite_damage():
        standing = standings.load(hall.store, uid, game)
    return standing.score if hall.is_scored(game) else standing.rating
