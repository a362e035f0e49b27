"""Finds the shot that does best with an unsteady hand: many ideas, then ever fewer with ever more errors."""

import random
from typing import NamedTuple

import numpy as np

from game.pool.coach.analysis.hand import HAND, shaken, slips
from game.pool.coach.analysis.trial import Calls, Measure, Trial
from game.pool.computer import carom
from game.pool.computer.ideas import Idea, Ideas
from game.pool.computer.planner import break_off
from game.pool.computer.search import erring
from game.pool.computer.worth import MISS
from game.pool.rules.physics.batch import Strokes
from game.pool.rules.physics.batch.arrays import Indices, Reals

_SHORTLIST, _SAFETIES, _FINALISTS = 20, 6, 5
_HEAT_SLIPS, _FINAL_SLIPS = 7, 16
_CAROM_IDEAS = 600
_SURENESS = 0.2
"""Added for scoring at all: a learner is better served by a sure pot than by a fine position."""
_AS_SHOWN, _MEANT_TO_SCORE = 0.5, 0.25
"""Taken off a stroke with a higher chance than this that misses as it is shown, without any error."""
_PLAINNESS = 0.03
"""Taken off for full spin and for full power, so that the plainer of two equal strokes wins."""


class Found(NamedTuple):
    stroke: Strokes
    call: int | None
    scores: bool
    """If it is played as it is meant."""
    measure: Measure
    best_chance: float
    """Of scoring, even where a safety is the better shot."""


class _Round(NamedTuple):
    strokes: Strokes
    calls: Calls
    merit: Reals
    scored: Reals
    """By stroke and slip, the first being none."""


def best(trial: Trial, played: Strokes | None = None) -> Found:
    """`played` competes too, as it may lack no more than a truer aim."""
    position = trial.position
    if position.is_rack:
        stroke = break_off(position.match, HAND, random.Random(0))
        measure = trial.measure(stroke, None)
        return Found(stroke, None, True, measure, measure.scores)

    heat = _contest(trial, *_shortlist(trial, played), _HEAT_SLIPS)
    ahead = _top(heat.merit, _FINALISTS)
    finalists = Strokes.join([heat.strokes.take(ahead), _centred(heat, ahead)])
    final = _contest(trial, finalists, [heat.calls[one] for one in ahead] * 2, _FINAL_SLIPS)
    chances, scores = final.scored[:, 1:].mean(1), final.scored[:, 0]
    [winner] = chosen = _top(final.merit - _AS_SHOWN * (1 - scores) * (chances > _MEANT_TO_SCORE), 1)
    stroke, call = final.strokes.take(chosen), final.calls[winner]
    measure = trial.measure(stroke, call)
    return Found(
        stroke, call, bool(scores[winner]), measure, measure.scores if scores[winner] else chances.max()
    )


def _shortlist(trial: Trial, played: Strokes | None) -> tuple[Strokes, Calls]:
    strokes, chance = _ideas(trial)
    if played is not None:
        strokes, chance = Strokes.join([strokes, played]), np.append(chance, 1)
    tried = trial.play(strokes)
    hoped = np.where(tried.scored, MISS + chance * (tried.worth - MISS), tried.worth)
    ranked = _top(hoped, len(hoped))
    scoring, others = ranked[tried.scored[ranked]][:_SHORTLIST], ranked[~tried.scored[ranked]]
    wants_safeties = trial.position.has_opponent and not trial.position.is_carom
    kept = np.append(scoring, others[: _SAFETIES if wants_safeties or not len(scoring) else 0])
    return strokes.take(kept), [tried.calls[one] for one in kept.tolist()]


def _ideas(trial: Trial) -> Idea:
    position, rng = trial.position, np.random.default_rng(0)
    if position.is_carom:
        return Idea(carom.random_strokes(position.match, _CAROM_IDEAS, rng), np.ones(_CAROM_IDEAS))
    return Ideas(position.match, HAND, trial.feel, rng, trial.pause, position.goal).gather()


def _contest(trial: Trial, strokes: Strokes, calls: Calls, count: int) -> _Round:
    tried = trial.play(shaken(strokes, count), [call for call in calls for _ in range(count + 1)])
    scored = tried.scored.reshape(-1, count + 1).astype(float)
    merit = tried.worth.reshape(-1, count + 1).mean(1) + _SURENESS * scored.mean(1)
    effort = np.hypot(strokes.spin_x, strokes.spin_y) + strokes.power
    return _Round(strokes, calls, merit - _PLAINNESS * effort, scored)


def _centred(heat: _Round, which: Indices) -> Strokes:
    """Each moved to the middle of those of its slips that scored."""
    scored = heat.scored[which]
    aim, power = (scored[:, 1:] @ errors / np.maximum(1, scored.sum(1)) for errors in slips(_HEAT_SLIPS))
    return erring(heat.strokes.take(which), HAND, aim, power)


def _top(merit: Reals, count: int) -> Indices:
    return np.argsort(-merit, kind="stable")[:count]
