"""One shot, advanced from event to event."""

from math import sqrt

from game.pool.rules import geometry
from game.pool.rules.physics import clock, cluster, pairs, rebound
from game.pool.rules.physics.clock import NEVER
from game.pool.rules.physics.obstacles import Obstacle, nearest_pocket, obstacles, unit
from game.pool.rules.physics.pairs import Line
from game.pool.rules.physics.spin import CueSpin
from game.pool.rules.shot import CUE_BALL, Balls, Point, Pot, ShotResult, Stroke

BASE_DIAMETER = 28
FULL_SPEED = 1600
STOP_SPEED = 8
# A row of balls wedged from rail to rail takes about half of these. At the limit, all stop where they are.
MOST_EVENTS = 20_000
# A ball that meets a cushion within this many pixels of its start lay frozen on it, and has not reached it.
FROZEN = 0.25


def simulate(balls: Balls, stroke: Stroke, diameter: int) -> ShotResult:
    """Plays a shot to its end. The cue ball must be on the table, and no ball may overlap anything."""
    simulation = Simulation(balls, stroke, diameter)
    while simulation.advance():
        pass
    return simulation.result()


class Simulation:
    def __init__(self, balls: Balls, stroke: Stroke, diameter: int) -> None:
        self.now = 0.0
        self.lines: list[Line] = [
            (float(b[0]), float(b[1]), 0.0, 0.0) if b else pairs.OFF_TABLE for b in balls
        ]
        self.on_table = [ball is not None for ball in balls]
        self.pocketed: list[Pot] = []
        self.first_hit: int | None = None
        self.rails: set[int] = set()
        self.rail_after_contact = False
        self.events = 0
        self._start = balls
        self._diameter = diameter
        self._stop_speed = STOP_SPEED * diameter / BASE_DIAMETER
        self._pockets = geometry.table(diameter).pockets
        self._obstacles = obstacles(diameter)
        self._contacts = pairs.Contacts(self.lines, diameter)
        # When each ball, if no other gets in its way, meets what is ahead of it or, failing that, stops.
        self._due = [NEVER] * len(balls)
        self._ahead: list[Obstacle | None] = [None] * len(balls)
        self._spin = CueSpin(stroke)

        larger = max(abs(stroke.dx), abs(stroke.dy))  # Or the squares could overflow or vanish.
        dx, dy = unit(stroke.dx / larger, stroke.dy / larger)
        speed = stroke.power * FULL_SPEED * diameter / BASE_DIAMETER
        self._send(CUE_BALL, dx * speed, dy * speed)

    def advance(self) -> bool:
        """Goes to the next event and resolves it. False once nothing moves."""
        due, spin = min(self._due), self._spin
        if (due == NEVER and not spin.grip) or self.events == MOST_EVENTS:
            return False
        self.events += 1
        contact, a, b = self._contacts.first(self.now)
        if contact < due and contact < spin.due:
            self.now = max(self.now, contact)
            self._collide(a, b)
        elif spin.due < due:
            self.now = spin.due
            self._send(CUE_BALL, *spin.nudge(*self.lines[CUE_BALL][2:]))
        else:
            self.now = due
            ball = self._due.index(due)
            obstacle = self._ahead[ball]
            if obstacle is None:
                self._stop(ball)
            elif obstacle.kind == "hole":
                self._drop(ball, obstacle.number)
            else:
                self._bounce(ball, obstacle)
        return True

    def state(self, ball: int) -> Line:
        """Where the ball is now, and its velocity."""
        x, y, vx, vy = self.lines[ball]
        return x + vx * self.now, y + vy * self.now, vx, vy

    def places(self) -> Balls:
        now = self.now
        return tuple(
            (x + vx * now, y + vy * now) if on_table else None
            for (x, y, vx, vy), on_table in zip(self.lines, self.on_table, strict=True)
        )

    def result(self) -> ShotResult:
        return ShotResult(
            balls=self.places(),
            pocketed=tuple(self.pocketed),
            first_hit=self.first_hit,
            rails=tuple(sorted(self.rails)),
            seconds=clock.seconds(self.now),
            rail_after_contact=self.rail_after_contact,
        )

    def _send(self, ball: int, vx: float, vy: float, *, may_stop: bool = True) -> None:
        """Gives the ball a new velocity from where it is, and looks ahead."""
        now = self.now
        x, y, old_vx, old_vy = self.lines[ball]
        x += old_vx * now
        y += old_vy * now
        line = self.lines[ball] = (x - vx * now, y - vy * now, vx, vy)
        self._contacts.turn(ball, line)
        speed = sqrt(vx * vx + vy * vy)
        if speed == 0:
            self._due[ball] = NEVER
            return
        stop = clock.END
        if may_stop and not (ball == CUE_BALL and self._spin.grip):
            slow = clock.LIMIT * (1 - self._stop_speed / speed)
            stop = clock.steps_after(slow if slow > now else now, 1)
        wait, ahead = self._obstacles.first_met(x, y, vx, vy, stop - now)
        self._due[ball] = now + wait if ahead else stop
        self._ahead[ball] = ahead

    def _collide(self, a: int, b: int) -> None:
        ax, ay, avx, avy = self.state(a)
        bx, by, bvx, bvy = self.state(b)
        nx, ny = unit(bx - ax, by - ay)
        closing = (avx - bvx) * nx + (avy - bvy) * ny
        if closing <= 0:
            return
        after = {a: (avx - closing * nx, avy - closing * ny), b: (bvx + closing * nx, bvy + closing * ny)}
        if self.first_hit is None:  # Until now only the cue ball has moved.
            self.first_hit = b
            touching = cluster.touching_cue(self.places(), self._diameter)
            if len(touching) > 2:
                after = cluster.scatter(touching, avx, avy, self._diameter)
            self._spin.hit_first_ball(self.now, avx - after[a][0], avy - after[a][1])
        for ball, (vx, vy) in after.items():
            self._send(ball, vx, vy)

    def _bounce(self, ball: int, obstacle: Obstacle) -> None:
        x, y, vx, vy = self.state(ball)
        nx, ny = obstacle.normal(x, y)
        if self.first_hit is not None and (start := self._start[ball]):
            self.rail_after_contact |= not geometry.closer_than((x, y), start, FROZEN)
        after: Point
        if obstacle.kind == "wall":
            after = rebound.off_wall(x, y, vx, vy, nx, ny, self._pockets[obstacle.number])
        else:
            after = rebound.off_cushion(vx, vy, nx, ny)
        if ball == CUE_BALL:
            if obstacle.kind == "rail":
                self.rails.add(obstacle.number)
                after = self._spin.throw((vx, vy), after, nx, ny)
            self._spin.hit_cushion()
        self._send(ball, *after)

    def _stop(self, ball: int) -> None:
        x, y, vx, vy = self.state(ball)
        if ball == CUE_BALL:
            self._spin.end_nudges()
        creep = rebound.down_gutter(x, y, vx, vy, clock.END - self.now, self._pockets[nearest_pocket(x, y)])
        self._send(ball, *(creep or (0.0, 0.0)), may_stop=False)

    def _drop(self, ball: int, pocket: int) -> None:
        if ball == CUE_BALL:
            self._spin.end_nudges()
        self.pocketed.append((ball, pocket))
        self.on_table[ball] = False
        self._contacts.turn(ball, pairs.OFF_TABLE)
        self._due[ball] = NEVER
