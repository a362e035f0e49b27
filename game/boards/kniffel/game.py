"""A game of Kniffel and its moves. Chance is an argument."""

import random
from collections.abc import Collection
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.boards.kniffel.scoring import FIELDS, UPPER, Card, empty_card, score, total
from game.wording import Wording

DICE = 5
ROLLS = 3

Dice = Annotated[tuple[Annotated[int, Meta(ge=1, le=6)], ...], Meta(min_length=DICE, max_length=DICE)]


class Illegal(Exception):
    """A move that the rules forbid. Its one argument is a code that says why."""


class Game(Struct, frozen=True, kw_only=True):
    cards: tuple[Card, ...]
    turn: int
    ply: int = 0
    """Grows whenever the player to move has a new choice before them."""
    dice: Dice | None = None
    held: tuple[int, ...] = ()
    rolls_left: Annotated[int, Meta(ge=0, le=ROLLS)] = ROLLS

    def __post_init__(self) -> None:
        if {len(card) for card in self.cards} not in ({len(UPPER)}, {len(FIELDS)}):
            raise ValueError(Wording("its cards are neither all full nor all half"))
        if not 0 <= self.turn < len(self.cards) or (self.dice is None) != (self.rolls_left == ROLLS):
            raise ValueError(Wording("its turn is impossible"))
        if None not in self.cards[self.turn] and not self.is_over:
            raise ValueError(Wording("the player to move has no free field"))

    @property
    def is_over(self) -> bool:
        return all(None not in card for card in self.cards)

    @property
    def leaders(self) -> tuple[int, ...]:
        totals = [total(card) for card in self.cards]
        return tuple(seat for seat, points in enumerate(totals) if points == max(totals))


def begin(players: int, complete: bool, rng: random.Random, ply: int = 0) -> Game:
    return Game(cards=(empty_card(complete),) * players, turn=rng.randrange(players), ply=ply)


def roll(game: Game, held: Collection[int], rng: random.Random) -> Game:
    """Before the first roll there is nothing to hold, so all five are rolled."""
    if not game.rolls_left:
        raise Illegal("no_rolls_left")
    if not all(0 <= index < DICE for index in held):
        raise Illegal("no_such_die")
    kept = {index: game.dice[index] for index in held} if game.dice else {}
    dice = tuple(kept.get(index) or rng.randint(1, 6) for index in range(DICE))
    return replace(
        game, dice=dice, held=tuple(sorted(kept)), rolls_left=game.rolls_left - 1, ply=game.ply + 1
    )


def save(game: Game, field: str) -> Game:
    if field not in FIELDS:
        raise Illegal("no_such_field")
    card, index = game.cards[game.turn], FIELDS.index(field)
    if index >= len(card):
        raise Illegal("upper_half_only")
    if card[index] is not None:
        raise Illegal("field_filled")
    if game.dice is None:
        raise Illegal("not_rolled")
    filled = (*card[:index], score(field, game.dice), *card[index + 1 :])
    cards = (*game.cards[: game.turn], filled, *game.cards[game.turn + 1 :])
    return _next_turn(cards, game.turn + 1, game.ply)


def without(game: Game, seat: int) -> Game:
    """Later seats move up. Someone else's turn goes on undisturbed. At least one player must remain."""
    cards = game.cards[:seat] + game.cards[seat + 1 :]
    if seat == game.turn:
        return _next_turn(cards, seat, game.ply)
    return replace(game, cards=cards, turn=game.turn - (seat < game.turn))


def _next_turn(cards: tuple[Card, ...], first: int, ply: int) -> Game:
    order = [(first + step) % len(cards) for step in range(len(cards))]
    return Game(
        cards=cards, turn=next((seat for seat in order if None in cards[seat]), order[0]), ply=ply + 1
    )
