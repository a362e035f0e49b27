"""What a game for two adds: a stake, offers of a draw, and one winner at most."""

from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.hall.player import Player
from game.hall.refusal import Refusal
from game.matches.rules.state import Place


class Outcome(Struct, frozen=True):
    winner: int | None
    reason: str
    ratings: tuple[int, ...] | None = None
    absent: tuple[int, ...] = ()
    """The seats for whose sake it was called off."""


class Contest(Struct, frozen=True, kw_only=True):
    """One game."""

    number: int
    """At its place, from 1."""
    record: str = ""
    """Its id among all the hall's games. Empty once it has ended with nothing to keep."""
    turn: int
    pot: int = 0
    draw_offer: int | None = None
    offered: tuple[int, ...] = ()
    """The seats that may not offer a draw again yet."""
    outcome: Outcome | None = None

    @property
    def length(self) -> int:
        """In moves or shots."""
        raise NotImplementedError


class Versus(Place, frozen=True, kw_only=True):
    match: Contest | None = None
    """Running or finished."""

    @property
    def stake(self) -> int:
        """Of the next game."""
        raise NotImplementedError

    @property
    def least_balance(self) -> int:
        return self.stake

    @property
    def is_rated(self) -> bool:
        return True

    @property
    def is_serious(self) -> bool:
        """Then it is for accounts."""
        return self.stake > 0

    @property
    def contestants(self) -> tuple[Player, ...]:
        """Those of the running or last game, by seat."""
        return self.players

    @property
    def game_id(self) -> str:
        return self.match.record if self.match else ""

    @property
    def turn(self) -> int | None:
        return self.match.turn if self.match and not self.match.outcome else None

    @property
    def pot(self) -> int:
        return self.match.pot if self.match else 0

    @property
    def pot_name(self) -> str:
        """What the ledgers call its game."""
        return f"{self.game_name}-{self.id}-{self.match.number if self.match else 0}"


V = TypeVar("V", bound=Versus)


def offer_draw(place: V, seat: int) -> V | None:
    """None where that accepts the opponent's offer."""
    match = _running(place)
    if len(place.people) < len(place.seats):
        raise Refusal("computer_plays_on")
    if match.draw_offer == 1 - seat:
        return None
    if seat in match.offered or match.draw_offer == seat:
        raise Refusal(place.spelling.repeated_offer)
    return replace(place, match=replace(match, draw_offer=seat, offered=(*match.offered, seat)))


def decline_draw(place: V, seat: int) -> V:
    match = _running(place)
    if match.draw_offer != 1 - seat:
        raise Refusal("no_draw_offer")
    return replace(place, match=replace(match, draw_offer=None))


def check_stake(place: Versus, shown: int | None) -> None:
    """Nobody agrees to another stake than they were shown."""
    if shown not in (None, place.stake):
        raise Refusal(place.spelling.other_stake, stake=place.stake)


def _running(place: Versus) -> Contest:
    if place.match is None or place.match.outcome:
        raise Refusal("not_playing")
    return place.match
