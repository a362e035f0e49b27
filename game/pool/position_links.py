"""The position that a link to the practice table names. static/pool/practice/sharing.js writes such links."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.hall.refusal import Refusal
from game.pool.rules import layout
from game.pool.rules.geometry import Table
from game.pool.rules.shot import Balls, Diameter, Point
from game.pool.rules.state import JudgedShot
from game.wording import Wording

_DIGITS = 5
_STEPS = 10_000
_MARGIN = 100
"""A coordinate is five digits of base 36: ten-thousandths of a pixel, from this far off the table."""
_BALL = 1 + 2 * _DIGITS


class Asked(Struct, frozen=True, kw_only=True):
    """The balls are those of `position`, or those before a `shot` of a finished `game`."""

    position: str | None = None
    game: str | None = None
    shot: int = 1
    diameter: Diameter | None = None
    hand: Literal["break", "line", "free"] | None = None
    targets: str = ""
    pocket: Annotated[int, Meta(ge=0, le=5)] | None = None
    """The only one that the 8 may drop into."""
    cue: Literal[0, 1] = 0


class Position(Struct, frozen=True, kw_only=True):
    balls: Balls
    hand: str | None
    targets: tuple[int, ...]
    pocket: int | None
    cue: int


def tidied(query: Mapping[str, str]) -> dict[str, str]:
    """Messengers take the punctuation after a link for a part of it."""
    return {name: re.sub(r"(?<![\W_])[\W_]+$", "", value) for name, value in query.items()}


def of_shot(asked: Asked, shots: list[JudgedShot]) -> Position:
    if not 1 <= asked.shot <= len(shots):
        raise _wrong(Wording("that game has no shot %(number)s", number=asked.shot))
    shot = shots[asked.shot - 1]
    return _position(asked, shot.start, shot.stroke.cue, shot.eight_pockets[shot.by])


def of_code(asked: Asked, count: int, table: Table) -> Position:
    """`count` is how many balls the game has."""
    balls = _decode(asked.position or "", count, table.unit)
    if table.pockets and asked.cue:
        raise _wrong(Wording("only carom has a second cue ball"))
    if not table.pockets and None in balls:
        raise _wrong(Wording("carom needs all three balls"))
    if fault := layout.overlap(balls, table, layout.SLACK if table.unit == 1 else layout.CLUB_SLACK):
        raise _wrong(fault)
    return _position(asked, balls, asked.cue, asked.pocket)


def _decode(code: str, count: int, unit: float) -> Balls:
    """The cue ball comes last, so that a link that was cut off cannot pass for another position."""
    if not re.fullmatch("[0-9a-zA-Z]*", code):
        raise _wrong(Wording("the position may hold only letters and digits"))
    if not code or len(code) % _BALL or code[-_BALL] != "0":
        raise _wrong(Wording("its end is missing"))
    spots: dict[int, Point] = {}
    for at in range(0, len(code), _BALL):
        ball, x, y = code[at], code[at + 1 : at + 1 + _DIGITS], code[at + 1 + _DIGITS : at + _BALL]
        number = int(ball, 36)
        if number >= count:
            raise _wrong(Wording("this game has no ball %(number)s", number=number))
        if number in spots:
            raise _wrong(Wording("ball %(number)s appears twice", number=number))
        spots[number] = (int(x, 36) / _STEPS - _MARGIN) * unit, (int(y, 36) / _STEPS - _MARGIN) * unit
    return tuple(spots.get(number) for number in range(count))


def _position(asked: Asked, balls: Balls, cue: int, pocket: int | None) -> Position:
    present = {str(ball): ball for ball, at in enumerate(balls) if at and ball != cue}
    named = asked.targets.split("-") if asked.targets else []
    if not set(named) <= set(present):
        raise _wrong(Wording("the targets must be balls that are on the table"))
    targets = tuple(sorted({present[name] for name in named}))
    return Position(balls=balls, hand=asked.hand, targets=targets, pocket=pocket, cue=cue)


def _wrong(cause: str) -> Refusal:
    return Refusal("bad_position_link", cause=cause)
