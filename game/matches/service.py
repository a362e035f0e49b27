"""Visiting a place and acting there. Each action is one transaction."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import inf

from msgspec.structs import replace

from game.hall import record_id
from game.hall.live.moment import Now
from game.hall.money import wallet
from game.hall.people import accounts
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.matches import attendance, saving
from game.matches.kind import MatchKind
from game.matches.rules import consent, seating, versus
from game.matches.rules.state import Id, P
from game.matches.rules.versus import V, Versus
from game.store import StoreError, Transaction
from game.store.pace import wait_briefly

KEPT_REQUESTS = 8

Action = Callable[[Transaction, P, Now], P]
Deed = Callable[[P, int, Now], P]
"""What someone does from their seat."""


def advance(kind: MatchKind[P], tx: Transaction, place: P, uid: str | None = None) -> P | None:
    """Applies the deadlines that are due, in their order. None if that has removed the place."""
    while (after := attendance.apply_next(kind, place, uid)) is not place:
        if after is None:
            saving.remove(kind, tx, place)
            return None
        place = saving.save(kind, tx, place, after)
        if place.is_spent:
            return None
    return place


def visit(kind: MatchKind[P], place_id: Id, uid: str | None = None, *, woken: bool = False) -> P:
    """Applies what is due, and only then counts the visitor as present. It locks only if something is due.

    A held poll that is `woken` was sent before the change, so it does not show that anyone has seen it.
    """
    return _visit(kind, place_id, uid, woken=woken)[0]


def _visit(kind: MatchKind[P], place_id: Id, uid: str | None, *, woken: bool = False) -> tuple[P, float]:
    """With an uptime before which nothing more falls due at that very place."""
    store = kind.hall.store
    place: P | None = kind.load(store, place_id)
    assert place
    here = attendance.take(kind, place, uid)
    due = attendance.next_deadline(kind, place, here).at
    if due <= here.now.uptime:
        place = store.transact(lambda tx: advance(kind, tx, kind.load(tx, place_id), uid))
    if place is None:
        raise Refusal(kind.shape.spelling.missing)
    attendance.beat(kind, place, uid)
    if not woken and seating.seen_by(place, uid) is not place:
        wait_briefly(partial(_note_seen, kind, place_id, uid))
    # Only the heartbeat of someone who was away can bring a deadline forward.
    return place, due if here.visitor is not None and here.is_present(here.visitor) else -inf


def act(kind: MatchKind[P], place_id: Id, uid: str, action: Action[P], key: str = "") -> P:
    """An action whose `key` the place remembers has been done, and is not done again."""

    def change(tx: Transaction) -> P:
        stored = kind.load(tx, place_id)
        before = stored if stored is visited and kind.now().uptime < due else advance(kind, tx, stored, uid)
        if before is None:
            raise Refusal(kind.shape.spelling.missing)
        after = before if key and f"{uid}/{key}" in before.requests else action(tx, before, kind.now())
        if after is before:
            return before
        requests = (*before.requests, f"{uid}/{key}")[-KEPT_REQUESTS:] if key else before.requests
        return saving.save(kind, tx, before, replace(after, requests=requests), uid)

    visited, due = _visit(kind, place_id, uid)
    return kind.hall.store.transact(change)


def do(kind: MatchKind[P], place_id: Id, uid: str, deed: Deed[P], key: str = "") -> P:
    return act(kind, place_id, uid, lambda _, place, now: deed(place, place.own_seat(uid), now), key)


def go_away(kind: MatchKind[P], place_id: Id, uid: str) -> None:
    """The player has left the page. That is no visit: a game that began just then stays unseen."""

    def withdraw(tx: Transaction) -> None:
        place = kind.load(tx, place_id)
        seat = place.seat_of(uid)
        if seat is not None and place.consent_of(seat) is not None:
            saving.save(kind, tx, place, place.with_consent(seat, None))

    place = kind.load(kind.hall.store, place_id)
    if (seat := place.seat_of(uid)) is not None:
        attendance.note_leaving(kind, place, uid)
        if place.consent_of(seat) is not None:
            kind.hall.store.transact(withdraw)


def rematch(kind: MatchKind[P], place_id: Id, uid: str, stake: int | None, key: str = "") -> P:
    def action(tx: Transaction, place: P, now: Now) -> P:
        place.own_seat(uid)
        if place.state != "finished":
            raise Refusal("not_finished")
        if isinstance(place, Versus):
            versus.check_stake(place, stake)
        here, patience = attendance.take(kind, place, uid), kind.policy(place).left_out
        for seat in reversed([seat for seat in place.people if here.silence(seat) > patience]):
            place = kind.vacate(place, seat, "walkover", now)
        return agree(kind, tx, place, uid, now)

    return act(kind, place_id, uid, action, key)


def offer_draw(kind: MatchKind[V], place: V, seat: int, now: Now) -> V:
    """Accepts instead, if the opponent's offer stands."""
    return versus.offer_draw(place, seat) or kind.end(place, None, place.spelling.agreed_draw, now)


def agree(kind: MatchKind[P], tx: Transaction, place: P, uid: str, now: Now) -> P:
    """Gives this player's consent, and begins the game if everyone has given theirs."""
    seat = place.own_seat(uid)
    admitted(tx, place, place.taken(seat).player, now)
    agreed = consent.give(place, seat, now.uptime)
    try:
        return begin(kind, tx, agreed, uid, now) if consent.is_unanimous(agreed) else agreed
    except Refusal:
        # Where the unwilling lose their seat, new consent is kept, or the caller would count as one of them.
        if agreed is place or kind.policy(place).unwilling == float("inf"):
            raise
        return agreed


def begin(kind: MatchKind[P], tx: Transaction, place: P, uid: str, now: Now) -> P:
    """At this player's request, who has been admitted. It uses up everyone's consent."""
    here, patience = attendance.take(kind, place, uid), kind.policy(place).opponent
    for seat in (seat for seat in place.people if seat != here.visitor):
        if here.silence(seat) > patience:
            raise Refusal("opponent_away")
        try:
            place = place.with_player(admitted(tx, place, place.taken(seat).player, now))
        except Refusal as refusal:
            gone = refusal.code == "login_required"
            raise Refusal("opponent_away" if gone else "opponent_cannot_pay") from refusal
    return kind.begin(consent.clear(place), record_id.new(kind.hall.rng), now)


def admitted(tx: Transaction, place: P, player: Player, now: Now) -> Player:
    """As they are now, if they may play the next game there."""
    if isinstance(place, Versus) and place.is_serious and player.kind != "account":
        raise Refusal("accounts_only")
    player = accounts.still_welcome(tx, player)
    needed = place.least_balance if isinstance(place, Versus) else 0
    if needed and wallet.balance(tx, player.uid, now.at) < needed:
        raise Refusal("balance_too_low", needed=needed)
    return player


def _note_seen(kind: MatchKind[P], place_id: Id, uid: str | None) -> None:
    """Nothing changes that a status shows, so the version stays. After a failure, the next visit tries."""
    with suppress(StoreError, Refusal):
        kind.hall.store.transact(
            lambda tx: tx.put(kind.shelf.document(place_id), seating.seen_by(kind.load(tx, place_id), uid))
        )
