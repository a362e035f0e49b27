"""The one thing most worth saying about a shot."""

from game.pool.coach.analysis import leaves, misses
from game.pool.coach.analysis.findings import Intent, Remark, Suggestion
from game.pool.coach.analysis.played import HARDER, Played
from game.pool.coach.analysis.trial import SAFE
from game.pool.rules.disciplines.nine_ball import NINE_BALL
from game.pool.rules.shot import CUE_BALL, EIGHT_BALL

_LUCKY_POINT, _LUCKY, _LIKELY, _WELL_PLACED = 0.1, 0.2, 0.6, 0.75
_WINNERS = {"eight_potted": EIGHT_BALL, "nine_potted": NINE_BALL}

Explanation = tuple[Remark, Remark | None]
"""The second is for the case that the first is wrong about what the shot left."""


def explain(played: Played, intent: Intent, chance: float, better: Suggestion | None) -> Explanation:
    if played.position.is_carom:
        return _carom(played, chance), None
    if ending := played.verdict.ending:
        return Remark("won", _WINNERS[ending]) if ending in _WINNERS else Remark(ending), None
    if played.shot.foul:
        return _foul(played), None
    if intent == "push_out":
        return Remark("push_out"), None
    if intent == "break":
        count = len(played.result.pocketed)
        return Remark("break_potted", count=count) if count else Remark("break_dry"), None
    if played.scored:
        return _pot(played, chance)
    if intent == "safety" and played.safe:
        return _likely_pot("pot_was_on", better) or Remark("good_safety"), Remark("not_safe")
    return _miss(played, better), None


def _carom(played: Played, chance: float) -> Remark:
    if played.shot.foul:
        return Remark("red_first")
    if played.scored:
        return Remark("lucky_point") if chance < _LUCKY_POINT else Remark("point")
    return misses.of_point(played)


def _foul(played: Played) -> Remark:
    foul, first, targets = played.shot.foul, played.result.first_hit or 0, played.position.goal.targets
    if foul == "scratch":
        return _scratch(played, first)
    if foul == "no_contact" and played.course and not played.result.rails:
        trial = played.trial
        for harder in trial.feel.play(played.shot.start, played.with_power(HARDER), trial.pause).results:
            if harder.first_hit in targets and not harder.rails:
                return Remark("never_reached", harder.first_hit or 0)
    if foul in ("wrong_ball", "eight_first"):
        return Remark("wrong_for", first, targets[0]) if len(targets) == 1 else Remark("wrong_ball", first)
    return Remark(str(foul))


def _scratch(played: Played, first: int) -> Remark:
    pots = played.result.pocketed
    pocket = dict(pots)[CUE_BALL]
    if (first, pocket) in pots[: pots.index((CUE_BALL, pocket))]:
        return Remark("followed_in", first)
    return Remark("in_off", first) if first and not played.position.is_rack else Remark("scratch")


def _pot(played: Played, chance: float) -> Explanation:
    pots = [ball for ball, _ in played.result.pocketed]
    ball = next((ball for ball in pots if ball in played.position.goal.targets), pots[0])
    plain = Remark("lucky" if chance < _LUCKY else "hard_pot" if chance < _LIKELY else "potted", ball)
    if played.ready < SAFE:
        return leaves.of_position(played), plain
    if chance >= _LIKELY and played.ready >= _WELL_PLACED:
        return Remark("well_placed", ball), plain
    return plain, None


def _miss(played: Played, better: Suggestion | None) -> Remark:
    if played.result.pocketed:
        return Remark("their_ball", played.result.pocketed[0][0])
    if better and better.intent == "safety" and better.chance >= SAFE:
        return Remark("safety_was_better")
    found = misses.of_pot(played)
    return (found.code == "no_pot" and _likely_pot("overlooked", better)) or found


def _likely_pot(code: str, better: Suggestion | None) -> Remark | None:
    if better and better.intent == "pot" and better.chance >= _LIKELY:
        return Remark(code, better.ball or 0)
    return None
