"""Swiss pairing, as a matching of least cost. Nobody meets twice, and nobody gets two byes."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations, groupby

from game.tournaments.rules import standings
from game.tournaments.rules.state import Pairing, Tournament

Pair = tuple[int, int]
"""Two places in the ranking, the higher first."""

POINTS_COST, SIDE_COST = 10**6, 10**3
"""Equal points matter most, then turns at moving first, then that a group's upper half meets its lower."""
NEAR = 6
"""How far from their own place, and from their ideal opponent's, a player's first candidates lie."""


def pair(tournament: Tournament, number: int) -> list[Pairing]:
    """Empty if no such round is left."""
    points = standings.points(tournament)
    staying = (index for index, one in enumerate(tournament.entrants) if not one.left)
    ranked = sorted(staying, key=lambda index: (-points[index], index))
    if len(ranked) < 2:
        return []
    met = {frozenset(one.sides) for one in tournament.pairings}
    lead = _first_moves_ahead(tournament.pairings)
    ideal = _ideal_opponents([points[index] for index in ranked])
    field: list[int | None] = [*ranked, None] if len(ranked) % 2 else [*ranked]

    def cost(higher: int, lower: int) -> int:
        """A whole number, as the matching needs, so points count in halves."""
        one = ranked[higher]
        if lower == len(ranked):  # The bye.
            above_the_last = int(2 * (points[one] - points[ranked[-1]]))
            return POINTS_COST * above_the_last**2 + SIDE_COST * (lower - higher)
        other = ranked[lower]
        gap, clash = int(2 * (points[one] - points[other])), max(0, lead[one] * lead[other])
        return POINTS_COST * gap**2 + SIDE_COST * clash + abs(lower - ideal[higher])

    def seated(board: int, higher: int, lower: int) -> Pairing:
        one, other = ranked[higher], field[lower]
        is_swapped = other is not None and (lead[one], board % 2) > (lead[other], 0)
        return Pairing(round=number, sides=(other, one) if is_swapped else (one, other))

    # Among near neighbours alone, 256 players take milliseconds.
    for candidates in (_near(ideal, len(field)), combinations(range(len(field)), 2)):
        allowed = (two for two in candidates if frozenset(field[place] for place in two) not in met)
        found = _cheapest(len(field), {two: cost(*two) for two in allowed})
        if 2 * len(found) == len(field):
            return [seated(board, *two) for board, two in enumerate(found)]
    return []


def _first_moves_ahead(pairings: Iterable[Pairing]) -> Counter[int]:
    lead = Counter[int]()
    for first, second in (one.pair for one in pairings if one.games):
        lead[first] += 1
        lead[second] -= 1
    return lead


def _ideal_opponents(points: list[float]) -> list[int]:
    """For each place, the one that lies half of its group further down."""
    ideal: list[int] = []
    for _, group in groupby(points):
        size = len(list(group))
        ideal += range(len(ideal) + size // 2, len(ideal) + size // 2 + size)
    return ideal


def _near(ideal: list[int], size: int) -> Iterator[Pair]:
    for place, opponent in enumerate(ideal):
        others = {*range(place, place + NEAR), *range(opponent - NEAR // 2, opponent + NEAR // 2), size - 1}
        yield from ((place, other) for other in sorted(others) if place < other < size)


def _cheapest(size: int, costs: dict[Pair, int]) -> list[Pair]:
    """As many pairs as there can be."""
    import rustworkx  # noqa: PLC0415 - most workers never need its 10 MB

    graph, dearest = rustworkx.PyGraph(), max(costs.values(), default=0)
    graph.add_nodes_from(range(size))
    graph.add_edges_from([(*two, dearest + 1 - cost) for two, cost in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(two), max(two)) for two in matching)
