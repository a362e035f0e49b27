"""The strokes that are worth trying: pots, banks, plain hits, and ways round the rails."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.pool.computer.goal import Goal
from game.pool.computer.levels import Level
from game.pool.computer.sight import Sight, full_range, is_clear, pocket_points
from game.pool.rules import placement
from game.pool.rules.physics.batch import Batch, Strokes
from game.pool.rules.physics.batch.arrays import Indices, Points, Reals, as_points, dot, unit
from game.pool.rules.physics.obstacles import obstacles
from game.pool.rules.physics.rebound import RESTITUTION
from game.pool.rules.shot import CUE_BALL
from game.pool.rules.state import Match

_SPOTS = 40
_SWEEP_ANGLES, _SWEEP_RAILS = 360, 3
_BANK_CHANCE, _FLUKE_CHANCE = 0.45, 0.25


class Idea(NamedTuple):
    strokes: Strokes
    chance: Reals
    """A guess at how often each, if it pots as aimed, also does so with the level's error."""


class Ideas:
    def __init__(
        self, match: Match, level: Level, rng: np.random.Generator, pause: Callable[[], None]
    ) -> None:
        self._match, self._level, self._rng, self._pause = match, level, rng, pause
        self._diameter = match.terms.diameter
        self._goal = Goal.of(match, match.turn)
        self._layout = as_points(match.balls)
        self._targets = self._layout[list(self._goal.targets)]
        self._sight = Sight(self._layout[None], self._goal, self._diameter)
        self._cues = self._spots() if match.ball_in_hand else self._layout[[CUE_BALL]]

    @np.errstate(divide="ignore", invalid="ignore")
    def gather(self) -> Idea:
        """At most the level's number and at least one. The surer the best pot, the more of them are pots."""
        chance = self._sight.chance(self._cues, self._level.aim_error)
        best, count = float(chance.max()), self._level.ideas
        pots = self._pots(chance, int(count * (0.3 + 0.6 * best**2)))
        count -= len(pots.chance)
        banks = self._banks(count // 3 if self._level.banks else 0)
        count -= len(banks.chance)
        self._pause()
        hits = self._hits(count)
        parts = pots, banks, hits if len(hits.chance) else self._kicks(count)
        return Idea(Strokes.join([p.strokes for p in parts]), np.concatenate([p.chance for p in parts]))

    def _spots(self) -> Points:
        """Legal places: most behind a pot, some near a target, and last where it lies."""
        rng, sight = self._rng, self._sight
        _, target, pocket = self._draw(sight.ease() ** 2, _SPOTS)
        back = sight.heading[0, target, pocket] * np.exp(1j * rng.normal(0, 0.35, len(target)))
        behind = sight.ghost[0, target, pocket] - back * self._diameter * rng.uniform(1, 5, len(target))
        near = _SPOTS // 4 if len(behind) else _SPOTS
        around = rng.choice(self._targets, near) + 3 * self._diameter * np.exp(2j * np.pi * rng.random(near))
        legal = [
            spot
            for spot in np.concatenate([behind, around]).tolist()
            if not placement.problem(
                self._match.balls, (spot.real, spot.imag), self._diameter, behind_line=False
            )
        ]
        return np.array([*legal, self._layout[CUE_BALL]])

    def _pots(self, chance: Reals, count: int) -> Idea:
        sight = self._sight
        cue, target, pocket = self._draw((chance * sight.sequel) ** 3, count)
        approach = sight.ghost[0, target, pocket] - self._cues[cue]
        cut = dot(unit(approach), sight.heading[0, target, pocket])
        least = np.abs(approach) + sight.distance[0, target, pocket] / cut
        return Idea(self._strokes(cue, np.angle(approach), 1.1 * least, 120), chance[cue, target, pocket])

    def _banks(self, count: int) -> Idea:
        """At each pocket's image in each rail, which lies further off as the rail takes speed."""
        cloth, mouths = obstacles(self._diameter), pocket_points(self._diameter)[:2].mean(0)
        if self._goal.pocket is not None:
            mouths = mouths[[self._goal.pocket]]
        beyond = [rail - mouths.real for rail in (cloth.left, cloth.right)]
        beyond += [1j * (rail - mouths.imag) for rail in (cloth.top, cloth.bottom)]
        to_rail = np.array(beyond)
        images = (mouths + to_rail * (1 + 1 / RESTITUTION))[np.abs(to_rail) > 4 * self._diameter]
        way = images - self._targets[:, None]
        approach = self._targets[:, None] - self._diameter * unit(way) - self._cues[:, None, None]
        cut = dot(unit(approach), unit(way))
        least = np.abs(approach) + np.abs(way) / cut
        on = (cut > 0.5) & (least < full_range(self._diameter))
        cue, *_ = drawn = self._draw(np.where(on, 1 / (np.abs(approach) + 100) / least**2, 0), 2 * count)
        clear = is_clear(self._cues[cue], approach[drawn], self._layout[1:], self._diameter)
        drawn = tuple(index[clear][:count] for index in drawn)
        strokes = self._strokes(drawn[0], np.angle(approach[drawn]), 1.1 * least[drawn], 200)
        return Idea(strokes, np.full(len(strokes.cue), _BANK_CHANCE))

    def _hits(self, count: int) -> Idea:
        """Straight at any part of a target that can be seen, from a touch to a smash."""
        rng, tries = self._rng, 4 * count + 100
        cue = rng.integers(len(self._cues), size=tries)
        line = rng.choice(self._targets, tries) - self._cues[cue]
        aside = rng.uniform(-0.9, 0.9, tries) * self._diameter
        angle = np.angle(line) + np.arcsin(aside / np.abs(line))
        length = np.sqrt(dot(line, line) - aside**2) - np.sqrt(self._diameter**2 - aside**2)
        way = np.maximum(length, 1e-3) * np.exp(1j * angle)
        clear = is_clear(self._cues[cue], way, self._layout[1:], self._diameter) & np.isfinite(way)
        kept = np.flatnonzero(clear)[:count]
        strokes = self._strokes(cue[kept], angle[kept], length[kept], 50 if self._level.looks_ahead else 300)
        return Idea(strokes, np.full(len(kept), _FLUKE_CHANCE))

    def _kicks(self, count: int) -> Idea:
        """Snookered: sweeps the circle for ways to a target, and prefers the middle of a wide one."""
        angles = (np.arange(_SWEEP_ANGLES) + self._rng.random()) * 2 * np.pi / _SWEEP_ANGLES
        sweep = Batch(self._match.balls, Strokes.of(self._cues[-1], angles, 1.0), self._diameter)
        for _ in range(_SWEEP_RAILS + 1):
            self._pause()
            sweep.advance()
        legal = np.isin(sweep.first_hit, self._goal.targets).astype(float)
        weight = legal * (1 + 3 * np.roll(legal, 1)) * (1 + 3 * np.roll(legal, -1))
        [drawn] = self._draw(weight if legal.any() else legal + 1, count)
        strokes = Strokes.of(self._cues[-1], angles[drawn], self._rng.uniform(0.3, 1, count))
        return Idea(strokes, np.full(count, _FLUKE_CHANCE))

    def _strokes(self, cue: Indices, angle: Reals, least: Reals, spare: float) -> Strokes:
        """With the power to roll `least` pixels and from `spare` to many more, and with any spin."""
        rng, count, reach = self._rng, len(cue), full_range(self._diameter)
        power = np.minimum(1, (least + spare * (1600 / spare) ** rng.random(count)) / reach)
        spin = rng.uniform(-1, 1, count) * self._level.spin * (rng.random(count) < 0.75)
        return Strokes.of(self._cues[cue], angle, power, spin_y=spin)

    def _draw(self, weights: Reals, count: int) -> tuple[Indices, ...]:
        """Random places in the array, as often as their weights say; none if it has no weight."""
        total = weights.sum()
        flat = self._rng.choice(weights.size, count, p=weights.ravel() / total) if total else np.arange(0)
        return np.unravel_index(flat, weights.shape)
