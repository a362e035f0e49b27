"""The strokes that are worth trying: pots, banks, plain hits, and ways round the rails."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.pool.computer.feel import Feel
from game.pool.computer.goal import Goal
from game.pool.computer.levels import Level
from game.pool.computer.sight import Sight, is_clear, pocket_points
from game.pool.rules import placement
from game.pool.rules.physics.batch import Strokes
from game.pool.rules.physics.batch.arrays import Indices, Points, Reals, as_points, dot, unit
from game.pool.rules.physics.rebound import RESTITUTION
from game.pool.rules.shot import CUE_BALL
from game.pool.rules.state import Match

_SPOTS = 40
_BANK_CHANCE, _FLUKE_CHANCE = 0.45, 0.25


class Idea(NamedTuple):
    strokes: Strokes
    chance: Reals
    """A guess at how often each, if it pots as aimed, also does so with the level's error."""


class Ideas:
    def __init__(
        self,
        match: Match,
        level: Level,
        feel: Feel,
        rng: np.random.Generator,
        pause: Callable[[], None],
        goal: Goal | None = None,
    ) -> None:
        self._match, self._level, self._rng, self._pause = match, level, rng, pause
        self._feel, self._table, self._diameter = feel, feel.table, feel.table.diameter
        self._goal = goal or Goal.of(match, match.turn)
        self._layout = as_points(match.balls)
        self._targets = self._layout[list(self._goal.targets)]
        self._sight = Sight(self._layout[None], self._goal, feel)
        self._cues = self._spots() if match.ball_in_hand else self._layout[[CUE_BALL]]

    @np.errstate(divide="ignore", invalid="ignore")
    def gather(self) -> Idea:
        """At most the level's number and at least one. The surer the best pot, the more of them are pots."""
        chance = self._sight.chance(self._cues, self._level.aim_error)
        best, count = float(chance.max()), round(self._level.ideas * self._feel.thrift)
        pots = self._pots(chance, int(count * (0.3 + 0.6 * best**2)))
        count -= len(pots.chance)
        banks = self._banks(count // 3 if self._level.banks else 0)
        count -= len(banks.chance)
        self._pause()
        hits = self._hits(count)
        parts = pots, banks, hits if len(hits.chance) else self._kicks(count)
        return Idea(Strokes.join([p.strokes for p in parts]), np.concatenate([p.chance for p in parts]))

    def _spots(self) -> Points:
        """Legal places: most behind a pot, some near a target or on the line, and last where it lies."""
        rng, sight = self._rng, self._sight
        _, target, pocket = self._draw(sight.ease() ** 2, _SPOTS)
        back = sight.heading[0, target, pocket] * np.exp(1j * rng.normal(0, 0.35, len(target)))
        behind = sight.ghost[0, target, pocket] - back * self._diameter * rng.uniform(1, 5, len(target))
        near = _SPOTS // 4 if len(behind) else _SPOTS
        around = rng.choice(self._targets, near) + 3 * self._diameter * np.exp(2j * np.pi * rng.random(near))
        if self._match.behind_line:
            line, breadth = self._table.head_spot[0], self._table.bottom - self._table.top
            around = line + 1j * (self._table.top + breadth * rng.random(_SPOTS))
        legal = [
            spot
            for spot in np.concatenate([behind, around]).tolist()
            if not placement.problem(
                self._match.balls, (spot.real, spot.imag), self._table, behind_line=self._match.behind_line
            )
        ]
        return np.array([*legal, self._layout[CUE_BALL]])

    def _pots(self, chance: Reals, count: int) -> Idea:
        sight = self._sight
        cue, target, pocket = self._draw((chance * sight.sequel) ** 3, count)
        strokes = self._sending(
            cue, target, sight.heading[0, target, pocket], sight.distance[0, target, pocket], 120
        )
        return Idea(strokes, chance[cue, target, pocket])

    def _banks(self, count: int) -> Idea:
        """At each pocket's image in each rail, which lies further off as the rail takes speed."""
        table, radius, mouths = self._table, self._diameter / 2, pocket_points(self._table)[:2].mean(0)
        if self._goal.pocket is not None:
            mouths = mouths[[self._goal.pocket]]
        beyond = [rail - mouths.real for rail in (table.left + radius, table.right - radius)]
        beyond += [1j * (rail - mouths.imag) for rail in (table.top + radius, table.bottom - radius)]
        to_rail = np.array(beyond)
        images = (mouths + to_rail * (1 + 1 / RESTITUTION))[np.abs(to_rail) > 4 * self._diameter]
        way = images - self._targets[:, None]
        approach = self._targets[:, None] - self._diameter * unit(way) - self._cues[:, None, None]
        cut = dot(unit(approach), unit(way))
        least = np.abs(approach) + np.abs(way) / cut
        on = (cut > 0.5) & (least < self._feel.full_range)
        cue, *_ = drawn = self._draw(
            np.where(on, 1 / (np.abs(approach) + 100 * table.unit) / least**2, 0), 2 * count
        )
        clear = is_clear(self._cues[cue], approach[drawn], self._layout[1:], self._diameter)
        cue, target, image = (index[clear][:count] for index in drawn)
        strokes = self._sending(cue, target, unit(way[target, image]), np.abs(way[target, image]), 200)
        return Idea(strokes, np.full(len(strokes.cue), _BANK_CHANCE))

    def _hits(self, count: int) -> Idea:
        """Straight at any part of a target that can be seen, from a touch to a smash."""
        rng, tries = self._rng, 4 * count + 100
        cue = rng.integers(len(self._cues), size=tries)
        line = rng.choice(self._targets, tries) - self._cues[cue]
        aside = rng.uniform(-0.9, 0.9, tries) * self._diameter
        angle = np.angle(line) + np.arcsin(aside / np.abs(line))
        length = np.sqrt(dot(line, line) - aside**2) - np.sqrt(self._diameter**2 - aside**2)
        way = np.maximum(length, 1e-3 * self._table.unit) * np.exp(1j * angle)
        clear = is_clear(self._cues[cue], way, self._layout[1:], self._diameter) & np.isfinite(way)
        kept = np.flatnonzero(clear)[:count]
        spare = self._spare(50 if self._level.looks_ahead else 300, len(kept))
        power = self._feel.power(np.abs(way[kept]), np.zeros(len(kept)), np.ones(len(kept)), spare)
        strokes = self._spun(cue[kept], angle[kept], power)
        return Idea(strokes, np.full(len(kept), _FLUKE_CHANCE))

    def _kicks(self, count: int) -> Idea:
        """Snookered: sweeps the circle for ways to a target, and prefers the middle of a wide one."""
        strokes, first_hits = self._feel.sweep(self._match.balls, self._cues[-1], self._rng, self._pause)
        legal = np.isin(first_hits, self._goal.targets).astype(float)
        weight = legal * (1 + 3 * np.roll(legal, 1)) * (1 + 3 * np.roll(legal, -1))
        [drawn] = self._draw(weight if legal.any() else legal + 1, count)
        return Idea(strokes.take(drawn), np.full(count, _FLUKE_CHANCE))

    def _sending(self, cue: Indices, target: Indices, heading: Points, way: Reals, spare: float) -> Strokes:
        """Strokes that send each target at least so far on its heading."""
        approach = self._targets[target] - self._diameter * heading - self._cues[cue]
        cut = dot(unit(approach), heading)
        power = self._feel.power(1.1 * np.abs(approach), 1.1 * way, cut, self._spare(spare, len(cue)))
        strokes = self._spun(cue, np.angle(approach), power)
        return self._feel.corrected(strokes, self._targets[target], heading, self._pause)

    def _spare(self, least: float, count: int) -> Reals:
        return least * (1600 / least) ** self._rng.random(count)

    def _spun(self, cue: Indices, angle: Reals, power: Reals) -> Strokes:
        rng, count, most = self._rng, len(cue), self._level.spin
        top = rng.uniform(-1, 1, count) * most * (rng.random(count) < 0.75)
        side = self._feel.side and rng.uniform(-most, most, count) * self._feel.side * (
            rng.random(count) < 0.4
        )
        return Strokes.of(self._cues[cue], angle, power, spin_x=side, spin_y=top)

    def _draw(self, weights: Reals, count: int) -> tuple[Indices, ...]:
        """Random places in the array, as often as their weights say; none if it has no weight."""
        total = weights.sum()
        flat = self._rng.choice(weights.size, count, p=weights.ravel() / total) if total else np.arange(0)
        return np.unravel_index(flat, weights.shape)
