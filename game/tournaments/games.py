"""A pairing's games: beginning one, and hearing how it ended."""

from game.hall.hall import Hall
from game.hall.live.moment import Now
from game.hall.people import accounts
from game.hall.results import Result
from game.matches import origins, settlement
from game.matches.rules.state import Occasion, Origin
from game.store import Reader, Transaction
from game.tournaments import documents, saving
from game.tournaments.desk import Desk
from game.tournaments.rules import pairing as pairings
from game.tournaments.rules.state import SIDES, Pairing, Played, Table, Tournament


def is_busy(hall: Hall, reader: Reader, tournament: Tournament, uid: str) -> bool:
    return origins.carrier(hall, tournament.plan.terms).is_busy(reader, uid)


def begin_if_ready(hall: Hall, tx: Transaction, tournament: Tournament, number: int) -> Tournament:
    """Someone who has begun another game since they said so is not ready any more."""
    pairing = tournament.pairings[number]
    for side, uid in enumerate(tournament.uids(pairing)):
        if pairing.ready[side] is None or is_busy(hall, tx, tournament, uid):
            waiting = pairing if pairing.ready[side] is None else pairings.turned_back(pairing, side)
            return tournament.with_pairing(number, waiting)
    players = [accounts.load(tx, tournament.entrants[one].uid).player for one in pairings.seating(pairing)]
    occasion = Occasion(tournament.plan.name, documents.page(tournament.id))
    origin = Origin(documents.NAME, f"{tournament.id}/{number}", occasion, tournament.plan.public)
    address = origins.start(hall, tx, players, _terms(hall, tournament, pairing), origin)
    return tournament.with_pairing(number, pairings.playing(pairing, Table(*address)))


def hear(hall: Hall, tx: Transaction, origin_id: str, result: Result) -> None:
    tournament_id, _, text = origin_id.partition("/")
    before = tx.get(documents.live(tournament_id))
    number, now = int(text), hall.uptime.read()
    if before is None or number not in (n for n, one in before.under_way() if one.state == "playing"):
        return
    uids = before.uids(before.pairings[number])
    sides = [uids.index(player.uid) for player in result.players]
    if result.reason in settlement.CALLED_OFF:
        after = pairings.after_call_off(before, number, [sides[seat] for seat in result.absent], now)
    else:
        played = Played(
            result.id if settlement.is_kept(result) else "",
            None if result.winner is None else sides[result.winner],
            tuple(result.racks[sides.index(side)] for side in SIDES) if result.racks else (),
        )
        after = pairings.after_game(before, number, played, now)
    saving.save(hall, tx, before, after)


def recall_if_lost(desk: Desk, tournament: Tournament, number: int) -> None:
    """A game can go without a word if its file, or the tournament's, was damaged just then."""
    hall, pairing = desk.hall, tournament.pairings[number]
    if pairing.table is None or (carrier := hall.carrier(tournament.plan.game)) is None:
        return
    pages = [one.page for uid in tournament.uids(pairing) for one in carrier.engagements(uid)]

    def recall(_: Transaction, stored: Tournament, now: Now) -> Tournament:
        return (
            pairings.after_call_off(stored, number, (), now) if stored.pairings[number] == pairing else stored
        )

    # A duel that its players have entered has the page without the code.
    if not any(pairing.table.page.startswith(page) for page in pages):
        desk.change(tournament.id, recall)


def _terms(hall: Hall, tournament: Tournament, pairing: Pairing) -> origins.Terms:
    """Each replay of a draw has half the time of the game before it."""
    terms: origins.Terms = tournament.plan.terms
    replay = pairings.replays(tournament, pairing)
    if "race_to" in terms:
        terms = {**terms, "race_to": 1 if replay else pairings.race_to(tournament, pairing)}
    return origins.carrier(hall, terms).timed(terms, 0.5**replay)
