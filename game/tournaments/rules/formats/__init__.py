"""Who meets whom, in each format."""

from math import ceil, log2

from game.tournaments.rules.formats import knockout, round_robin, swiss
from game.tournaments.rules.state import Pairing, Tournament


def planned_rounds(tournament: Tournament) -> int:
    plan, players = tournament.plan, max(2, len(tournament.entrants))
    depth, everyone = ceil(log2(players)), round_robin.rounds(players)
    return {
        "knockout": depth,
        "double_knockout": max(2 * depth, tournament.pairings[-1].round if tournament.pairings else 0),
        "round_robin": everyone * plan.legs,
        "swiss": min(plan.rounds or depth, everyone),
    }[plan.format]


def next_pairings(tournament: Tournament) -> list[Pairing]:
    """Once all earlier ones have finished. None are left at the tournament's end."""
    plan, pairings = tournament.plan, tournament.pairings
    if plan.is_knockout:
        is_double = plan.format == "double_knockout"
        if not pairings:
            return knockout.bracket(len(tournament.entrants), is_double=is_double)
        return knockout.second_final(tournament) if is_double else []
    number = pairings[-1].round + 1 if pairings else 1
    if number > planned_rounds(tournament):
        return []
    if plan.format == "swiss":
        return swiss.pair(tournament, number)
    return round_robin.pair(len(tournament.entrants), number)
