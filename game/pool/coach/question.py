"""A practice position, as it is sent for a hint."""

from itertools import combinations
from typing import Annotated, Literal

from msgspec import Meta, Struct, ValidationError, convert
from msgspec.structs import replace

from game.hall.refusal import Refusal
from game.pool.coach.analysis.history import NOBODY
from game.pool.coach.analysis.position import Position, Practice
from game.pool.rules import layout, placement
from game.pool.rules.equipment import Name
from game.pool.rules.geometry import Table
from game.pool.rules.shot import CUE_BALL, Balls, Diameter
from game.pool.rules.state import Cushions, DisciplineName, Match, Terms
from game.pool.wishes import Wish
from game.wording import Wording

MOST_BALLS, CAROM_BALLS = 16, 3
_FAR = 10_000
Coordinate = Annotated[float, Meta(ge=-_FAR, le=_FAR)]


class Question(Struct, frozen=True, kw_only=True):
    discipline: DisciplineName
    equipment: Name
    diameter: float | None = None
    """Only the classic table has a choice, so a club table's own is ignored."""
    balls: Annotated[
        tuple[tuple[Coordinate, Coordinate] | None, ...], Meta(min_length=1, max_length=MOST_BALLS)
    ]
    targets: Annotated[tuple[int, ...], Meta(max_length=MOST_BALLS)] | None = None
    """Without them any ball counts, and in 9-ball the lowest."""
    pocket: Annotated[int, Meta(ge=0, le=5)] | None = None
    """The only one that the 8 may drop into, once it is the only target."""
    ball_in_hand: bool = False
    behind_line: bool = False
    cue: Literal[0, 1] = 0
    """The ball to strike in carom."""
    cushions: Cushions = 3

    def position(self) -> Position:
        """Refuses one from which no shot can be played."""
        terms, is_carom = self._terms(), self.discipline == "carom"
        in_hand = self.ball_in_hand and not is_carom
        balls = self._three_balls() if is_carom else self._with_cue_ball(terms.gear.table)
        _check_room(balls, terms.gear.table)
        match = Match(
            number=1,
            record="",
            terms=terms,
            players=NOBODY,
            deadline=0,
            next_shot=1,
            balls=balls,
            turn=0,
            opener=self.cue if is_carom else 0,
            ball_in_hand=in_hand,
            shots=0 if in_hand and self.behind_line else 1,
        )
        return Position(match) if is_carom else Practice(match, self._targets(balls), self.pocket)

    def _terms(self) -> Terms:
        discipline, equipment = Wish(discipline=self.discipline, equipment=self.equipment).game
        terms = Terms(name="", discipline=discipline, cushions=self.cushions).on(equipment)
        if terms.is_club or self.diameter is None:
            return terms
        try:
            return replace(terms, diameter=convert(self.diameter, Diameter, strict=False))
        except ValidationError as error:
            raise Refusal("bad_request", cause=f"{error} - at `$.diameter`") from error

    def _three_balls(self) -> Balls:
        if (
            not all(self.balls[:CAROM_BALLS])
            or sum(map(bool, self.balls)) != CAROM_BALLS
            or len(self.balls) < CAROM_BALLS
        ):
            raise _impossible(Wording("carom needs exactly the balls 0, 1 and 2"))
        return self.balls[:CAROM_BALLS]

    def _with_cue_ball(self, table: Table) -> Balls:
        """A ball in hand may be anywhere, or nowhere."""
        if self.cue != CUE_BALL:
            raise _impossible(Wording("only carom has a second cue ball"))
        balls = self.balls + (None,) * (MOST_BALLS - len(self.balls))
        if self.ball_in_hand:
            wanted = balls[CUE_BALL] or table.head_spot
            if self.behind_line and wanted[0] > table.head_spot[0]:
                wanted = table.head_spot
            return (placement.nearest_legal(balls, wanted, table, behind_line=self.behind_line), *balls[1:])
        if balls[CUE_BALL] is None:
            raise _impossible(Wording("the cue ball is not on the table"))
        return balls

    def _targets(self, balls: Balls) -> tuple[int, ...]:
        there = tuple(ball for ball, at in enumerate(balls) if at and ball != CUE_BALL)
        if self.targets is None:
            targets = there[:1] if self.discipline == "nineball" else there
        else:
            targets = tuple(ball for ball in there if ball in self.targets)
        if not targets:
            raise _impossible(Wording("there is no ball to play for"))
        return targets


def _check_room(balls: Balls, table: Table) -> None:
    present = [ball for ball, at in enumerate(balls) if at]
    for ball in present:
        if layout.fault((balls[ball],), table):
            raise _impossible(Wording("ball %(ball)s is not on the cloth", ball=ball))
    for ball, other in combinations(present, 2):
        if layout.fault((balls[ball], balls[other]), table):
            raise _impossible(Wording("balls %(ball)s and %(other)s overlap", ball=ball, other=other))


def _impossible(cause: Wording) -> Refusal:
    return Refusal("bad_position", cause=cause)
