"""A ball slides until its spin matches its speed, and then rolls. Each stretch is a parabola."""

from math import inf, sqrt

from msgspec import Struct

from game.pool.rules.club.tables import Materials
from game.pool.rules.shot import Point

STILL = 1e-9
"""A lesser speed is rounding error."""
SLIDING, ROLLING, RESTING = -2.5, 1.0, 0.0
"""How a ball's spin changes, as a multiple of its acceleration."""
_SHARE_LOST, _STEADY = 0.4, 0.25
"""Drag is taken as constant while a ball loses this share of its speed, and below this many m/s."""


class Ball(Struct, gc=False):
    """Its spin is given as the velocity `s` at which that would roll it, and the speed of its equator."""

    x: float
    y: float
    vx: float = 0.0
    vy: float = 0.0
    sx: float = 0.0
    sy: float = 0.0
    side: float = 0.0
    """Positive is anticlockwise from above, as right spin makes it."""

    def energy(self) -> float:
        """Twice the kinetic energy, for a mass of 1."""
        spin = self.sx * self.sx + self.sy * self.sy + self.side * self.side
        return self.vx * self.vx + self.vy * self.vy + 0.4 * spin

    def slow(self, share: float) -> None:
        self.vx *= share
        self.vy *= share
        self.sx *= share
        self.sy *= share
        self.side *= share


class Stretch(Ball, gc=False, kw_only=True):
    """A ball as it was at `start`, and how it goes on for `seconds`."""

    start: float
    seconds: float
    ax: float
    ay: float
    phase: float
    left: float = 0.0
    top: float = 0.0
    right: float = 0.0
    bottom: float = 0.0
    """The box that its centre stays in."""

    def place_at(self, time: float) -> Point:
        t = time - self.start
        return self.x + (self.vx + 0.5 * self.ax * t) * t, self.y + (self.vy + 0.5 * self.ay * t) * t

    def ball_at(self, time: float, fading: float) -> Ball:
        t, side = time - self.start, self.side
        gain_x, gain_y, faded = self.ax * t, self.ay * t, fading * t
        return Ball(
            self.x + (self.vx + 0.5 * gain_x) * t,
            self.y + (self.vy + 0.5 * gain_y) * t,
            self.vx + gain_x,
            self.vy + gain_y,
            self.sx + self.phase * gain_x,
            self.sy + self.phase * gain_y,
            side - faded if side > faded else side + faded if side < -faded else 0.0,
        )

    def last_for(self, t: float) -> None:
        self.seconds = t
        x, vx, ax = self.x, self.vx, self.ax
        end = x + (vx + 0.5 * ax * t) * t
        self.left, self.right = (x, end) if x < end else (end, x)
        if vx * (vx + ax * t) < 0:  # It turns back on the way.
            turn = x - 0.5 * vx * vx / ax
            self.left, self.right = min(self.left, turn), max(self.right, turn)
        y, vy, ay = self.y, self.vy, self.ay
        end = y + (vy + 0.5 * ay * t) * t
        self.top, self.bottom = (y, end) if y < end else (end, y)
        if vy * (vy + ay * t) < 0:
            turn = y - 0.5 * vy * vy / ay
            self.top, self.bottom = min(self.top, turn), max(self.bottom, turn)


def set_off(ball: Ball, now: float, materials: Materials) -> Stretch:
    """Until it rolls, or if it rolls already until it stops or its drag has changed."""
    x, y, vx, vy = ball.x, ball.y, ball.vx, ball.vy
    ux, uy = vx - ball.sx, vy - ball.sy
    if (slip := sqrt(ux * ux + uy * uy)) > STILL:
        brake, seconds, phase = -materials.sliding / slip, slip / (3.5 * materials.sliding), SLIDING
    elif (speed := sqrt(vx * vx + vy * vy)) > STILL:
        lost = speed * _SHARE_LOST if materials.drag and speed > _STEADY else speed
        slowing = (
            materials.rolling + materials.drag * (speed - lost / 2) + materials.spin_drag * abs(ball.side)
        )
        brake, seconds, phase, ux, uy = -slowing / speed, lost / slowing, ROLLING, vx, vy
    else:
        return at_rest(x, y, ball.side, now)
    sx, sy, ax, ay = ball.sx, ball.sy, brake * ux, brake * uy
    stretch = Stretch(x, y, vx, vy, sx, sy, ball.side, start=now, seconds=seconds, ax=ax, ay=ay, phase=phase)
    stretch.last_for(seconds)
    return stretch


def at_rest(x: float, y: float, side: float, now: float) -> Stretch:
    return Stretch(
        x,
        y,
        side=side,
        start=now,
        seconds=inf,
        ax=0.0,
        ay=0.0,
        phase=RESTING,
        left=x,
        top=y,
        right=x,
        bottom=y,
    )
