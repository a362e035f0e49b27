"""The standings, an empty row, and the pairings."""

from collections.abc import Iterator

from game.hall.hall import Hall
from game.store.pace import paced
from game.tournaments.rules import standings
from game.tournaments.rules.state import SIDES, Tournament
from game.tournaments.view import lists
from game.web.pages.attachments import Row


def rows(hall: Hall, tournament: Tournament) -> Iterator[Row]:
    logins = [lists.login_of(hall, one.uid) for one in paced(tournament.entrants)]
    tiebreaks = standings.TIEBREAKS.get(tournament.plan.format, ())
    yield (
        "place",
        "player",
        "points",
        "wins",
        "draws",
        "losses",
        *(f"tiebreak_{name}" for name in tiebreaks),
        "prize",
        "left",
    )
    for row in standings.table(tournament):
        entrant, games = tournament.entrants[row.entrant], (row.wins, row.draws, row.losses)
        yield row.place, logins[row.entrant], row.points, *games, *row.tiebreaks, entrant.prize, entrant.left
    yield ()
    # A score has two cells, since a spreadsheet takes 2-1 for a date.
    yield "round", "player_1", "player_2", "score_1", "score_2", "winner", "result", "bracket"
    for one in tournament.pairings:
        players = [None if entrant is None else logins[entrant] for entrant in one.sides]
        score = [one.score(side) if one.games else None for side in SIDES]
        winner = None if one.winner is None else players[one.winner]
        yield one.round, *players, *score, winner, one.ending or one.state, one.bracket
