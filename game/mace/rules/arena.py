"""The arena and the figures that the client shares, from arena.json, and straight lines through its boxes."""

import json
import math
from importlib.resources import files

Vec3 = tuple[float, float, float]
# The lowest corner's x, y and z, then the highest corner's.
Box = tuple[float, ...]

FIGURES = json.loads(files("game.mace.rules").joinpath("arena.json").read_text(encoding="utf-8"))
TICK_RATE: int = FIGURES["tickRate"]
TICK = 1 / TICK_RATE
HALF_WIDTH: float = FIGURES["halfWidth"]
RADIUS: float = FIGURES["body"]["radius"]
HEIGHT: float = FIGURES["body"]["height"]
EYE: float = FIGURES["body"]["eye"]
BOXES: tuple[Box, ...] = tuple(tuple(map(float, box["min"] + box["max"])) for box in FIGURES["boxes"])
SPAWNS: tuple[tuple[Vec3, float], ...] = tuple((tuple(s["pos"]), s["yaw"]) for s in FIGURES["spawns"])


def raised(pos: Vec3, by: float) -> Vec3:
    return pos[0], pos[1] + by, pos[2]


def along(start: Vec3, way: Vec3, times: float) -> Vec3:
    return start[0] + way[0] * times, start[1] + way[1] * times, start[2] + way[2] * times


def direction(yaw: float, pitch: float) -> Vec3:
    level = math.cos(pitch)
    return -math.sin(yaw) * level, math.sin(pitch), -math.cos(yaw) * level


def body_box(feet: Vec3, margin: float = 0.0) -> Box:
    x, y, z = feet
    side = RADIUS + margin
    return x - side, y - margin, z - side, x + side, y + HEIGHT + margin, z + side


def nearest(box: Box, point: Vec3) -> Vec3:
    x, y, z = point
    return min(max(x, box[0]), box[3]), min(max(y, box[1]), box[4]), min(max(z, box[2]), box[5])


def boxes_between(start: Vec3, end: Vec3, boxes: tuple[Box, ...] = BOXES) -> list[Box]:
    """The boxes that reach into the block with these two corners."""
    (x0, y0, z0), (x1, y1, z1) = map(min, start, end), map(max, start, end)
    return [
        b for b in boxes if b[0] < x1 and b[3] > x0 and b[2] < z1 and b[5] > z0 and b[1] < y1 and b[4] > y0
    ]


def entry(box: Box, start: Vec3, end: Vec3) -> float:
    """The share of the line that lies before the box: infinite if it misses."""
    enter, leave = 0.0, 1.0
    for axis in range(3):
        span = end[axis] - start[axis]
        low, high = box[axis] - start[axis], box[axis + 3] - start[axis]
        if span:
            enter = max(enter, min(low / span, high / span))
            leave = min(leave, max(low / span, high / span))
        elif low > 0 or high < 0:
            return math.inf
    return enter if enter <= leave else math.inf


def first_wall(start: Vec3, end: Vec3) -> float:
    return min((entry(box, start, end) for box in boxes_between(start, end)), default=math.inf)


def in_sight(start: Vec3, end: Vec3) -> bool:
    # A line may end on a surface, as it does at someone's feet.
    return first_wall(start, end) > 0.999
