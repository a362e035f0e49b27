"""What a result does to its players' standings, by Elo's formula. It reads and writes nothing."""

from collections.abc import Collection, Mapping

from msgspec.structs import replace

from game.hall.live.skew import is_recent
from game.hall.scores.records import Result
from game.hall.scores.standings import DAYS_NEEDED, FIRST_RATING, Meeting, Proof, Standing

K_FACTOR = 32
PAIRING_LIMIT = 5
PAIRING_SECONDS = 24 * 3600
CHARTED_GAMES = 100
PROVISIONAL_CEILING = 1250
"""Three wins among equals, so that no number of throw-away accounts gives a better start than that."""
NEW_ACCOUNT_DAYS = 30
KEPT_OPPONENTS = 20
"""More than are needed, so that one who is deleted rarely matters."""

_DAY = 24 * 3600


def is_new(created: float, now: float) -> bool:
    return now - created < NEW_ACCOUNT_DAYS * _DAY


def after(result: Result, before: Mapping[int, Standing], new: Collection[int]) -> dict[int, Standing]:
    """Both are by seat, and hold accounts only. `new` has the seats of the new accounts."""
    standings = {
        seat: _scored(result, seat, _counted(result, seat, standing)) for seat, standing in before.items()
    }
    if _is_rated(result, before):
        expected = 1 / (1 + 10 ** ((before[1].rating - before[0].rating) / 400))
        score = 0.5 if result.winner is None else float(result.winner == 0)
        change = round(K_FACTOR * (score - expected))
        gains = _allowed(change, before[0], before[1]), _allowed(-change, before[1], before[0])
        for seat, own in before.items():
            opponent = result.players[1 - seat].uid
            conceded = {**own.conceded, opponent: own.conceded.get(opponent, 0) + gains[1 - seat]}
            moved = _moved(standings[seat], gains[seat], Meeting(opponent, result.at))
            standings[seat] = replace(moved, conceded=conceded if own.needs or seat in new else {})
    return standings


def without(standing: Standing, opponent: str, won: int) -> Standing:
    """After the deletion of a throw-away account, from which this player had won so many points."""
    if proof := standing.proof:
        others = tuple(one for one in proof.opponents if one != opponent)
        standing = replace(standing, proof=replace(proof, opponents=others))
    if won <= 0:
        return standing
    return replace(
        standing,
        rating=standing.rating - won,
        best=max(FIRST_RATING, standing.best - won),
        earlier=(*standing.earlier, standing.rating)[-CHARTED_GAMES:],
    )


def _allowed(change: int, own: Standing, other: Standing) -> int:
    if own.needs:
        return min(change, max(0, PROVISIONAL_CEILING - own.rating))
    return 0 if other.needs else change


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
        proof=_proved(standing.proof or Proof(), meeting) if standing.proof or not standing.rated else None,
    )


def _proved(proof: Proof, meeting: Meeting) -> Proof:
    opponents = dict.fromkeys((*proof.opponents, meeting.opponent))
    days = dict.fromkeys((*proof.days, int(meeting.at // _DAY)))
    return Proof(tuple(opponents)[:KEPT_OPPONENTS], tuple(days)[:DAYS_NEEDED])
