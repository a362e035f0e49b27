"""Many shots on one layout, each advanced by one event a round."""

from typing import NamedTuple

import numpy as np

from game.pool.rules import geometry
from game.pool.rules.physics import clock, cluster, rebound
from game.pool.rules.physics.batch.arrays import (
    Flags,
    Indices,
    Points,
    Strokes,
    as_balls,
    as_points,
    dot,
    steps_after,
    unit,
)
from game.pool.rules.physics.batch.obstacles import NOTHING, obstacle_arrays
from game.pool.rules.physics.batch.spin import CueSpins
from game.pool.rules.physics.clock import NEVER
from game.pool.rules.physics.obstacles import nearest_pocket
from game.pool.rules.physics.pairs import LEAST_CLOSING
from game.pool.rules.physics.simulation import BASE_DIAMETER, FROZEN, FULL_SPEED, STOP_SPEED
from game.pool.rules.shot import CUE_BALL, Balls, Pot, ShotResult

# What a round costs however few shots are left, and a ball in a cluster, in events of one shot.
_ROUND_WORK, _CLUSTER_WORK = 200, 80
# Clusters are resolved one by one. Past this many of their balls the rest wait, so that no round takes long.
_CLUSTER_BALLS_A_ROUND = 24


class _Change(NamedTuple):
    shots: Indices
    balls: Indices
    velocity: Points


class Batch:
    def __init__(self, balls: Balls, strokes: Strokes, diameter: int) -> None:
        """The cue ball lies where each stroke says, whatever `balls` holds for it."""
        count = len(strokes.cue)
        self.rolling = np.arange(count)
        """The shots that have not ended."""
        self.first_hit = np.full(count, NOTHING)
        self.work = 0
        """A count that grows in step with the CPU time spent."""
        self._diameter = diameter
        self._obstacles = obstacle_arrays(diameter)
        self._spin = CueSpins(strokes)
        self._start = np.tile(as_points(balls), (count, 1))
        self._start[:, CUE_BALL] = strokes.cue
        self._now = np.zeros(count)
        # By shot and ball, which is at origin + velocity·u at time u.
        self._origin, self._velocity = self._start.copy(), np.zeros_like(self._start)
        self._due, self._ahead = np.full((count, 16), NEVER), np.full((count, 16), NOTHING)
        self._creeping = np.zeros((count, 16), bool)
        # When each pair touches. Only the row and column of a ball that is turned need working out again.
        self._contact = np.full((count, 16, 16), NEVER)
        self._pocketed: list[tuple[Pot, ...]] = [()] * count
        self._rails = np.zeros((count, 4), bool)
        self._rail_after_contact = np.zeros(count, bool)
        self._changes: list[_Change] = []

        speed = strokes.power * FULL_SPEED * diameter / BASE_DIAMETER
        self._turn(self.rolling, np.full(count, CUE_BALL), speed * np.exp(1j * strokes.angle))
        with np.errstate(divide="ignore", invalid="ignore"):
            self._look_ahead()

    def advance(self) -> bool:
        """Resolves the next event of every shot. False once nothing moves."""
        shots = self.rolling
        self.rolling = shots = shots[(self._due[shots].min(1) < NEVER) | self._spin.gripping[shots]]
        if not len(shots):
            return False
        self.work += _ROUND_WORK + len(shots)
        ball = self._due[shots].argmin(1)
        a, b = np.divmod(self._contact[shots].reshape(-1, 256).argmin(1), 16)
        due, contact, nudge = self._due[shots, ball], self._contact[shots, a, b], self._spin.due[shots]
        self._now[shots] = np.maximum(self._now[shots], np.minimum(contact, np.minimum(due, nudge)))
        collides = (contact < due) & (contact < nudge)
        nudged = ~collides & (nudge < due)
        ahead, alone = self._ahead[shots, ball], ~collides & ~nudged
        stops = alone & (ahead == NOTHING)
        drops = alone & ~stops & self._obstacles.is_hole[ahead]
        with np.errstate(divide="ignore", invalid="ignore"):
            if collides.any():
                self._collide(shots[collides], a[collides], b[collides])
            for resolve, which in (
                (self._nudge, nudged),
                (self._stop, stops),
                (self._drop, drops),
                (self._bounce, alone & ~stops & ~drops),
            ):
                if which.any():
                    resolve(shots[which], ball[which])
            self._look_ahead()
        return True

    def places(self) -> Points:
        """By shot and ball."""
        return self._origin + self._velocity * self._now[:, None]

    def results(self) -> list[ShotResult]:
        """As far as each shot has got."""
        hits, rails, times = self.first_hit.tolist(), self._rails.tolist(), self._now.tolist()
        return [
            ShotResult(
                balls=as_balls(places),
                pocketed=self._pocketed[shot],
                first_hit=None if hits[shot] == NOTHING else hits[shot],
                rails=tuple([rail for rail in range(4) if rails[shot][rail]]),
                seconds=clock.seconds(times[shot]),
                rail_after_contact=self._rail_after_contact.item(shot),
            )
            for shot, places in enumerate(self.places())
        ]

    def _state(self, shots: Indices, balls: Indices) -> tuple[Points, Points]:
        velocity = self._velocity[shots, balls]
        return self._origin[shots, balls] + velocity * self._now[shots], velocity

    def _turn(self, shots: Indices, balls: Indices, velocity: Points) -> None:
        self._changes.append(_Change(shots, balls, velocity))

    def _look_ahead(self) -> None:
        """Gives the balls that were turned their new velocities, and finds what each meets next."""
        shots, balls, velocity = _Change._make(map(np.concatenate, zip(*self._changes, strict=True)))
        self._changes.clear()
        at, now, speed = self._state(shots, balls)[0], self._now[shots], np.abs(velocity)
        self._origin[shots, balls], self._velocity[shots, balls] = at - velocity * now, velocity

        slow = clock.LIMIT * (1 - STOP_SPEED * self._diameter / BASE_DIAMETER / speed)
        rolls_on = self._creeping[shots, balls] | ((balls == CUE_BALL) & self._spin.gripping[shots])
        self._creeping[shots, balls] = False
        stop = np.where(rolls_on, clock.END, steps_after(np.maximum(slow, now), 1))
        moving = np.flatnonzero(speed)
        wait, ahead = self._obstacles.first_met(at[moving], velocity[moving], (stop - now)[moving])
        self._due[shots, balls] = NEVER
        self._due[shots[moving], balls[moving]] = np.minimum(now[moving] + wait, stop[moving])
        self._ahead[shots[moving], balls[moving]] = ahead

        relative = self._velocity[shots] - velocity[:, None]
        product = (self._origin[shots] - (at - velocity * now)[:, None]) * relative.conj()
        closing, miss, speed2 = product.real, product.imag, dot(relative, relative)
        room = speed2 * self._diameter**2 - miss * miss
        meet = (room > 0) & (closing + speed2 * now[:, None] < -LEAST_CLOSING)
        times = np.where(meet, -(closing + np.sqrt(np.abs(room))) / speed2, NEVER)
        self._contact[shots, balls] = self._contact[shots, :, balls] = times

    def _collide(self, shots: Indices, a: Indices, b: Indices) -> None:
        """`a` is the lower number, so in a first hit it is the cue ball."""
        first = self.first_hit[shots] == NOTHING
        if first.any():
            simple = ~first
            simple[first] = self._scatter_clusters(shots[first], b[first])
            shots, a, b, first = shots[simple], a[simple], b[simple], first[simple]
        (at_a, velocity_a), (at_b, velocity_b) = self._state(shots, a), self._state(shots, b)
        normal = unit(at_b - at_a)
        passed_on = np.maximum(0, dot(velocity_a - velocity_b, normal)) * normal
        self._turn(shots, a, velocity_a - passed_on)
        self._turn(shots, b, velocity_b + passed_on)
        if first.any():
            self._hit_first(shots[first], b[first], passed_on[first])

    def _scatter_clusters(self, shots: Indices, hit: Indices) -> Flags:
        """Deals with the first hits in which more than two balls touch, and says which are the others."""
        places = self._origin[shots] + self._velocity[shots] * self._now[shots, None]
        ends = np.stack([places[:, CUE_BALL], self._origin[shots, hit]])
        near = np.abs(places - ends[:, :, None]) < self._diameter + cluster.TOUCHING
        simple: Flags = near.any(0).sum(1) <= 2
        resolved = 0
        for index in np.flatnonzero(~simple):
            if resolved >= _CLUSTER_BALLS_A_ROUND:
                break
            before = self._velocity.item(shots[index], CUE_BALL)
            touching = cluster.touching_cue(as_balls(places[index]), self._diameter)
            after = cluster.scatter(touching, before.real, before.imag, self._diameter)
            velocity = as_points(tuple(after.values()))
            self._turn(np.full(len(after), shots[index]), np.array(list(after)), velocity)
            self._hit_first(shots[[index]], hit[[index]], before - velocity[:1])
            resolved += len(after)
        self.work += _CLUSTER_WORK * resolved
        return simple

    def _hit_first(self, shots: Indices, hit: Indices, lost: Points) -> None:
        self.first_hit[shots] = hit
        self._spin.hit_first_ball(shots, self._now[shots], lost)

    def _nudge(self, shots: Indices, _balls: Indices) -> None:
        velocity = self._spin.nudge(shots, self._velocity[shots, CUE_BALL])
        self._turn(shots, np.full(len(shots), CUE_BALL), velocity)

    def _bounce(self, shots: Indices, balls: Indices) -> None:
        (at, velocity), met = self._state(shots, balls), self._ahead[shots, balls]
        after, normal = self._obstacles.rebound(met, at, velocity)
        travelled = np.abs(at - self._start[shots, balls]) >= FROZEN
        self._rail_after_contact[shots] |= travelled & (self.first_hit[shots] != NOTHING)
        rail = (balls == CUE_BALL) & self._obstacles.is_rail[met]
        self._rails[shots[rail], self._obstacles.number[met[rail]]] = True
        after[rail] = self._spin.throw(shots[rail], velocity[rail], after[rail], normal[rail])
        self._spin.hit_cushion(shots[balls == CUE_BALL])
        self._turn(shots, balls, after)

    def _stop(self, shots: Indices, balls: Indices) -> None:
        self._spin.end_nudges(shots[balls == CUE_BALL])
        at, velocity = self._state(shots, balls)
        creep, pockets = np.zeros_like(velocity), geometry.table(self._diameter).pockets
        for index in np.flatnonzero(~self._obstacles.on_open_cloth(at)):
            (x, y), v = (at[index].real, at[index].imag), velocity[index]
            left = clock.END - self._now[shots[index]]
            if down := rebound.down_gutter(x, y, v.real, v.imag, left, pockets[nearest_pocket(x, y)]):
                creep[index] = complex(*down)
        self._creeping[shots, balls] = True
        self._turn(shots, balls, creep)

    def _drop(self, shots: Indices, balls: Indices) -> None:
        self._spin.end_nudges(shots[balls == CUE_BALL])
        pockets = self._obstacles.number[self._ahead[shots, balls]]
        for shot, ball, pocket in zip(shots.tolist(), balls.tolist(), pockets.tolist(), strict=True):
            self._pocketed[shot] += ((ball, pocket),)
        self._origin[shots, balls] = np.nan
        self._turn(shots, balls, np.zeros(len(shots), complex))
