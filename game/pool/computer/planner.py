"""Chooses the computer's shot."""

import random
from collections.abc import Callable
from math import atan2, cos, sin

from msgspec import Struct

from game.pool.rules import referee
from game.pool.rules.geometry import HEAD_SPOT
from game.pool.rules.physics import simulate
from game.pool.rules.shot import EIGHT_BALL, Point, Stroke
from game.pool.rules.state import Match


class Plan(Struct, frozen=True, kw_only=True):
    spot: Point | None
    """Where to place the cue ball first."""
    stroke: Stroke
    """With the aiming error already in it."""
    pocket: int | None
    """The call, where the rules ask for one."""


def plan(match: Match, level: int, rng: random.Random, pause: Callable[[], None] = lambda: None) -> Plan:
    """A legal shot for the player whose turn it is, at level 1, 2 or 3."""
    x, y = match.balls[0] or HEAD_SPOT
    others = [ball for ball in match.balls[1:] if ball]
    tries = []
    for _ in range(20 * level):
        target = rng.choice(others)
        angle = atan2(target[1] - y, target[0] - x) + rng.gauss(0, 0.04)
        stroke = Stroke(dx=cos(angle), dy=sin(angle), power=0.7)
        result = simulate(match.balls, stroke, match.terms.diameter)
        pocket = dict(result.pocketed).get(EIGHT_BALL, 0) if referee.must_call(match) else None
        verdict = referee.judge(match, result, pocket)
        won = verdict.ending == "eight_potted"
        worth = won, not verdict.ending, not verdict.foul, verdict.keeps_turn
        tries.append((worth, Plan(spot=None, stroke=stroke, pocket=pocket)))
        pause()
    return max(tries, key=lambda tried: tried[0])[1]
