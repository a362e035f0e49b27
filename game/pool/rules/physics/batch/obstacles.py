"""The table's obstacles as arrays, to be met by many balls at once."""

from functools import cache

import numpy as np

from game.pool.rules import geometry
from game.pool.rules.physics.batch.arrays import Flags, Indices, Points, Reals, dot, unit
from game.pool.rules.physics.clock import NEVER
from game.pool.rules.physics.obstacles import GRAZE, LEAST_SPEED, obstacles
from game.pool.rules.physics.rebound import RESTITUTION

NOTHING = -1


class ObstacleArrays:
    """An obstacle is an index: the rails' faces come first, then the other edges, then the circles."""

    def __init__(self, diameter: int) -> None:
        self._cloth = single = obstacles(diameter)
        every = [each for group in (*single.faces, *single.pockets) for each in group]
        every.sort(key=lambda each: not each.length)
        self._faces = sum(each.kind == "rail" for each in every)
        self._edges = sum(each.length > 0 for each in every)
        self.is_rail, self.is_wall, self.is_hole = (
            np.array([each.kind == kind for each in every]) for kind in ("rail", "wall", "hole")
        )
        self.number = np.array([each.number for each in every])
        self._at = np.array([complex(each.x, each.y) for each in every])
        self._normal = np.array([complex(each.nx, each.ny) for each in every])
        self._reach = np.array([each.reach for each in every])
        self._length = np.array([each.length for each in every])
        self._holes = np.array([complex(*pocket.hole) for pocket in geometry.table(diameter).pockets])

    def on_open_cloth(self, at: Points) -> Flags:
        cloth, x, y = self._cloth, at.real, at.imag
        across = (cloth.left - GRAZE <= x) & (x <= cloth.right + GRAZE)
        return across & (cloth.top - GRAZE <= y) & (y <= cloth.bottom + GRAZE)

    def first_met(self, at: Points, velocity: Points, within: Reals) -> tuple[Reals, Indices]:
        """How long until each ball meets an obstacle, and which; NOTHING if it takes `within` or more."""
        waits = self._edge_waits(at, velocity, self._faces)
        wait, met = waits.min(1), waits.argmin(1)
        plain = self.on_open_cloth(at) & ((wait < within) | self.on_open_cloth(at + velocity * within))
        if len(near_pocket := np.flatnonzero(~plain)):
            at, velocity = at[near_pocket], velocity[near_pocket]
            waits = np.hstack([self._edge_waits(at, velocity, self._edges), self._circle_waits(at, velocity)])
            wait[near_pocket], met[near_pocket] = waits.min(1), waits.argmin(1)
        return wait, np.where(wait < within, met, NOTHING)

    def rebound(self, met: Indices, at: Points, velocity: Points) -> tuple[Points, Points]:
        """The velocities off these cushions and walls, and the normals there."""
        normal = np.where(met < self._edges, self._normal[met], unit(at - self._at[met]))
        to_hole = unit(self._holes[self.number[met]] - at) * (RESTITUTION * np.abs(velocity))
        velocity = np.where(self.is_wall[met], to_hole, velocity)
        return velocity - (1 + RESTITUTION) * np.minimum(0, dot(velocity, normal)) * normal, normal

    def _edge_waits(self, at: Points, velocity: Points, edges: int) -> Reals:
        # Turned so that the real part is the height above the edge, and the imaginary runs back along it.
        turn = self._normal[:edges].conj()
        place, heading = (at[:, None] - self._at[:edges]) * turn, velocity[:, None] * turn
        wait = np.maximum(0, (self._reach[:edges] - place.real) / heading.real)
        along = -(place.imag + heading.imag * wait)
        facing = (heading.real < -LEAST_SPEED) & (place.real > 0)
        return np.where(facing & (along >= 0) & (along <= self._length[:edges]), wait, NEVER)

    def _circle_waits(self, at: Points, velocity: Points) -> Reals:
        product = (self._at[self._edges :] - at[:, None]) * velocity.conj()[:, None]
        closing, miss, speed2 = product.real, product.imag, dot(velocity, velocity)[:, None]
        room = speed2 * self._reach[self._edges :] ** 2 - miss * miss
        wait = np.maximum(0, (closing - np.sqrt(np.abs(room))) / speed2)
        return np.where((closing > LEAST_SPEED) & (room > speed2 * GRAZE), wait, NEVER)


@cache
def obstacle_arrays(diameter: int) -> ObstacleArrays:
    return ObstacleArrays(diameter)
