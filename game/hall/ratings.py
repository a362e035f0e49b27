"""What a result does to its players' standings, by Elo's formula. It reads and writes nothing."""

from collections.abc import Mapping
from itertools import combinations

from msgspec.structs import replace

from game.hall.records import Result
from game.hall.standings import Meeting, Standing

K_FACTOR = 32
PAIRING_LIMIT = 5
PAIRING_SECONDS = 24 * 3600
CHARTED_GAMES = 100


def after(result: Result, before: Mapping[int, Standing]) -> dict[int, Standing]:
    """Both are by seat, and hold accounts only."""
    pairs = [pair for pair in combinations(before, 2) if _is_rated(result, before, *pair)]
    changes = dict.fromkeys(before, 0)
    for first, second in pairs:
        expected = 1 / (1 + 10 ** ((before[second].rating - before[first].rating) / 400))
        score = 0.5 if result.winner is None else float(result.winner == first)
        # Shared among the opponents, so that a game of eight moves a rating no further than a game of two.
        change = round(K_FACTOR * (score - expected) / (len(result.players) - 1))
        changes[first] += change
        changes[second] -= change
    standings = {seat: _counted(result, seat, standing) for seat, standing in before.items()}
    for seat, standing in standings.items():
        met = [result.players[other].uid for pair in pairs if seat in pair for other in pair if other != seat]
        if met:
            standings[seat] = _moved(standing, changes[seat], met, result.at)
    return standings


def _is_rated(result: Result, standings: Mapping[int, Standing], first: int, second: int) -> bool:
    """Two who both lost to a third have shown nothing about each other."""
    opponent = result.players[second].uid
    repeats = sum(meeting.opponent == opponent for meeting in _recent(standings[first], result.at))
    rated = result.rateable and not result.casual
    return rated and result.winner in (None, first, second) and repeats < PAIRING_LIMIT


def _recent(standing: Standing, now: float) -> list[Meeting]:
    return [meeting for meeting in standing.meetings if now - meeting.at < PAIRING_SECONDS]


def _counted(result: Result, seat: int, standing: Standing) -> Standing:
    """Only games between people count, and none that was called off."""
    if sum(player.kind != "computer" for player in result.players) < 2:
        return standing
    if result.outcome(seat) == "undecided":
        return replace(standing, draws=standing.draws + 1) if result.rateable else standing
    if result.winner == seat:
        return replace(standing, wins=standing.wins + 1)
    return replace(standing, losses=standing.losses + 1)


def _moved(standing: Standing, change: int, opponents: list[str], now: float) -> Standing:
    return replace(
        standing,
        rated=standing.rated + 1,
        rating=standing.rating + change,
        best=max(standing.best, standing.rating + change),
        earlier=(*standing.earlier, standing.rating)[-CHARTED_GAMES:],
        meetings=(*_recent(standing, now), *(Meeting(uid, now) for uid in opponents)),
    )
