"""What follows from a game's end: the pot, the result, the ratings, and word to its origin."""

from msgspec.structs import replace

from game.hall import results
from game.hall.live.moment import Now
from game.hall.results import Result
from game.matches import attendance, origins
from game.matches.kind import MatchKind
from game.matches.rules import absence, seating
from game.matches.rules.state import P
from game.matches.rules.versus import Versus
from game.store import Transaction

CALLED_OFF = ("abandoned", "table_closed")


def settle(kind: MatchKind[P], tx: Transaction, before: P, ended: P, by: str | None) -> tuple[P, Result]:
    """Nobody loses a game unawares: one for two is called off, and in any other they do not count."""
    here, policy = attendance.take(kind, before, by), kind.policy(before)
    before = seating.seen_by(before, by)
    excused = {
        before.taken(seat).player.uid
        for seat in before.people
        if absence.is_excused(before, policy, here, seat)
    }
    result = replace(kind.result(ended, here.now), uncounted=seating.has_changed_hands(ended))
    unaware = tuple(
        seat
        for seat, one in enumerate(result.players)
        if one.uid in excused and result.outcome(seat) != "won"
    )
    if not isinstance(ended, Versus):
        result = replace(result, bystanders=unaware)
    elif unaware and result.reason not in CALLED_OFF:
        result = replace(result, winner=None, reason="abandoned", rateable=False, absent=unaware)
    ratings = results.finish(tx, result) if is_kept(result) else None
    kind.note_result(tx, result)
    origins.report(kind.hall, tx, ended.origin, result)
    settled = replace(ended, origin=None)
    if isinstance(ended, Versus) and (match := ended.match) and match.outcome:
        outcome = replace(
            match.outcome, winner=result.winner, reason=result.reason, ratings=ratings, absent=result.absent
        )
        record = match.record if is_kept(result) else ""
        settled = replace(settled, match=replace(match, pot=0, outcome=outcome, record=record))
    return settled, result


def is_kept(result: Result) -> bool:
    return bool(result.pot or result.moves)


def result_of(place: Versus, now: Now, rated_from: int) -> Result:
    """A game of fewer moves than `rated_from` says nothing about its players."""
    match = place.match
    assert match
    assert match.outcome
    return Result(
        id=match.record,
        game=place.game_name,
        pot_name=place.pot_name,
        at=now.at,
        players=place.contestants,
        winner=match.outcome.winner,
        reason=match.outcome.reason,
        pot=match.pot,
        moves=match.length,
        rateable=match.length >= rated_from and match.outcome.reason not in CALLED_OFF,
        casual=not place.is_rated,
    )
