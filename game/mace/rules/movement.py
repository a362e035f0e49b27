"""One step of a body. client/src/sim/movement.ts does the same, and a test holds the two together."""

import math

from game.mace.rules.arena import (
    BOXES,
    FIGURES,
    HALF_WIDTH,
    HEIGHT,
    RADIUS,
    TICK,
    Box,
    Vec3,
    along,
    boxes_between,
)
from game.mace.rules.state import Body, Input

WALK: float = FIGURES["movement"]["walk"]
SPRINT: float = FIGURES["movement"]["sprint"]
GROUND_GRIP: float = FIGURES["movement"]["groundGrip"]
AIR_GRIP: float = FIGURES["movement"]["airGrip"]
GRAVITY: float = FIGURES["movement"]["gravity"]
JUMP: float = FIGURES["movement"]["jump"]
TERMINAL: float = FIGURES["movement"]["terminal"]

# Each box grown by a body's size, so that a body collides as the point at its feet.
SOLIDS: tuple[Box, ...] = tuple(
    (x0 - RADIUS, y0 - HEIGHT, z0 - RADIUS, x1 + RADIUS, y1, z1 + RADIUS) for x0, y0, z0, x1, y1, z1 in BOXES
)
EDGE = HALF_WIDTH - RADIUS


def move(body: Body, keys: Input) -> Body:
    if body.held:
        keys = Input()
    vx, vz = _steered(body, keys)
    vy = JUMP if keys.jump and body.grounded else body.vel[1]
    vy = max(vy - GRAVITY * TICK, -TERMINAL)
    pos, vel = _slide(body.pos, (vx, vy, vz))
    fall = body.fall + (body.pos[1] - pos[1]) if vel[1] < 0 else 0.0
    return Body(pos, vel, vy < 0 and vel[1] == 0, fall, max(body.held - 1, 0))


def _steered(body: Body, keys: Input) -> tuple[float, float]:
    speed = (SPRINT if keys.sprint else WALK) / max(1.0, math.sqrt(keys.x * keys.x + keys.z * keys.z))
    sin, cos = math.sin(keys.yaw), math.cos(keys.yaw)
    dx = (keys.x * cos - keys.z * sin) * speed - body.vel[0]
    dz = (-keys.x * sin - keys.z * cos) * speed - body.vel[2]
    grip = (GROUND_GRIP if body.grounded else AIR_GRIP) * TICK
    share = grip / max(grip, math.sqrt(dx * dx + dz * dz))
    return body.vel[0] + dx * share, body.vel[2] + dz * share


def _slide(start: Vec3, velocity: Vec3) -> tuple[Vec3, Vec3]:
    """Moves along one axis at a time, stopping at the first face in the way."""
    goal = along(start, velocity, TICK)
    near = boxes_between(start, goal, SOLIDS)
    pos, vel = list(start), list(velocity)
    for axis, a, b in ((0, 1, 2), (2, 0, 1), (1, 0, 2)):
        # The fence has no top, so that no wind carries anyone out.
        to = goal[axis] if axis == 1 else min(max(goal[axis], -EDGE), EDGE)
        for box in near:
            if box[a] < pos[a] < box[a + 3] and box[b] < pos[b] < box[b + 3]:
                to = min(to, box[axis]) if pos[axis] <= box[axis] else max(to, box[axis + 3])
        if to != goal[axis]:
            vel[axis] = 0.0
        pos[axis] = to
    return (pos[0], pos[1], pos[2]), (vel[0], vel[1], vel[2])
