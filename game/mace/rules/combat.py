"""The mace: whether a swing lands, and what it does."""

import math

from game.mace.rules import arena
from game.mace.rules.arena import EYE, FIGURES, TICK_RATE, Vec3
from game.mace.rules.state import Body, Fighter, Input, Match

HEALTH: int = FIGURES["mace"]["health"]
REACH: float = FIGURES["mace"]["reach"]
AIM_MARGIN: float = FIGURES["mace"]["aimMargin"]
COOLDOWN_TICKS: int = FIGURES["mace"]["cooldownTicks"]
SMASH_FROM: float = FIGURES["mace"]["smashFrom"]
REWIND_TICKS: float = FIGURES["mace"]["rewindMs"] * TICK_RATE / 1000
TRAIL_TICKS = math.ceil(REWIND_TICKS)

DAMAGE = 6
MOST_DAMAGE = HEALTH - 1
# Metres of a fall, and the damage that each of them adds. With 20 health the cap comes in the second tier.
FALL_TIERS = ((3.0, 4), (5.0, 2), (math.inf, 1))
KNOCK_BACK, KNOCK_UP = 9.0, 5.5


def fall_bonus(fall: float) -> float:
    if fall < SMASH_FROM:
        return 0.0
    bonus = 0.0
    for metres, each in FALL_TIERS:
        bonus += min(fall, metres) * each
        fall = max(fall - metres, 0.0)
    return bonus


def damage(fall: float) -> int:
    return min(DAMAGE + int(fall_bonus(fall)), MOST_DAMAGE)


def seen_at(match: Match, seat: int, seen: float) -> Vec3:
    """Where this seat stood at the tick `seen`, as far back as the tick after `match` may look."""
    back = min(max(match.tick - seen, 0.0), REWIND_TICKS - 1, len(match.trail) - 1)
    newer, older = match.trail[math.floor(back)][seat], match.trail[math.ceil(back)][seat]
    return arena.along(newer, (older[0] - newer[0], older[1] - newer[1], older[2] - newer[2]), back % 1)


def contact(attacker: Vec3, keys: Input, target: Vec3) -> Vec3 | None:
    """The point of the target that a swing strikes, if it does."""
    eye, body = arena.raised(attacker, EYE), arena.body_box(target)
    if math.dist(eye, arena.nearest(body, eye)) > REACH:
        return None
    look, far = arena.direction(keys.yaw, keys.pitch), 2 * REACH
    end = arena.along(eye, look, far)
    share = arena.entry(body, eye, end)
    if share > 1:
        share = arena.entry(arena.body_box(target, AIM_MARGIN), eye, end)
    if share > 1:
        return None
    point = arena.nearest(body, arena.along(eye, look, share * far))
    return point if arena.in_sight(eye, point) else None


def struck(fighter: Fighter, by: int, yaw: float) -> Fighter:
    x, _, z = arena.direction(yaw, 0.0)
    body = Body(fighter.body.pos, (x * KNOCK_BACK, KNOCK_UP, z * KNOCK_BACK), False, 0.0, fighter.body.held)
    return fighter._replace(body=body, health=max(fighter.health - by, 0))
