"""Wind charges: their flight and their burst. client/src/sim/wind.ts does the same."""

import math

from game.mace.rules import arena
from game.mace.rules.arena import EYE, FIGURES, HEIGHT, TICK, Vec3
from game.mace.rules.state import Body, Input, Wind

CHARGES: int = FIGURES["wind"]["charges"]
RECHARGE_TICKS: int = FIGURES["wind"]["rechargeTicks"]
COOLDOWN_TICKS: int = FIGURES["wind"]["cooldownTicks"]
SPEED: float = FIGURES["wind"]["speed"]
LIFE_TICKS: int = FIGURES["wind"]["lifeTicks"]
RADIUS: float = FIGURES["wind"]["radius"]
PUSH: float = FIGURES["wind"]["push"]
SIZE = 0.25
# A charge bursts this far short of what it struck, so that the wall does not shield its own side.
STAND_OFF = 0.05


def thrown(number: int, body: Body, keys: Input) -> Wind:
    x, y, z = arena.direction(keys.yaw, keys.pitch)
    return Wind(number, arena.raised(body.pos, EYE), (x * SPEED, y * SPEED, z * SPEED), LIFE_TICKS)


def fly(wind: Wind, opponent: Vec3) -> Wind:
    """The charge one step on. With no life left, it bursts where it is."""
    end = arena.along(wind.pos, wind.vel, TICK)
    share = min(arena.first_wall(wind.pos, end), arena.entry(arena.body_box(opponent, SIZE), wind.pos, end))
    if share > 1:
        return Wind(wind.id, end, wind.vel, wind.life - 1)
    return Wind(wind.id, arena.along(wind.pos, wind.vel, share * TICK - STAND_OFF / SPEED), wind.vel, 0)


def blown(body: Body, burst: Vec3) -> Body:
    middle = arena.raised(body.pos, HEIGHT / 2)
    dx, dy, dz = middle[0] - burst[0], middle[1] - burst[1], middle[2] - burst[2]
    distance = math.sqrt(dx * dx + dy * dy + dz * dz)
    if distance > RADIUS or not arena.in_sight(burst, middle):
        return body
    push = PUSH * (1 - 0.4 * distance / RADIUS)
    distance = max(distance, 0.01)
    away = 0.9 * push / distance
    lift = max(body.vel[1], 0) * 0.25 + push * (0.65 + 0.35 * dy / distance)
    return Body(body.pos, (body.vel[0] + dx * away, lift, body.vel[2] + dz * away), False, 0.0, body.held)
