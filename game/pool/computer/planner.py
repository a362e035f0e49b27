"""Chooses the computer's shot."""

import random
from collections.abc import Callable

import numpy as np
from msgspec import Struct

from game.pool.computer import carom, search
from game.pool.computer.club_feel import ClubFeel
from game.pool.computer.feel import ClassicFeel, Feel
from game.pool.computer.goal import Goal
from game.pool.computer.ideas import Ideas
from game.pool.computer.levels import LEVELS, Level
from game.pool.computer.sight import Sight
from game.pool.rules import disciplines, placement
from game.pool.rules.physics.batch import Strokes
from game.pool.rules.physics.batch.arrays import as_points
from game.pool.rules.shot import CUE_BALL, Point, Stroke
from game.pool.rules.state import Match, Terms

_WORST_SLIP = 2.5  # Standard deviations.
_WORTH_TAKING = 0.3
_BREAK_SPREAD = 60  # Pixels to either side of the head spot.


class Plan(Struct, frozen=True, kw_only=True):
    spot: Point | None
    """Where to place the cue ball first."""
    stroke: Stroke
    """With the aiming error already in it."""
    pocket: int | None
    """The call, where the rules ask for one."""


def plan(match: Match, level: int, rng: random.Random, pause: Callable[[], None] = lambda: None) -> Plan:
    """A legal shot for the player whose turn it is, at level 1, 2 or 3.

    The same match and seed give the same plan, on one kind of processor and one version of numpy.
    `pause` is called every few milliseconds of work.
    """
    skill, generator = LEVELS[level], np.random.default_rng(rng.getrandbits(64))
    meant, pocket = intend(match, skill, rng, generator, pause)
    aim, power = generator.normal(size=2).clip(-_WORST_SLIP, _WORST_SLIP)
    cue = meant.cue.item()
    spot = cue.real, cue.imag
    stroke = search.erring(meant, skill, aim, power).stroke(0)
    return Plan(
        spot=spot if match.ball_in_hand and spot != match.balls[CUE_BALL] else None,
        stroke=stroke,
        pocket=pocket,
    )


def intend(
    match: Match, skill: Level, rng: random.Random, generator: np.random.Generator, pause: Callable[[], None]
) -> tuple[Strokes, int | None]:
    """The stroke before any error, and its call."""
    if match.terms.discipline == "carom":
        return carom.best(match, skill, generator, pause), None
    if match.is_break:
        return break_off(match, skill, rng), 0 if disciplines.of(match.terms).must_call(match) else None
    feel = _feel(match.terms)
    return search.best(match, skill, feel, Ideas(match, skill, feel, generator, pause).gather(), pause)


def has_a_pot(match: Match) -> bool:
    """Whether the position after a push out is worth taking."""
    layout = as_points(match.balls)
    sight = Sight(layout[None], Goal.of(match, match.turn), _feel(match.terms))
    return bool(sight.chance(layout[[CUE_BALL]], LEVELS[2].aim_error).max() > _WORTH_TAKING)


def _feel(terms: Terms) -> Feel:
    return ClassicFeel(terms.diameter) if terms.equipment == "classic" else ClubFeel(terms.equipment)


def break_off(match: Match, level: Level, rng: random.Random) -> Strokes:
    """Full on the apex. A break is too chaotic for any search to survive an error."""
    table = match.terms.gear.table
    spot = table.head_spot[0], table.head_spot[1] + rng.uniform(-_BREAK_SPREAD, _BREAK_SPREAD) * table.unit
    if not match.ball_in_hand or placement.problem(match.balls, spot, table, behind_line=True):
        spot = match.balls[CUE_BALL] or spot
    cue = complex(*spot)
    return Strokes.of(cue, float(np.angle(complex(*table.foot_spot) - cue)), level.break_power)
