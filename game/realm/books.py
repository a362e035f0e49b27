"""The market: an index of the offers that realms hold, in one book for each pair of goods."""

from bisect import insort
from contextlib import suppress
from fractions import Fraction
from itertools import chain, islice, permutations
from random import Random
from typing import NamedTuple

from msgspec import Struct

from game.hall.refusal import Refusal
from game.realm.rules.catalogue import RESOURCES, Resource
from game.realm.rules.state import Offer
from game.store import Damaged, Document, Reader, Transaction

MAX_LISTINGS = 1000
PAGE_SIZE = 20


class Listing(Struct, frozen=True):
    seller: str
    offer: Offer


class Book(Struct, frozen=True):
    listings: tuple[Listing, ...] = ()
    """The cheapest first, and the oldest among equals."""


class Market(NamedTuple):
    offers: list[Offer]
    page: int
    pages: int
    total: int


BOOKS = {
    f"{give}-{want}": Document(f"realm/market/{give}-{want}.json", Book)
    for give, want in permutations(RESOURCES, 2)
}


def new_id(give: Resource, want: Resource, rng: Random) -> str:
    """It leads to the book, and says nothing of the seller."""
    return f"{give}-{want}-{rng.getrandbits(64):016x}"


def seller_of(reader: Reader, offer_id: str) -> str:
    document = BOOKS.get(_pair(offer_id))
    for listing in _listings(reader, document) if document else ():
        if listing.offer.id == offer_id:
            return listing.seller
    raise Refusal("offer_gone")


def add(tx: Transaction, seller: str, offer: Offer) -> None:
    document = BOOKS[_pair(offer.id)]
    listings = list(_listings(tx, document))
    if len(listings) >= MAX_LISTINGS:
        raise Refusal("market_full", most=MAX_LISTINGS)
    insort(listings, Listing(seller, offer), key=_price)
    tx.put(document, Book(tuple(listings)))


def remove(tx: Transaction, offer: Offer) -> None:
    """A damaged book holds no goods, so it keeps nobody from getting theirs back."""
    document = BOOKS[_pair(offer.id)]
    with suppress(Damaged):
        tx.put(document, Book(tuple(each for each in _listings(tx, document) if each.offer.id != offer.id)))


def remove_seller(tx: Transaction, uid: str) -> None:
    """For a realm that cannot say what it offers."""
    for document in BOOKS.values():
        with suppress(Damaged):
            for listing in _listings(tx, document):
                if listing.seller == uid:
                    remove(tx, listing.offer)


def browse(reader: Reader, give: Resource | None, want: Resource | None, page: int) -> Market:
    """The books are in order, so a page needs no sorting. One past the end becomes the last."""
    chosen = [
        _listings(reader, BOOKS[f"{given}-{wanted}"])
        for given, wanted in permutations(RESOURCES, 2)
        if give in (None, given) and want in (None, wanted)
    ]
    total = sum(map(len, chosen))
    pages = max(1, -(-total // PAGE_SIZE))
    page = min(max(1, page), pages)
    shown = islice(chain(*chosen), (page - 1) * PAGE_SIZE, page * PAGE_SIZE)
    return Market([listing.offer for listing in shown], page, pages, total)


def _listings(reader: Reader, document: Document[Book]) -> tuple[Listing, ...]:
    return (reader.get(document) or Book()).listings


def _pair(offer_id: str) -> str:
    return offer_id.rpartition("-")[0]


def _price(listing: Listing) -> Fraction:
    return Fraction(listing.offer.want_amount, listing.offer.give_amount)
