"""The sparring partner. It plays by inputs like anyone, turns at a limited rate and aims imperfectly."""

import math
from random import Random
from typing import NamedTuple

from game.mace.rules import arena, combat, wind
from game.mace.rules.arena import EYE, HEIGHT, Vec3
from game.mace.rules.state import Fighter, Input, Match


class Level(NamedTuple):
    turn: float
    """Radians a tick."""
    aim_error: float
    # Chances for each tick in which the move is possible.
    swing: float
    smash: float
    leap: float
    shot: float


LEVELS = {
    1: Level(turn=0.12, aim_error=0.5, swing=0.025, smash=0.08, leap=0.008, shot=0.005),
    2: Level(turn=0.2, aim_error=0.33, swing=0.07, smash=0.3, leap=0.035, shot=0.015),
    3: Level(turn=0.3, aim_error=0.16, swing=0.2, smash=0.6, leap=0.05, shot=0.02),
}
USUAL_LEVEL = 2
# Ticks for which it circles one way.
CIRCLE_TICKS = 50
# Metres of height across which it does not try to fight from where it stands.
STOREY = 2.5


def decide(match: Match, seat: int, rng: Random, strength: int = USUAL_LEVEL) -> Input:
    level = LEVELS[strength]
    me, foe = match.fighters[seat], match.fighters[1 - seat]
    idle = Input(match.acks[seat] + 1, yaw=me.yaw, seen=match.tick)
    if match.phase != "fight":
        return idle
    # It goes by where the opponent was a moment ago, so a quick sidestep fools it.
    x, y, z = match.trail[-1][1 - seat]
    dx, dy, dz = x - me.body.pos[0], y - me.body.pos[1], z - me.body.pos[2]
    gap = math.hypot(dx, dz)
    turn = math.remainder(math.atan2(-dx, -dz) - me.yaw, math.tau)
    keys = idle._replace(
        yaw=math.remainder(me.yaw + min(max(turn, -level.turn), level.turn), math.tau),
        pitch=math.atan2(dy + HEIGHT * 0.7 - EYE, gap),
    )
    side = 1 if (match.tick // CIRCLE_TICKS + seat * match.round) % 2 else -1
    if me.body.grounded and abs(dy) > STOREY and gap < 5:
        # Out from under a platform, or down from one.
        middle = (0.0, me.body.pos[1], 0.0)
        return _heading(keys, me, _detour(me.body.pos, middle) or middle)
    if abs(dy) < 1 and (corner := _detour(me.body.pos, (x, y, z))):
        return _heading(keys, me, corner)
    keys = _footwork(keys, me, gap, side)
    if abs(turn) > 2 * level.turn:
        return keys
    if _swings(me, foe, math.hypot(gap, dy), level, rng):
        yaw = keys.yaw + rng.gauss(0, level.aim_error)
        return keys._replace(attack=True, yaw=math.remainder(yaw, math.tau))
    return _wind_play(keys, me, gap, dy, level, rng)


def _heading(keys: Input, me: Fighter, goal: Vec3) -> Input:
    """Runs there without looking away."""
    bearing = math.atan2(me.body.pos[0] - goal[0], me.body.pos[2] - goal[2]) - keys.yaw
    blocked = _is_blocked(me.body.pos, keys.yaw + bearing, 1.5)
    return keys._replace(x=-math.sin(bearing), z=math.cos(bearing), sprint=True, jump=blocked)


def _is_blocked(feet: Vec3, yaw: float, within: float) -> bool:
    knee = arena.raised(feet, 0.5)
    return not arena.in_sight(knee, arena.along(knee, arena.direction(yaw, 0), within))


def _detour(feet: Vec3, goal: Vec3) -> Vec3 | None:
    """The corner to run to, if a box that is too high to jump on is in the way."""
    start, end = arena.raised(feet, 1.2), arena.raised(goal, 1.2)
    box = min(arena.boxes_between(start, end), key=lambda b: arena.entry(b, start, end), default=None)
    if box is None or arena.entry(box, start, end) > 1:
        return None

    def length(corner: Vec3) -> float:
        blocked = 100 * (arena.entry(box, start, corner) <= 1) + 10 * (arena.entry(box, corner, end) <= 1)
        return math.dist(start, corner) + math.dist(corner, end) + blocked

    corners = [(x, start[1], z) for x in (box[0] - 1, box[3] + 1) for z in (box[2] - 1, box[5] + 1)]
    return min(corners, key=length)


def _footwork(keys: Input, me: Fighter, gap: float, side: int) -> Input:
    if not me.body.grounded:
        return keys._replace(z=min(max(gap - 2, -1), 1), sprint=True)
    if _is_blocked(me.body.pos, keys.yaw, min(gap, 1.5)):
        return keys._replace(x=side, z=0.5, jump=True)
    if me.gear.swing_wait and gap < 5:
        return keys._replace(x=side * 0.8, z=-0.6)
    return keys._replace(x=side * 0.4, z=min(max(gap - 2, -1), 1), sprint=gap > 7)


def _swings(me: Fighter, foe: Fighter, distance: float, level: Level, rng: Random) -> bool:
    if me.gear.swing_wait or distance > combat.REACH + 0.6:
        return False
    if me.body.fall >= combat.SMASH_FROM:
        return rng.random() < level.smash
    saving_it_for_the_fall = not me.body.grounded and me.body.pos[1] > foe.body.pos[1] + 1
    return not saving_it_for_the_fall and rng.random() < level.swing


def _wind_play(keys: Input, me: Fighter, gap: float, rise: float, level: Level, rng: Random) -> Input:
    if not me.body.grounded or not me.gear.charges or me.gear.throw_wait:
        return keys
    if (3.5 < gap < 8 or (gap < 8 and rise > 1.5)) and rng.random() < level.leap:
        return keys._replace(wind=True, pitch=-1.4)
    if gap > 5 and me.gear.charges == wind.CHARGES and rng.random() < level.shot:
        return keys._replace(wind=True, pitch=math.atan2(rise - EYE, gap))
    return keys
