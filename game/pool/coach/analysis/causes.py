"""The one thing most worth saying about a shot."""

from game.pool.coach.analysis import leaves, misses
from game.pool.coach.analysis.findings import Intent, Remark, Suggestion
from game.pool.coach.analysis.played import HARDER, Played
from game.pool.coach.analysis.trial import SAFE
from game.pool.rules.disciplines.discipline import WINNING_STROKES
from game.pool.rules.shot import CUE_BALL, EIGHT_BALL

_LUCKY, _LIKELY, _WELL_PLACED = 0.2, 0.6, 0.75


def explain(played: Played, intent: Intent, chance: float, better: Suggestion | None) -> Remark:
    ending, foul = played.verdict.ending, played.shot.foul
    if played.position.is_carom:
        if foul:
            return Remark("red_first")
        return (
            Remark("lucky_point" if chance < _LUCKY / 2 else "point")
            if played.scored
            else misses.of_point(played)
        )
    if ending:
        return (
            Remark("won", EIGHT_BALL if ending == "eight_potted" else 9)
            if ending in WINNING_STROKES
            else Remark(ending)
        )
    if foul:
        return _foul(played)
    if intent in ("break", "push_out"):
        count = len(played.result.pocketed)
        return Remark(
            intent if intent == "push_out" else "break_potted" if count else "break_dry", count=count
        )
    if played.scored:
        return _pot(played, chance)
    return _safety(better) if intent == "safety" and played.safe else _miss(played, better)


def _foul(played: Played) -> Remark:
    foul, result, first = played.shot.foul, played.result, played.result.first_hit
    if foul == "scratch":
        dropped = dict(result.pocketed)
        ahead = [
            ball
            for ball, pocket in result.pocketed[: list(dropped).index(CUE_BALL)]
            if pocket == dropped[CUE_BALL]
        ]
        if first in ahead:
            return Remark("followed_in", first or 0)
        return Remark("in_off", first) if first and not played.position.is_rack else Remark("scratch")
    if foul == "no_contact" and played.course and not result.rails:
        harder = played.trial.feel.play(played.shot.start, played.with_power(HARDER), played.trial.pause)
        if (ball := harder.results[-1].first_hit) in played.position.goal.targets and not harder.results[
            -1
        ].rails:
            return Remark("never_reached", ball or 0)
    if foul in ("wrong_ball", "eight_first"):
        targets = played.position.goal.targets
        return (
            Remark("wrong_for", first or 0, targets[0])
            if len(targets) == 1
            else Remark("wrong_ball", first or 0)
        )
    return Remark(str(foul))


def _pot(played: Played, chance: float) -> Remark:
    pots, position = [ball for ball, _ in played.result.pocketed], played.position
    ball = next((ball for ball in pots if ball in position.goal.targets), pots[0])
    if played.ready < SAFE:
        return leaves.of_position(played)
    if chance < _LUCKY:
        return Remark("lucky", ball)
    if chance < _LIKELY:
        return Remark("hard_pot", ball)
    return Remark("well_placed" if played.ready >= _WELL_PLACED else "potted", ball)


def _safety(better: Suggestion | None) -> Remark:
    if better and better.intent == "pot" and better.chance >= _LIKELY:
        return Remark("pot_was_on", better.ball or 0)
    return Remark("good_safety")


def _miss(played: Played, better: Suggestion | None) -> Remark:
    if played.result.pocketed:
        return Remark("their_ball", played.result.pocketed[0][0])
    if better and better.intent == "safety" and better.chance >= SAFE:
        return Remark("safety_was_better")
    found = misses.of_pot(played)
    if found.code == "no_pot" and better and better.intent == "pot" and better.chance >= _LIKELY:
        return Remark("overlooked", better.ball or 0)
    return found
