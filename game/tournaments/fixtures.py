"""A tournament as one of its players' own feed shows it."""

from functools import partial
from math import inf

from game.hall.engagements import Fixture
from game.hall.hall import Hall
from game.hall.people import accounts
from game.tournaments import documents
from game.tournaments.rules import deadlines
from game.tournaments.rules.state import Tournament


def of_player(hall: Hall, tournament: Tournament, uid: str) -> Fixture | None:
    """None for someone who is not in it, or no longer."""
    entrant, plan, now = tournament.entrant_of(uid), tournament.plan, hall.uptime.read()
    if entrant is None or not is_still_in(tournament, entrant):
        return None
    page, is_season = documents.page(tournament.id), plan.round_days is not None
    fixture = partial(
        Fixture,
        id=tournament.id,
        name=plan.name,
        game=plan.game,
        page=page,
        api=f"/api{page}/",
        season=is_season,
    )
    if tournament.state == "open":
        is_called = not tournament.entrants[entrant].checked_in and tournament.entrants[entrant].reminded
        return fixture(state="check_in" if is_called else "entered", deadline=plan.starts_at)
    if (number := tournament.pairing_of(entrant)) is None:
        return fixture(state="waiting")
    pairing = tournament.pairings[number]
    side, ends = pairing.sides.index(entrant), deadlines.wait_ends(tournament, pairing, now)
    return fixture(
        state="playing" if pairing.table else "due" if pairing.ready[side] is None else "ready",
        opponent=accounts.player_of(hall.store, tournament.uids(pairing)[1 - side]).login,
        opponent_ready=pairing.ready[1 - side] is not None,
        deadline=None if ends == inf else round(now.dated(ends), 1),
        table=pairing.table.page if pairing.table else None,
    )


def is_still_in(tournament: Tournament, entrant: int) -> bool:
    if tournament.entrants[entrant].left or not tournament.is_live:
        return False
    is_bracket = tournament.plan.is_knockout and tournament.state == "running"
    return not is_bracket or any(
        entrant in one.sides and one.state != "finished" for one in tournament.pairings
    )
