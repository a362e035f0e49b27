"""One shot, from event to event. A pair's meeting is worked out once, and stands until a ball changes."""

from heapq import heappop, heappush
from math import sqrt

from game.pool.rules.club import cluster, cue, impacts, meeting
from game.pool.rules.club.border import JAW, Round, Wall, border
from game.pool.rules.club.motion import RESTING, Ball, Stretch, at_rest, set_off
from game.pool.rules.club.tables import TABLES, Name
from game.pool.rules.shot import CUE_BALL, CUSHION, Balls, Pot, ShotResult, Stroke

MOST_EVENTS = 20_000
FROZEN = 0.0005
"""A ball that is this near a cushion or another ball touches it."""
_ALONE = -1
_HUGGING, _AT_ONCE = 0.2, 0.1
"""In m/s, at which a ball comes back from a centimetre away; and in seconds."""


class Simulation:
    def __init__(self, balls: Balls, stroke: Stroke, name: Name) -> None:
        self._table, self._border = TABLES[name], border(name)
        self._materials = self._table.materials
        self.now, self.events = 0.0, 0
        self.ways = {ball: at_rest(at[0], at[1], 0.0, 0.0) for ball, at in enumerate(balls) if at}
        """The present stretch of each ball on the table."""
        self.history = [[self.ways[ball]] if at else [] for ball, at in enumerate(balls)]
        self.pocketed: list[Pot] = []
        self.first_hit: int | None = None
        self.contacts: list[int] = []
        self._cue = stroke.cue
        self._last_wall: Wall | None = None
        self._rails: set[int] = set()
        self._railed: set[int] = set()
        self._crossed_line = False
        self._ahead: dict[int, Wall | Round | None] = {}
        self._coming: list[tuple[float, int, int, int, int]] = []
        """A time and two balls, with the lengths of their histories, which tell whether it still holds."""
        self._send({stroke.cue: cue.strike(self.ways[stroke.cue].place_at(0), stroke)})

    def advance(self) -> bool:
        """To the next event. False once all balls rest."""
        coming, history = self._coming, self.history
        while coming and self.events < MOST_EVENTS:
            time, a, b, a_length, b_length = heappop(coming)
            if len(history[a]) == a_length and (b == _ALONE or len(history[b]) == b_length):
                self.now = time
                self.events += 1
                self._go_on(a) if b == _ALONE else self._collide(a, b)
                return True
        return False

    def finish(self) -> ShotResult:
        while self.advance():
            pass
        return self.result()

    def places(self) -> Balls:
        now, ways = self.now, self.ways
        return tuple(ways[ball].place_at(now) if ball in ways else None for ball in range(len(self.history)))

    def result(self) -> ShotResult:
        return ShotResult(
            balls=self.places(),
            pocketed=tuple(self.pocketed),
            first_hit=self.first_hit,
            rails=tuple(sorted(self._rails)),
            seconds=self.now,
            rail_after_contact=bool(self._railed),
            railed=tuple(sorted(self._railed)),
            crossed_line=self._crossed_line,
            contacts=tuple(self.contacts),
        )

    def _go_on(self, number: int) -> None:
        """At the end of its stretch."""
        way, met = self.ways[number], self._ahead[number]
        ball = way.ball_at(self.now, self._materials.fading)
        if met is None:
            ball.sx, ball.sy = ball.vx, ball.vy
        elif isinstance(met, Wall):
            closing = impacts.rebound(ball, met.nx, met.ny, self._materials)
            if number == self._cue and not self._table.pockets:
                self._count_cushion(met, closing)
            self._note_cushion(number, met)
        elif met.pocket is None:
            nx, ny = met.x - ball.x, met.y - ball.y
            apart = sqrt(nx * nx + ny * ny)
            impacts.rebound(ball, nx / apart, ny / apart, self._materials)
            self._note_cushion(number, None)
        else:
            self.pocketed.append((number, met.pocket))
            self.history[number].append(at_rest(ball.x, ball.y, 0.0, self.now))
            del self.ways[number]
            return
        self._send({number: ball})

    def _note_cushion(self, number: int, wall: Wall | None) -> None:
        if wall and wall.rail != JAW and number == self._cue:
            self._rails.add(wall.rail)
        if self.first_hit is not None and number not in self._railed:
            # A ball that lay on this cushion and has never left it has not reached it.
            near = self._table.diameter / 2 + FROZEN
            if wall is None or any(wall.gap(way.x, way.y) > near for way in self.history[number]):
                self._railed.add(number)

    def _count_cushion(self, wall: Wall, closing: float) -> None:
        """Not one that the ball lay against when it was struck, or that its spin keeps pressing it onto."""
        start = self.history[self._cue][0]
        lay_there = self.now < _AT_ONCE and wall.gap(start.x, start.y) <= self._table.diameter / 2 + FROZEN
        if not (lay_there or (wall is self._last_wall and closing < _HUGGING)):
            self.contacts.append(CUSHION)
        self._last_wall = wall

    def _collide(self, a: int, b: int) -> None:
        now, fading, ways = self.now, self._materials.fading, self.ways
        balls = {a: ways[a].ball_at(now, fading), b: ways[b].ball_at(now, fading)}
        if self._cue in balls and not self._table.pockets:
            self.contacts.append(a + b - self._cue)
            self._last_wall = None
        if self.first_hit is None:
            self.first_hit, line = a + b - self._cue, self._table.head_spot[0]
            self._crossed_line = any(at.x > line for at in (balls[self._cue], *self.history[self._cue]))
            touching = (
                cluster.touching_cue(self.places(), self._table.diameter) if self._cue == CUE_BALL else {}
            )
            if len(touching) >= cluster.LEAST_BALLS:
                balls = {number: ways[number].ball_at(now, fading) for number in touching}
                cluster.scatter(touching, balls)
                self._send(balls)
                return
        impacts.collide(balls[a], balls[b], self._materials)
        self._send(balls)

    def _send(self, balls: dict[int, Ball]) -> None:
        """Each begins a new stretch."""
        now, ways, history = self.now, self.ways, self.history
        for number in balls:
            del ways[number]  # So that two of them are looked at together once, and both as they are now.
        for number, ball in balls.items():
            way = set_off(ball, now, self._materials)
            history[number].append(way)
            if way.phase != RESTING:
                self._ahead[number] = self._border.cut_short(way)
                heappush(self._coming, (now + way.seconds, number, _ALONE, len(history[number]), 0))
            self._look_ahead(number, way)
            ways[number] = way

    def _look_ahead(self, number: int, way: Stretch) -> None:
        now, diameter = self.now, self._table.diameter
        reach = diameter + FROZEN
        left, top, right, bottom = way.left - reach, way.top - reach, way.right + reach, way.bottom + reach
        for other, its in self.ways.items():
            if its.left < right and its.right > left and its.top < bottom and its.bottom > top:
                if its.phase != RESTING:
                    since = now - its.start
                    gain_x, gain_y = its.ax * since, its.ay * since
                    x = way.x - (its.x + (its.vx + 0.5 * gain_x) * since)
                    y = way.y - (its.y + (its.vy + 0.5 * gain_y) * since)
                    vx, vy = way.vx - (its.vx + gain_x), way.vy - (its.vy + gain_y)
                    until = min(way.seconds, its.seconds - since)
                    t = meeting.circle(x, y, vx, vy, way.ax - its.ax, way.ay - its.ay, diameter, until)
                elif way.phase != RESTING:
                    until, x, y = way.seconds, way.x - its.x, way.y - its.y
                    t = meeting.circle(x, y, way.vx, way.vy, way.ax, way.ay, diameter, until)
                else:
                    continue
                if t <= until:
                    a, b = (number, other) if number < other else (other, number)
                    heappush(self._coming, (now + t, a, b, len(self.history[a]), len(self.history[b])))
