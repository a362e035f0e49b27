"""The cue ball's spin. It acts in small nudges at fixed steps, so the path stays straight between them."""

from math import sqrt

from game.pool.rules.physics import clock
from game.pool.rules.shot import Point, Stroke

CURVE_NUDGES, CURVE_STEPS = 30, 8
CURVE_HALF_TURN = 0.0018  # The tangent of half the angle of one nudge.
GRIP_NUDGES, GRIP_STEPS = 12, 5
FOLLOW, DRAW = 0.4, 0.55  # Shares of the velocity that the cue ball gave up in its first hit.
RAIL_THROW = 0.35  # Share of the speed into the rail.
KEPT_OFF_CUSHION = 0.5


class CueSpin:
    def __init__(self, stroke: Stroke) -> None:
        self.side, self.top = stroke.spin_x, stroke.spin_y
        self.due = clock.NEVER
        """When the next nudge comes."""
        self.grip: Point | None = None
        """What each nudge adds while follow or draw takes hold; the ball cannot stop meanwhile."""
        self._nudges = 0
        if self.side:
            self._nudges, self.due = CURVE_NUDGES, clock.steps_after(0, CURVE_STEPS)

    def nudge(self, vx: float, vy: float) -> Point:
        """The cue ball's velocity after the nudge that is due."""
        grip = self.grip
        self._nudges -= 1
        if self._nudges:
            self.due = clock.steps_after(self.due, GRIP_STEPS if grip else CURVE_STEPS)
        else:
            self.end_nudges()
        if grip:
            return vx + grip[0], vy + grip[1]
        half = CURVE_HALF_TURN * self.side
        cos, sin = (1 - half * half) / (1 + half * half), 2 * half / (1 + half * half)
        return vx * cos - vy * sin, vy * cos + vx * sin

    def end_nudges(self) -> None:
        self.due, self.grip = clock.NEVER, None

    def hit_first_ball(self, now: float, lost_x: float, lost_y: float) -> None:
        """Follow wins back part of the lost velocity; draw, which wears off on the way, reverses it."""
        self.end_nudges()
        if self.top:
            share = self.top * (FOLLOW if self.top > 0 else DRAW * clock.pace(now)) / GRIP_NUDGES
            self.grip = lost_x * share, lost_y * share
            self._nudges, self.due = GRIP_NUDGES, clock.steps_after(now, 1)

    def throw(self, before: Point, after: Point, nx: float, ny: float) -> Point:
        """The velocity off a rail, turned by side spin but never faster than it came."""
        if not self.side:
            return after
        push = -(before[0] * nx + before[1] * ny) * RAIL_THROW * self.side
        vx, vy = after[0] + push * ny, after[1] - push * nx
        gain = (vx * vx + vy * vy) / (before[0] * before[0] + before[1] * before[1])
        return (vx / sqrt(gain), vy / sqrt(gain)) if gain > 1 else (vx, vy)

    def hit_cushion(self) -> None:
        self.side *= KEPT_OFF_CUSHION
        self.top *= KEPT_OFF_CUSHION
        if not self.grip:
            self.end_nudges()
