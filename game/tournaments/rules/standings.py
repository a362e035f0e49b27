"""Places and prizes. Those who are level in everything share both."""

from collections.abc import Sequence
from itertools import groupby
from math import inf
from typing import NamedTuple

from game.tournaments.rules.state import SIDES, Tournament

TIEBREAKS = {
    "round_robin": ("direct", "sonneborn_berger", "wins"),
    "swiss": ("buchholz", "sonneborn_berger", "wins"),
}


class Results(NamedTuple):
    """By entrant: their points, and the opponents against whom they have won, drawn and lost."""

    points: list[float]
    won: list[list[int]]
    drawn: list[list[int]]
    lost: list[list[int]]


class Standing(NamedTuple):
    place: int
    entrant: int
    points: float
    wins: int
    draws: int
    losses: int
    tiebreaks: tuple[float, ...]


def points(tournament: Tournament) -> list[float]:
    return _results(tournament).points


def table(tournament: Tournament) -> list[Standing]:
    """Best first, and by seed within a place. Whoever was removed comes last."""
    totals, won, drawn, lost = _results(tournament)
    names = TIEBREAKS.get(tournament.plan.format, ())

    def tiebreaks(index: int) -> tuple[float, ...]:
        beaten, level, winners = ([totals[one] for one in met[index]] for met in (won, drawn, lost))
        values = {
            "direct": beaten.count(totals[index]) + level.count(totals[index]) / 2,
            "buchholz": sum(beaten + level + winners),
            "sonneborn_berger": sum(beaten) + sum(level) / 2,
            "wins": len(beaten),
        }
        return tuple(values[name] for name in names)

    everyone = range(len(tournament.entrants))
    breaks = [tiebreaks(index) if names else () for index in everyone]
    merit = _reach(tournament) if tournament.plan.is_knockout else [(totals[i], *breaks[i]) for i in everyone]
    keys = [(one.left != "removed", merit[index]) for index, one in enumerate(tournament.entrants)]
    rows: list[Standing] = []
    for _, level in groupby(sorted(everyone, key=keys.__getitem__, reverse=True), keys.__getitem__):
        place = len(rows) + 1
        rows += [
            Standing(place, i, totals[i], len(won[i]), len(drawn[i]), len(lost[i]), breaks[i]) for i in level
        ]
    return rows


def by_place(pot: int, split: Sequence[int], players: int) -> list[int]:
    """With fewer players than paid places, the pot is shared in the same proportions."""
    shares = split[:players]
    return _rounded([pot * share // sum(shares) for share in shares], pot)


def prizes(tournament: Tournament) -> dict[int, int]:
    """By entrant. They add up to the pot, unless everyone was removed."""
    rows = [row for row in table(tournament) if tournament.entrants[row.entrant].left != "removed"]
    amounts, won = by_place(tournament.pot, tournament.plan.split, len(rows)), dict[int, int]()
    for place, level in groupby(rows, lambda row: row.place):
        sharing = [row.entrant for row in level]
        total = sum(amounts[place - 1 : place - 1 + len(sharing)])
        won.update(zip(sharing, _rounded([total // len(sharing)] * len(sharing), total), strict=True))
    return won


def _rounded(amounts: list[int], total: int) -> list[int]:
    """The coins that are left over go one each to the first."""
    spare = total - sum(amounts)
    return [amount + (index < spare) for index, amount in enumerate(amounts)]


def _results(tournament: Tournament) -> Results:
    won, drawn, lost = ([list[int]() for _ in tournament.entrants] for _ in range(3))
    byes = [0] * len(tournament.entrants)
    for pairing in (one for one in tournament.pairings if one.state == "finished"):
        (first, second), winner = pairing.sides, pairing.winner
        if first is None or second is None:
            if first is not None and tournament.plan.format == "swiss":
                byes[first] += 1
        elif winner is None:
            both = drawn if pairing.is_draw else lost
            both[first].append(second)
            both[second].append(first)
        else:
            (lost if winner else won)[first].append(second)
            (won if winner else lost)[second].append(first)
    totals = [bye + len(wins) + len(draws) / 2 for bye, wins, draws in zip(byes, won, drawn, strict=True)]
    return Results(totals, won, drawn, lost)


def _reach(tournament: Tournament) -> list[tuple[float, ...]]:
    """The round in which each went out of a knockout."""
    reach: list[tuple[float, ...]] = [(inf,)] * len(tournament.entrants)
    for pairing in tournament.pairings:
        for side in SIDES:
            if (entrant := pairing.sides[side]) is not None:
                is_out = pairing.state == "finished" and pairing.winner != side
                reach[entrant] = (pairing.round if is_out else inf,)
    return reach
