"""The computer at carom. Geometry says little there, so it tries many strokes and keeps one that forgives."""

import numpy as np
from msgspec.structs import replace

from game.pool.computer.feel import Pause
from game.pool.computer.levels import Level
from game.pool.computer.search import AIM_SLIPS, POWER_SLIPS, erring
from game.pool.rules import disciplines
from game.pool.rules.club.cue import SQUIRT
from game.pool.rules.club.simulation import Simulation
from game.pool.rules.disciplines.carom import RED, is_point
from game.pool.rules.physics.batch import Strokes
from game.pool.rules.physics.batch.arrays import Reals, as_points
from game.pool.rules.shot import CUSHION
from game.pool.rules.state import Match

_MOST_EVENTS = 40
_POWERS = {3: (0.5, 0.7), 1: (0.38, 0.62), 0: (0.3, 0.55)}
_RAIL_FIRST = 0.12
"""The share of strokes that go in any direction."""


def best(match: Match, level: Level, rng: np.random.Generator, pause: Pause) -> Strokes:
    ideas = random_strokes(match, level.carom_ideas, rng)
    ranked = np.argsort(-(worth := worths(match, ideas, pause)), kind="stable")
    points = ideas.take(ranked[: max(1, min(level.shortlist, int((worth == 1).sum())))])
    if not level.shortlist:
        return points
    points = points.take(np.argsort(-_forgiveness(match, level, points, pause), kind="stable")[:3])
    if level.looks_ahead:  # A stroke that was found by chance is seldom in the middle of those that score.
        around = points.take(np.arange(len(points.cue)).repeat(8))
        aim, power = rng.normal(0, 2, (2, len(around.cue)))
        points = Strokes.join([points, erring(around, level, aim, power)])
        return points.take(np.argsort(-_forgiveness(match, level, points, pause), kind="stable")[:1])
    return points.take(np.arange(1))


def random_strokes(match: Match, count: int, rng: np.random.Generator) -> Strokes:
    discipline, layout = disciplines.of(match.terms), as_points(match.balls)
    cue = layout[discipline.cue_ball(match)]
    line = layout[rng.choice(discipline.targets(match, match.turn), count)] - cue
    aside = rng.uniform(-0.97, 0.97, count) * match.terms.gear.table.diameter
    angle = np.angle(line) + np.arcsin(aside / np.abs(line))
    angle = np.where(rng.random(count) < _RAIL_FIRST, rng.uniform(-np.pi, np.pi, count), angle)
    side, top = rng.uniform(-0.85, 0.85, count), rng.uniform(-0.4, 0.5, count)
    squirt = np.arctan(SQUIRT * side)
    return Strokes.of(cue, angle + squirt, rng.uniform(*_POWERS[match.terms.cushions], count), side, top)


def _forgiveness(match: Match, level: Level, strokes: Strokes, pause: Pause) -> Reals:
    """What each is worth on average with the level's errors."""
    count = len(strokes.cue)
    repeated = strokes.take(np.arange(count).repeat(len(AIM_SLIPS)))
    slipped = erring(repeated, level, np.tile(AIM_SLIPS, count), np.tile(POWER_SLIPS, count))
    average: Reals = worths(match, slipped, pause).reshape(count, -1).mean(1)
    return average


def worths(match: Match, strokes: Strokes, pause: Pause, elevation: float = 0.0) -> Reals:
    """1 for a point, and a little for a stroke that at least looks like a try."""
    cue, found = disciplines.of(match.terms).cue_ball(match), []
    for index in range(len(strokes.cue)):
        pause()
        shot = Simulation(match.balls, replace(strokes.stroke(index), cue=cue, elevation=elevation), "carom")
        met = shot.contacts
        while shot.events < _MOST_EVENTS and shot.advance() and not (RED in met and 1 - cue in met):
            pass
        is_try = bool(met) and met[0] != CUSHION and (met[0] == RED or not match.is_break)
        scores = is_point(met, match.terms.cushions) and (is_try or not match.is_break)
        found.append(1.0 if scores else 0.01 * is_try)
    return np.array(found)
