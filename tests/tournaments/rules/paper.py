"""Tournaments without a hall. Entrant 0 has the best rating, and so is the first seed."""

from random import Random

from game.hall.live.moment import Now
from game.tournaments.rules import pairing as pairings
from game.tournaments.rules import progress, standings
from game.tournaments.rules.plan import Plan
from game.tournaments.rules.state import Entrant, Played, Table, Tournament

NOW = Now(at=1_800_000_000, uptime=1000)
TABLE = Table("/rooms/1", None, None)


def announced(format_, players, **plan):
    return Tournament(
        id="cup",
        plan=Plan(name="Cup", game="chess", format=format_, **plan),
        organiser=None,
        code=None,
        since=NOW.at,
        entrants=tuple(Entrant(str(number), 2000 - number) for number in range(players)),
    )


def started(format_, players, **plan):
    return progress.start(announced(format_, players, **plan), Random(1), NOW)


def due(tournament):
    return [one.sides for _, one in tournament.under_way()]


def play(tournament, number, winner):
    """The winner is an entrant, or None for a draw."""
    pairing = tournament.pairings[number]
    game = Played("", None if winner is None else pairing.sides.index(winner))
    begun = tournament.with_pairing(number, pairings.playing(pairing, TABLE))
    return pairings.after_game(begun, number, game, NOW)


def play_round(tournament, choose=min):
    for number, pairing in tournament.under_way():
        tournament = play(tournament, number, choose(pairing.sides))
    return tournament


def play_out(tournament, choose=min):
    while tournament.is_live:
        tournament = play_round(tournament, choose)
    return tournament


def games(tournament):
    return [one for one in tournament.pairings if one.games]


def places(tournament):
    return {row.entrant: row.place for row in standings.table(tournament)}


def prizes(tournament):
    return [one.prize for one in tournament.entrants]
