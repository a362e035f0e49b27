"""The best solitaire strategy at a party: for hints, computer players and those whose time has run out."""

from typing import NamedTuple

from game.boards.kniffel.game import Game
from game.boards.kniffel.strategy import advise, rough_advice
from game.hall.hall import Hall
from game.kniffel import rules, solitaire
from game.kniffel.state import Party

TURN_SECONDS = 120
COMPUTER_SECONDS = 1.2
"""Between its moves, so that people can follow them."""


class Hint(NamedTuple):
    hold: tuple[int, ...] | None
    field: str | None
    expected: float | None
    """None while a rule of thumb stands in for the strategy's table."""


def due_at(party: Party) -> float:
    """When the player to move is moved for, by the hall's uptime."""
    return party.since + (TURN_SECONDS if party.turn in party.people else COMPUTER_SECONDS)


def hint(hall: Hall, party: Party, game: Game) -> Hint:
    if game.dice is None:
        return Hint((), None, None)
    card, values = game.cards[game.turn], solitaire.values(hall, party.complete)
    if values is None:
        rough = rough_advice(card, game.dice, game.rolls_left)
        return Hint(rough.hold, rough.field, None)
    best = advise(values, card, game.dice, game.rolls_left)
    return Hint(best.hold, best.field, best.expected)


def one_move(hall: Hall, party: Party, time: float) -> Party:
    """It goes through the rules like anyone's."""
    game = party.running
    assert game
    hold, field, _ = hint(hall, party, game)
    if field is None:
        return rules.roll(party, game.turn, hold or (), hall.rng, time)
    return rules.save(party, game.turn, field, time)


def whole_turn(hall: Hall, party: Party, time: float) -> Party:
    while True:
        party = rules.marked_idle(one_move(hall, party, time))
        if party.events[-1].type == "saved":
            return party
