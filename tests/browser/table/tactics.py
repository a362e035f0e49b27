"""Finds good shots by trying them out with the server's physics and referee."""

import math

from game.pool.rules.disciplines import eight_ball
from game.pool.rules.shot import Stroke
from game.pool.rules.state import Match, Terms

LOSES, FOULS, MISSES, POTS = range(4)
SWEEP = 240


def worth(status, dx, dy, power, called=None):
    """Without a call, the 8 counts as called where it goes."""
    match = _match(status)
    result = match.terms.gear.simulate(match.balls, Stroke(dx=dx, dy=dy, power=power))
    verdict = eight_ball.judge(match, result, dict(result.pocketed).get(8) if called is None else called)
    if verdict.ending:
        return POTS if verdict.ending == "eight_potted" else LOSES
    if verdict.foul:
        return FOULS
    return POTS if verdict.keeps_turn else MISSES


def strokes(status):
    """Those that pot, as they are found; then the rest, best first."""
    rest = []
    for stroke in _candidates(status):
        if (value := worth(status, *stroke)) == POTS:
            yield stroke
        else:
            rest.append((value, stroke))
    yield from (stroke for _, stroke in sorted(rest, reverse=True))


def _match(status):
    """As much of the match as the referee looks at."""
    groups = tuple(seat["group"] for seat in status["seats"])
    return Match(
        number=status["game"],
        terms=Terms(name=status["name"], rules=status["rules"], equipment=status["equipment"]),
        players=(),
        pot=status["pot"],
        balls=tuple(ball and tuple(ball) for ball in status["balls"]),
        turn=status["turn"],
        deadline=status["deadline"],
        next_shot=status["next_shot"],
        pocketed=tuple(map(tuple, status["pocketed"])),
        groups=groups if all(groups) else None,
        shots=status["shots"],
    )


def _candidates(status):
    """Straight at each pocket by the ghost ball, then all round the compass for banks and flukes."""
    (x, y), diameter = status["balls"][0], status["diameter"]
    group = status["seats"][status["turn"]]["group"]
    own = [
        ball for n, ball in enumerate(status["balls"]) if ball and group and eight_ball.group_of(n) == group
    ]
    for bx, by in own or filter(None, status["balls"][8:9] if group else []):
        for pocket in _match(status).terms.gear.table.pockets:
            px, py = pocket.hole
            share = diameter / math.hypot(px - bx, py - by)
            yield bx - (px - bx) * share - x, by - (py - by) * share - y, 0.6
    for power in (0.95, 0.75):
        for step in range(SWEEP):
            yield math.cos(math.tau * step / SWEEP), math.sin(math.tau * step / SWEEP), power
