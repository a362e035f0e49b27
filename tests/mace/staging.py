"""Matches set up for a test of the rules."""

import math

from game.mace.rules.arena import EYE
from game.mace.rules.match import ROUND_TICKS, begin, step
from game.mace.rules.state import Body, Input, Pace


def fight(first=(0, 0, 2), second=(0, 0, 0), **body):
    """A round under way. At yaw 0 the first looks at the second."""
    match = begin()
    one, two = match.fighters
    fighters = (one._replace(body=Body(first, **body)), two._replace(body=Body(second)))
    paces = (Pace(silent=False),) * 2
    return match._replace(
        fighters=fighters, trail=((first, second),), paces=paces, phase="fight", left=ROUND_TICKS
    )


def tick(match, other=None, **keys):
    """One tick with one input from each seat."""
    both = keys, other or {}
    return step(
        match,
        [[Input(ack + 1, **{"seen": match.tick, **k})] for ack, k in zip(match.acks, both, strict=True)],
    )


def ticks(match, count, other=None, **keys):
    played = []
    for _ in range(count):
        match = tick(match, other, **keys)
        played.append(match)
    return played


def aim(match):
    """The first fighter's look at the second's chest."""
    (x, y, z), (tx, ty, tz) = (fighter.body.pos for fighter in match.fighters)
    return {
        "yaw": math.atan2(x - tx, z - tz),
        "pitch": math.atan2(ty + 1.2 - y - EYE, math.hypot(tx - x, tz - z)),
    }


def healths(match):
    return [fighter.health for fighter in match.fighters]


def kinds(*matches):
    return [event.kind for match in matches for event in match.events]


def random_inputs(rng, count):
    """Keys held for a while, as a player holds them, with many charges thrown at the ground."""
    inputs = []
    while len(inputs) < count:
        keys = Input(
            x=rng.choice([-1, 0, 1, rng.uniform(-1, 1)]),
            z=rng.choice([-1, 1, 1, rng.uniform(-1, 1)]),
            yaw=rng.uniform(-7, 7),
            pitch=rng.choice([-1.5, rng.uniform(-1.5, 1.5)]),
            jump=rng.random() < 0.3,
            sprint=rng.random() < 0.6,
            attack=rng.random() < 0.3,
            wind=rng.random() < 0.25,
        )
        inputs += [keys] * rng.randint(1, 40)
    return [keys._replace(seq=seq) for seq, keys in enumerate(inputs[:count], 1)]
