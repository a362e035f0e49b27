"""Every change to a place passes through `save`, which also moves the coins and keeps the results."""

from msgspec.structs import replace

from game.hall import chat, codes, results, stakes
from game.hall.results import Result
from game.hall.upkeep import lost_pots
from game.matches import origins
from game.matches.kind import MatchKind
from game.matches.rules.state import Id, Now, P
from game.matches.rules.versus import Versus
from game.store import Damaged, Transaction

CALLED_OFF = ("abandoned", "table_closed")


def save(kind: MatchKind[P], tx: Transaction, before: P | None, after: P) -> P:
    """Takes the stakes of a game that has begun, and settles one that has ended, however it did."""
    now, was_running = kind.now(), before is not None and before.is_running
    after = kind.book(tx, before, after)
    if was_running and not after.is_running and after.game_id:
        after = _settle(kind, tx, after, now)
    elif after.is_running and not was_running and isinstance(after, Versus) and after.pot:
        stakes.collect(tx, after.pot_name, [player.uid for player in after.players], after.stake, now.at)
    after = replace(after, version=after.version + 1, changed=now.at)
    if after.is_spent:
        _discard(kind, tx, after)
    else:
        tx.put(kind.shelf.document(after.id), after)
    return after


def remove(kind: MatchKind[P], tx: Transaction, place: P, reason: str = "abandoned") -> None:
    """The stakes of its game go back."""
    if place.is_running and isinstance(place, Versus):
        place = save(kind, tx, place, kind.end(place, None, reason, kind.now()))
    _discard(kind, tx, place)


def close(kind: MatchKind[P], tx: Transaction, place_id: Id, reason: str = "abandoned") -> None:
    """Removes even a damaged place. Its stakes then go back as the ledgers tell them."""
    try:
        place = kind.load(tx, place_id)
    except Damaged:
        prefixes = tuple(f"{title}-{place_id}-" for title in kind.hall.titles())
        lost_pots.refund(tx, lost_pots.find(kind.hall.store, prefixes), kind.hall.clock())
        tx.delete(kind.shelf.document(place_id))
        chat.remove(tx, kind.shelf.channel(place_id))
    else:
        remove(kind, tx, place, reason)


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


def _settle(kind: MatchKind[P], tx: Transaction, place: P, now: Now) -> P:
    result = kind.result(place, now)
    is_kept = bool(result.pot or result.moves)
    ratings = results.finish(tx, result) if is_kept else None
    origins.report(kind.hall, tx, place.origin, result)
    settled = replace(place, origin=None)
    if isinstance(place, Versus) and (match := place.match) and match.outcome:
        outcome, record = replace(match.outcome, ratings=ratings), match.record if is_kept else ""
        return replace(settled, match=replace(match, pot=0, outcome=outcome, record=record))
    return settled


def _discard(kind: MatchKind[P], tx: Transaction, place: P) -> None:
    kind.discard(tx, place)
    tx.delete(kind.shelf.document(place.id))
    chat.remove(tx, kind.shelf.channel(place.id))
    if place.invitation:
        codes.release(tx, place.invitation)
