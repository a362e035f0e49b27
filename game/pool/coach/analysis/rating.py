"""Rates one shot of a finished game."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.pool.coach.analysis import causes, history, misses, search
from game.pool.coach.analysis.findings import Intent, Rating
from game.pool.coach.analysis.leaves import is_snookered
from game.pool.coach.analysis.played import Played
from game.pool.coach.analysis.position import Position
from game.pool.coach.analysis.suggestion import suggest
from game.pool.coach.analysis.trial import Measure, Trial
from game.pool.computer.feel import Pause
from game.pool.computer.worth import POT
from game.pool.rules.state import JudgedShot, Terms

_FINE = POT + 0.17
"""A shot that is worth this much, both as it went and on average, needs no search."""
_NO_WORSE, _BETTER, _CLEARLY_BETTER = 0.02, 0.12, 0.35
_MEANT_SAFE = 0.3


def rate(terms: Terms, shots: Sequence[JudgedShot], index: int, pause: Pause) -> Rating:
    shot, match = shots[index], history.before(terms, shots, index)
    position = Position(match)
    # The referee knows a push out by the shot that is rolling.
    as_played = Position(replace(match, shot=shot, rolling=True, shots=2)) if shot.push_out else position
    played = Played(as_played, shot, pause)
    measure = played.trial.measure(played.stroke, shot.pocket)
    intent = _intent(played, measure)
    chance, made = measure.chance(intent), played.safe if intent in ("safety", "push_out") else played.scored

    better, cost, outlook = None, 0.0, measure.scores
    if not (min(played.worth, measure.worth) >= _FINE or (position.is_rack and made)):
        trial = Trial(position, pause)
        found = search.best(trial, played.stroke)
        cost, outlook = max(0.0, found.measure.worth - played.worth), max(outlook, found.best_chance)
        if found.measure.worth >= measure.worth + _least_gain(played, made):
            better = suggest(trial, found)
    remark, otherwise = causes.explain(played, intent, chance, better)
    is_free = match.ball_in_hand or position.is_carom
    return Rating(
        intent=intent,
        chance=round(chance, 2),
        made=made,
        remark=remark,
        otherwise=otherwise,
        better=better,
        cost=round(cost, 2),
        outlook=round(float(outlook), 2),
        snookered=not is_free and is_snookered(match.balls, position.goal.targets, position.table.diameter),
        targets=position.goal.targets,
        ball_in_hand=match.ball_in_hand,
        behind_line=match.behind_line,
        is_break=match.is_break,
    )


def _least_gain(played: Played, made: bool) -> float:
    """For which another shot is worth showing. Between two fair breaks the difference is chance."""
    if (made and played.verdict.ending) or (played.position.is_rack and not played.shot.foul):
        return _CLEARLY_BETTER
    return _BETTER if made else _NO_WORSE


def _intent(played: Played, measure: Measure) -> Intent:
    """A legal shot that went for no pocket and tends to leave little is taken for a safety."""
    position, shot = played.position, played.shot
    if position.is_carom or position.is_rack or shot.push_out:
        return "point" if position.is_carom else "push_out" if shot.push_out else "break"
    if played.scored or shot.foul or played.verdict.ending or measure.scores >= _MEANT_SAFE:
        return "pot"
    leaves_little = played.safe or measure.is_safe >= _MEANT_SAFE
    return "safety" if leaves_little and not misses.tried_to_pot(played) else "pot"
