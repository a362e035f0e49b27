"""What a result does to its players' standings, by Elo's formula. It reads and writes nothing."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.hall.live.skew import is_recent
from game.hall.scores.records import Result
from game.hall.scores.standings import Meeting, Standing

K_FACTOR = 32
PAIRING_LIMIT = 5
PAIRING_SECONDS = 24 * 3600
CHARTED_GAMES = 100


def after(result: Result, before: Mapping[int, Standing]) -> dict[int, Standing]:
    """Both are by seat, and hold accounts only."""
    standings = {
        seat: _scored(result, seat, _counted(result, seat, standing)) for seat, standing in before.items()
    }
    if _is_rated(result, before):
        expected = 1 / (1 + 10 ** ((before[1].rating - before[0].rating) / 400))
        score = 0.5 if result.winner is None else float(result.winner == 0)
        change = round(K_FACTOR * (score - expected))
        for seat, gain in enumerate((change, -change)):
            standings[seat] = _moved(standings[seat], gain, Meeting(result.players[1 - seat].uid, result.at))
    return standings


def _is_rated(result: Result, before: Mapping[int, Standing]) -> bool:
    if (
        result.casual
        or result.uncounted
        or not result.rateable
        or not len(before) == len(result.players) == 2
    ):
        return False
    repeats = sum(meeting.opponent == result.players[1].uid for meeting in _recent(before[0], result.at))
    return repeats < PAIRING_LIMIT


def _recent(standing: Standing, now: float) -> list[Meeting]:
    return [meeting for meeting in standing.meetings if is_recent(meeting.at, PAIRING_SECONDS, now)]


def _counted(result: Result, seat: int, standing: Standing) -> Standing:
    """Only games between people count, and none that was called off."""
    if result.uncounted or sum(player.kind != "computer" for player in result.players) < 2:
        return standing
    if result.outcome(seat) == "undecided":
        return replace(standing, draws=standing.draws + 1) if result.rateable else standing
    if result.winner == seat:
        return replace(standing, wins=standing.wins + 1)
    return replace(standing, losses=standing.losses + 1)


def _scored(result: Result, seat: int, standing: Standing) -> Standing:
    return replace(standing, score=max(standing.score, result.scores[seat])) if result.scores else standing


def _moved(standing: Standing, change: int, meeting: Meeting) -> Standing:
    return replace(
        standing,
        rated=standing.rated + 1,
        rating=standing.rating + change,
        best=max(standing.best, standing.rating + change),
        earlier=(*standing.earlier, standing.rating)[-CHARTED_GAMES:],
        meetings=(*_recent(standing, meeting.at), meeting),
    )
