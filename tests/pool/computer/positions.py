"""Games in chosen positions, and the computer's shots from them, through the real rules."""

import random

from msgspec.structs import replace

from game.hall.player import Player
from game.pool.computer import plan
from game.pool.rules import match as rules
from game.pool.rules.state import Terms

PLAYERS = Player("a", "A"), Player("b", "B")


def new_game(rule_set="classic", diameter=28, seed=0):
    terms = Terms(name="Test", rules=rule_set, diameter=diameter)
    return replace(rules.begin(terms, PLAYERS, None, random.Random(seed), 0), turn=0)


def position(balls, rule_set="classic", *, diameter=28, in_hand=False, last_pocket=0, open_table=False):
    """Seat 0 is to shoot, on solids. Every missing ball went into `last_pocket`."""
    return replace(
        new_game(rule_set, diameter),
        balls=balls,
        pocketed=tuple((ball, last_pocket) for ball in range(1, 16) if not balls[ball]),
        groups=None if open_table else ("solids", "stripes"),
        ball_in_hand=in_hand,
        shots=5,
        turns=3,
    )


def carry_out(match, chosen):
    """Raises a Refusal if the plan is not legal."""
    if chosen.spot:
        match = rules.place_cue(match, match.turn, chosen.spot)
    return rules.conclude(rules.shoot(match, match.turn, match.next_shot, chosen.stroke, 0, chosen.pocket), 0)


def shots(match, level, count=5):
    """The match after the computer's shot, for several seeds."""
    return [carry_out(match, plan(match, level, random.Random(seed))) for seed in range(count)]
