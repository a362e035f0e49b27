"""A room and the game in it."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from game.boards.catalogue import ENGINES
from game.boards.engine import Engine
from game.hall.player import Player


def engine_named(name: str) -> Engine[Any] | None:
    return next((engine for engine in ENGINES if engine.name == name), None)


class TimeControl(Struct, frozen=True):
    minutes: Annotated[int, Meta(ge=1, le=180)]
    increment: Annotated[int, Meta(ge=0, le=180)] = 0
    """Seconds."""


class Terms(Struct, frozen=True, kw_only=True):
    game: str
    stake: Annotated[int, Meta(ge=0, le=10**9)] = 0
    rated: bool = False
    clock: TimeControl | None = None

    @property
    def is_serious(self) -> bool:
        """Then it is between accounts, and has a clock."""
        return self.rated or self.stake > 0

    @property
    def engine(self) -> Engine[Any]:
        engine = engine_named(self.game)
        if engine is None:
            raise ValueError(f"this hall has no game called {self.game}")
        return engine


class Seat(Struct, frozen=True):
    player: Player
    since: float
    """Sitting down counts as being heard from."""


class Clocks(Struct, frozen=True):
    left: tuple[float, ...]
    """Each seat's seconds when the turn began."""
    since: float
    """The hall's uptime when it did."""


class Ending(Struct, frozen=True):
    winner: int | None
    reason: str
    ratings: tuple[int, ...] | None = None


class Match(Struct, frozen=True, kw_only=True):
    round: int
    record: str
    board: msgspec.Raw
    """The engine's state, as JSON."""
    turn: int
    moves: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    pot: int = 0
    clocks: Clocks | None = None
    draw_offer: int | None = None
    offered: tuple[int, ...] = ()
    """The seats that have offered a draw since their last move."""
    ending: Ending | None = None


class Room(Struct, frozen=True, kw_only=True):
    id: str
    code: str
    terms: Terms
    seats: tuple[Seat | None, ...]
    match: Match | None = None
    rematch: tuple[int, ...] = ()
    version: int = 0
    changed: float = 0.0

    def __post_init__(self) -> None:
        """So that a file which no engine can play on counts as damaged when it is read."""
        engine = self.terms.engine
        if match := self.match:
            msgspec.json.decode(match.board, type=engine.shape)
            per_seat = {len(self.players), len(match.clocks.left) if match.clocks else len(self.seats)}
            if per_seat != {len(self.seats)} or not 0 <= match.turn < len(self.seats):
                raise ValueError("its seats do not fit its game")

    @property
    def running(self) -> Match | None:
        return self.match if self.match and not self.match.ending else None

    @property
    def state(self) -> str:
        return "waiting" if self.match is None else "playing" if self.running else "finished"

    @property
    def players(self) -> tuple[Player, ...]:
        """Once a game has begun, these are by seat."""
        return tuple(seat.player for seat in self.seats if seat)

    @property
    def board(self) -> object:
        engine = self.terms.engine
        return msgspec.json.decode(self.match.board, type=engine.shape) if self.match else engine.begin()

    @property
    def computer_to_move(self) -> bool:
        return self.running is not None and self.players[self.running.turn].kind == "computer"

    def seat_of(self, uid: str | None) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat and seat.player.uid == uid), None)
