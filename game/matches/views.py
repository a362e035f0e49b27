"""The parts of a status that are the same in every game."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

from game.matches.rules.state import Place


class Viewer(NamedTuple):
    uid: str | None = None
    balance: int | None = None
    has_code: bool = False
    translate: Callable[[str], str] = str


class Company(NamedTuple):
    spectators: int
    chat: int
    """The newest message's number."""


class ChatLine(Struct):
    """A message as anyone may see it: without its author's uid."""

    number: int
    at: float
    login: str
    seat: int | None
    """Where its author sits now. Guests' names may repeat."""
    text: str | None
    phrase: str | None


class OutcomeView(Struct):
    winner: int | None
    """A seat, or None when the stakes went back."""
    reason: str
    """At a pool table it is one of those of `pool.GameEnd`. A game that ends before its loser has made any
    request at it is `abandoned`, and the stakes go back.
    """
    prize: int
    record: str
    """The id of the finished game. One with neither a stake nor a move is not kept, and this is empty."""
    ratings: tuple[int, ...] | None
    """The change by seat, or None for an unrated game."""
    absent: tuple[int, ...]
    """The seats for whose sake it was called off."""


class InviteView(Struct):
    """A six-digit code, and the paths of its link and its QR code."""

    code: str
    link: str
    qr: str


def invite_view(code: str) -> InviteView:
    return InviteView(code, f"/join/{code}", f"/join/{code}/qr.svg")


class OccasionView(Struct):
    """The tournament that a game is part of."""

    name: str
    page: str
    decided: bool
    """The tournament has the result."""


def occasion_view(place: Place) -> OccasionView | None:
    occasion = place.occasion
    return OccasionView(occasion.name, occasion.page, place.has_served) if occasion else None
