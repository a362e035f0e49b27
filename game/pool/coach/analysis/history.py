"""The game as it stood before a recorded shot.

A record has no time fouls, passes or new racks, so the game cannot be played through again. It is read off
the shot and the one before.
"""

import random
from collections.abc import Sequence

from game.hall.player import Player
from game.pool.coach.analysis.position import is_rack
from game.pool.rules import disciplines
from game.pool.rules.disciplines.eight_ball import group_of
from game.pool.rules.geometry import OPPOSITE_POCKET
from game.pool.rules.shot import CUE_BALL, Pot
from game.pool.rules.state import Groups, JudgedShot, Match, Score, Terms

NOBODY = Player("", ""), Player("", "")


def before(terms: Terms, shots: Sequence[JudgedShot], index: int) -> Match:
    shot, last = shots[index], shots[index - 1] if index else None
    is_break = _is_break(terms, shots, index)
    # A ball that is down before a record's first shot shows that the record begins in mid-game.
    groups = last.groups if last else shot.groups if None in shot.start else None
    was_moved = last is not None and last.result.balls[CUE_BALL] != shot.start[CUE_BALL]
    in_hand = disciplines.of(terms).has_ball_in_hand and (is_break or was_moved or bool(last and last.foul))
    is_behind = (shot.start[CUE_BALL] or (0, 0))[0] <= terms.gear.table.head_spot[0]
    after_foul_break = bool(last and last.foul and last.by != shot.by and _is_break(terms, shots, index - 1))
    return Match(
        number=1,
        record="",
        terms=terms,
        players=NOBODY,
        deadline=0,
        next_shot=shot.id,
        balls=shot.start,
        turn=shot.by,
        opener=shot.by if shot.stroke.cue == CUE_BALL else 1 - shot.by,
        groups=groups,
        pocketed=_pocketed(shot, groups),
        score=last.score if last else Score(),
        shots=0 if is_break else 1,
        ball_in_hand=in_hand,
        in_kitchen=terms.is_club
        and terms.discipline == "pool"
        and after_foul_break
        and is_behind
        and not is_break,
    )


def _is_break(terms: Terms, shots: Sequence[JudgedShot], index: int) -> bool:
    start = shots[index].start
    if terms.discipline == "carom":
        return set(start) == set(disciplines.of(terms).rack(random.Random(0), terms.gear.table))
    return is_rack(start, terms) and (index == 0 or shots[index - 1].result.balls[1:] != start[1:])


def _pocketed(shot: JudgedShot, groups: Groups) -> tuple[Pot, ...]:
    """The pockets matter only where they bind the 8."""
    bound = {
        group: OPPOSITE_POCKET[pocket]
        for group, pocket in zip(groups or (), shot.eight_pockets, strict=False)
        if pocket is not None
    }
    down = ((ball, group_of(ball)) for ball, at in enumerate(shot.start) if not at)
    return tuple((ball, bound.get(group, 0) if group else 0) for ball, group in down)
