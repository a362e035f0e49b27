"""Ball on ball, and ball on cushion. Impulses are for a mass of 1."""

from math import sqrt

from game.pool.rules.club.motion import Ball
from game.pool.rules.club.tables import GRAVITY, Materials

PARTING = 0.004
"""The least speed at which a contact ends. A ball whose spin presses it on would meet again without end."""
_LEAST_RESTITUTION = 0.55
_STEPS = 6


def collide(a: Ball, b: Ball, materials: Materials) -> float:
    """Returns the speed at which they met."""
    nx, ny = b.x - a.x, b.y - a.y
    apart = sqrt(nx * nx + ny * ny)
    nx, ny = nx / apart, ny / apart
    closing = (a.vx - b.vx) * nx + (a.vy - b.vy) * ny
    parting = materials.ball_restitution * closing
    before = a.energy() + b.energy() if parting < PARTING else None
    push = (closing + max(parting, PARTING)) / 2
    across = (a.vx - b.vx) * ny - (a.vy - b.vy) * nx + a.side + b.side
    down = (a.sx + b.sx) * nx + (a.sy + b.sy) * ny
    slip = sqrt(across * across + down * down)
    # The share of the slip that friction takes. At a seventh the two surfaces stick.
    grip = min(1 / 7, materials.ball_friction * _friction(slip) * push / slip) if slip > 0 else 0.0
    across, down = grip * across, 2.5 * grip * down
    px, py = push * nx + across * ny, push * ny - across * nx
    a.vx -= px
    a.vy -= py
    b.vx += px
    b.vy += py
    for ball in (a, b):
        ball.sx -= down * nx
        ball.sy -= down * ny
        ball.side -= 2.5 * across
    if before is not None:
        _gain_nothing(before, a.energy() + b.energy(), a, b)
    return closing


def rebound(ball: Ball, nx: float, ny: float, materials: Materials) -> float:
    """Off a cushion that lies in this direction. Returns the speed at which it came.

    The nose is above the ball's centre, so it presses the ball onto the cloth, and both rub. The slip at each
    changes during the impact, so the impulse is given in steps (Mathavan, Jackson and Parkin, 2010).
    """
    before, side = ball.energy(), ball.side
    closing, along = ball.vx * nx + ball.vy * ny, ball.vx * ny - ball.vy * nx
    spin_in, spin_along = ball.sx * nx + ball.sy * ny, ball.sx * ny - ball.sy * nx
    sine, nose, cloth = materials.nose_height, materials.cushion_friction, materials.sliding / GRAVITY
    cosine = sqrt(1 - sine * sine)
    restitution = max(
        _LEAST_RESTITUTION, materials.cushion_restitution - materials.cushion_softening * closing
    )
    inward, stored, stride = closing, 0.0, closing * 2 / _STEPS
    is_pressing = is_touching = closing > PARTING
    while is_touching:
        # First the cushion takes up the ball's energy. Then it gives a share of that back.
        rest = inward if is_pressing else inward + sqrt(inward * inward + stored)
        step = stride if rest > stride else rest
        work = step * (2 * inward - step)
        stored += restitution * restitution * work if is_pressing else work
        inward -= step
        if rest <= stride:
            is_pressing, is_touching = False, is_pressing
        push = step / cosine

        slip_along, slip_down = along + sine * spin_along + cosine * side, sine * inward + spin_in
        slip, most = sqrt(slip_along * slip_along + slip_down * slip_down), nose * push
        grip = most / slip if slip > 3.5 * most else 1 / 3.5
        rub_along, rub_up = grip * slip_along, grip * slip_down
        along -= rub_along
        spin_along -= 2.5 * sine * rub_along
        side -= 2.5 * cosine * rub_along
        inward -= sine * rub_up
        spin_in -= 2.5 * rub_up

        if (most := cloth * (sine * push - cosine * rub_up)) > 0:
            slip_in, slip_along = inward - spin_in, along - spin_along
            slip = sqrt(slip_in * slip_in + slip_along * slip_along)
            grip = most / slip if slip > 3.5 * most else 1 / 3.5
            inward -= grip * slip_in
            along -= grip * slip_along
            spin_in += 2.5 * grip * slip_in
            spin_along += 2.5 * grip * slip_along
    inward = min(inward, -PARTING)
    ball.vx, ball.vy = inward * nx + along * ny, inward * ny - along * nx
    ball.sx, ball.sy, ball.side = spin_in * nx + spin_along * ny, spin_in * ny - spin_along * nx, side
    _gain_nothing(before, ball.energy(), ball)
    return closing


def _friction(slip: float) -> float:
    """Alciatore's fit to Marlow's measurements. (1 + x/8) to the power of -8 stands in for exp(-x)."""
    falling = 1 + 0.136 * slip
    falling *= falling
    falling *= falling
    return 0.009951 + 0.108 / (falling * falling)


def _gain_nothing(before: float, after: float, *balls: Ball) -> None:
    """The least parting speed is paid for from their motion."""
    if after > before:
        for ball in balls:
            ball.slow(sqrt(before / after))
