"""Places and prizes. Those who are level in everything share both."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import inf
from typing import NamedTuple

from game.tournaments.rules.state import SIDES, Tournament

TIEBREAKS = {
    "round_robin": ("direct", "sonneborn_berger", "wins"),
    "swiss": ("buchholz", "sonneborn_berger", "wins"),
}


class Meeting(NamedTuple):
    opponent: int | None
    points: float


class Standing(NamedTuple):
    place: int
    entrant: int
    points: float
    wins: int
    draws: int
    losses: int
    tiebreaks: tuple[float, ...]


def points(tournament: Tournament) -> list[float]:
    return [sum(one.points for one in theirs) for theirs in _meetings(tournament)]


def table(tournament: Tournament) -> list[Standing]:
    """Best first, and by seed within a place. Whoever was removed comes last."""
    meetings, totals = _meetings(tournament), points(tournament)
    names = TIEBREAKS.get(tournament.plan.format, ())
    real = [[(one.opponent, one.points) for one in theirs if one.opponent is not None] for theirs in meetings]

    def count(index: int, worth: float) -> int:
        return sum(got == worth for _, got in real[index])

    def tiebreaks(index: int) -> tuple[float, ...]:
        values = {
            "direct": sum(got for other, got in real[index] if totals[other] == totals[index]),
            "buchholz": sum(totals[other] for other, _ in real[index]),
            "sonneborn_berger": sum(got * totals[other] for other, got in real[index]),
            "wins": count(index, 1),
        }
        return tuple(values[name] for name in names)

    everyone = range(len(tournament.entrants))
    breaks = [tiebreaks(index) for index in everyone]
    merit = _reach(tournament) if tournament.plan.is_knockout else [(totals[i], *breaks[i]) for i in everyone]
    keys = [(one.left != "removed", merit[index]) for index, one in enumerate(tournament.entrants)]
    rows: list[Standing] = []
    for _, level in groupby(sorted(everyone, key=keys.__getitem__, reverse=True), keys.__getitem__):
        place = len(rows) + 1
        rows += [
            Standing(place, i, totals[i], count(i, 1), count(i, 0.5), count(i, 0), breaks[i]) for i in level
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


def _meetings(tournament: Tournament) -> list[list[Meeting]]:
    meetings: list[list[Meeting]] = [[] for _ in tournament.entrants]
    for entrant, meeting in _each_meeting(tournament):
        meetings[entrant].append(meeting)
    return meetings


def _each_meeting(tournament: Tournament) -> Iterator[tuple[int, Meeting]]:
    bye = float(tournament.plan.format == "swiss")
    for pairing in (one for one in tournament.pairings if one.state == "finished"):
        for side in SIDES:
            if (entrant := pairing.sides[side]) is not None:
                opponent, got = (
                    pairing.sides[1 - side],
                    0.5 if pairing.is_draw else float(pairing.winner == side),
                )
                yield entrant, Meeting(opponent, bye if opponent is None else got)


def _reach(tournament: Tournament) -> list[tuple[float, ...]]:
    """The round in which each went out of a knockout."""
    reach: list[tuple[float, ...]] = [(inf,)] * len(tournament.entrants)
    for pairing in tournament.pairings:
        for side in SIDES:
            if (entrant := pairing.sides[side]) is not None:
                is_out = pairing.state == "finished" and pairing.winner != side
                reach[entrant] = (pairing.round if is_out else inf,)
    return reach
