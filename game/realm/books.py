"""The market: an index of the offers that realms hold, in one book for each pair of goods."""

import logging
from bisect import insort
from collections.abc import Callable
from fractions import Fraction
from itertools import permutations
from random import Random

from msgspec import Struct

from game.hall.refusal import Refusal
from game.realm import documents
from game.realm.rules.catalogue import RESOURCES, Resource
from game.realm.rules.state import Offer
from game.store import Damaged, Document, Store, Transaction

MAX_LISTINGS = 1000
PAGE_SIZE = 20

log = logging.getLogger(__name__)


class Listing(Struct, frozen=True):
    seller: str
    offer: Offer


class Book(Struct, frozen=True):
    listings: tuple[Listing, ...] = ()
    """The cheapest first, and the oldest among equals."""


BOOKS = {
    pair: Document(f"realm/market/{pair}.json", Book) for pair in map("-".join, permutations(RESOURCES, 2))
}


def new_id(give: Resource, want: Resource, rng: Random) -> str:
    """It leads to the book, and says nothing of the seller."""
    return f"{give}-{want}-{rng.getrandbits(64):016x}"


def seller_of(store: Store, tx: Transaction, offer_id: str) -> str | None:
    listings = _load(store, tx, _pair(offer_id)) if _pair(offer_id) in BOOKS else ()
    return next((listing.seller for listing in listings if listing.offer.id == offer_id), None)


def add(store: Store, tx: Transaction, seller: str, offer: Offer) -> None:
    listings = list(_load(store, tx, _pair(offer.id)))
    if len(listings) >= MAX_LISTINGS:
        raise Refusal("market_full", most=MAX_LISTINGS)
    insort(listings, Listing(seller, offer), key=_price)
    tx.put(BOOKS[_pair(offer.id)], Book(tuple(listings)))


def remove(store: Store, tx: Transaction, offer_id: str) -> None:
    _strike(store, tx, _pair(offer_id), lambda listing: listing.offer.id == offer_id)


def remove_seller(store: Store, tx: Transaction, uid: str) -> None:
    """For a realm that cannot say what it offers."""
    for pair in BOOKS:
        _strike(store, tx, pair, lambda listing: listing.seller == uid)


def browse(store: Store, give: Resource | None, want: Resource | None) -> list[Offer]:
    return [
        listing.offer
        for given, wanted in permutations(RESOURCES, 2)
        if give in (None, given) and want in (None, wanted)
        for listing in _look(store, f"{given}-{wanted}")
    ]


def _look(store: Store, pair: str) -> tuple[Listing, ...]:
    """Takes no lock, unless the book has to be rebuilt."""
    try:
        return (store.get(BOOKS[pair]) or Book()).listings
    except Damaged:
        return store.transact(lambda tx: _load(store, tx, pair))


def _load(store: Store, tx: Transaction, pair: str) -> tuple[Listing, ...]:
    """A book says nothing that the realms do not, so a damaged one is made again from them.

    That needs no lock on them: whoever changes an offer meanwhile writes this book, and so conflicts.
    """
    try:
        return (tx.get(BOOKS[pair]) or Book()).listings
    except Damaged as error:
        log.error("%s; rebuilding it", error)
    held = (Listing(realm.uid, offer) for realm in documents.everywhere(store) for offer in realm.offers)
    listings = tuple(sorted((each for each in held if _pair(each.offer.id) == pair), key=_price))
    tx.put(BOOKS[pair], Book(listings))
    return listings


def _strike(store: Store, tx: Transaction, pair: str, goes: Callable[[Listing], bool]) -> None:
    listings = _load(store, tx, pair)
    if any(map(goes, listings)):
        tx.put(BOOKS[pair], Book(tuple(listing for listing in listings if not goes(listing))))


def _pair(offer_id: str) -> str:
    return offer_id.rpartition("-")[0]


def _price(listing: Listing) -> Fraction:
    return Fraction(listing.offer.want_amount, listing.offer.give_amount)
