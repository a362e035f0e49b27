"""Every change to a place passes through `save`, which also moves the coins and keeps the results."""

from msgspec.structs import replace

from game.hall import chat, codes, stakes
from game.hall.upkeep import lost_pots
from game.matches import origins, settlement, telling
from game.matches.kind import MatchKind
from game.matches.rules import consent, seating
from game.matches.rules.state import Id, P, Place
from game.matches.rules.versus import Versus
from game.store import Damaged, Transaction


def save(kind: MatchKind[P], tx: Transaction, before: P | None, after: P, by: str | None = None) -> P:
    """Takes the stakes of a game that has begun, and settles one that has ended, however it did.

    `by` is the player whose request made the change.
    """
    now, result = kind.now(), None
    if by and after.is_under_way and not (before and before.is_under_way and by in before.engaged):
        kind.index.check_space(tx, by)
    if before and _seated(before) - _seated(after):
        # It was to the opponents of that moment, unless it is given by the request that leaves one out.
        after = consent.clear(after, but=after.seat_of(by) if by in _seated(before) else None)
    if after.is_running and not (before and before.is_running and before.game_id == after.game_id):
        after = replace(seating.at_new_game(after), occasion=after.origin and after.origin.occasion)
        if isinstance(after, Versus) and after.pot:
            stakes.collect(tx, after.pot_name, [player.uid for player in after.players], after.stake, now.at)
    after = kind.book(tx, before, seating.seen_by(after, by))
    if before and before.is_running and not after.is_running and after.game_id:
        after, result = settlement.settle(kind, tx, before, after, by)
    if before:
        telling.tell_absentees(kind, tx, before, after, result, by)
    kind.index.follow(tx, after.id, before.engaged if before else (), after.engaged)
    after = replace(after, version=after.version + 1, changed=now.uptime)
    if after.is_spent:
        _discard(kind, tx, after)
    else:
        tx.put(kind.shelf.document(after.id), after)
    return after


def remove(kind: MatchKind[P], tx: Transaction, place: P, reason: str = "abandoned") -> None:
    """The stakes of its game go back."""
    if place.is_running:
        place = save(kind, tx, place, kind.end(place, None, reason, kind.now()))
    if not place.is_spent:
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


def _seated(place: Place) -> set[str]:
    return {player.uid for player in place.players}


def _discard(kind: MatchKind[P], tx: Transaction, place: P) -> None:
    if place.origin:
        origins.report(kind.hall, tx, place.origin, origins.called_off(kind.hall, place.game_name, ()))
    kind.discard(tx, place)
    kind.index.follow(tx, place.id, place.engaged, ())
    tx.delete(kind.shelf.document(place.id))
    chat.remove(tx, kind.shelf.channel(place.id))
    if place.invitation:
        codes.release(tx, place.invitation)
