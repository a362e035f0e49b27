"""A room with a board, and the game in it."""

from typing import Annotated, Any, ClassVar, Self

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.boards.catalogue import ENGINES
from game.boards.engine import Engine
from game.boards.levels import STRONGEST, Level
from game.matches.rules.days import Period
from game.matches.rules.state import ROOM_SPELLING, Spelling, toggled
from game.matches.rules.versus import Contest, Outcome, Versus


def engine_named(name: str) -> Engine[Any] | None:
    return next((engine for engine in ENGINES if engine.name == name), None)


class TimeControl(Struct, frozen=True):
    minutes: Annotated[int, Meta(ge=1, le=180)]
    increment: Annotated[int, Meta(ge=0, le=180)] = 0
    """Seconds."""


Days = Annotated[int, Meta(ge=1, le=14)]
WAITING_DAYS = 7
"""For an opponent to join a slow game."""


class Terms(Struct, frozen=True, kw_only=True):
    game: str
    stake: Annotated[int, Meta(ge=0, le=10**9)] = 0
    rated: bool = False
    clock: TimeControl | None = None
    days: Days | None = None
    """For each move of a slow game, which has no clock."""

    @property
    def is_serious(self) -> bool:
        """Then it is between accounts, and has a clock or days."""
        return self.rated or self.stake > 0 or self.days is not None

    @property
    def engine(self) -> Engine[Any]:
        engine = engine_named(self.game)
        if engine is None:
            raise ValueError(f"this hall has no game called {self.game}")
        return engine


class Clocks(Struct, frozen=True):
    left: tuple[float, ...]
    """Each seat's seconds when the turn began."""
    since: float
    """The hall's uptime when it did."""


class OwnTurn(Struct, frozen=True, array_like=True):
    """A turn of the computer's opponent, as it began."""

    ply: int
    left: tuple[float, ...] | None
    """On the clocks."""


class Match(Contest, frozen=True, kw_only=True):
    number: int = field(name="round")
    board: msgspec.Raw
    """The engine's state, as JSON."""
    moves: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    clocks: Clocks | None = None
    started: float | None = None
    """By the calendar. Format 1 did not keep it."""
    outcome: Outcome | None = field(default=None, name="ending")
    own_turns: tuple[OwnTurn, ...] = ()
    """Where taking moves back leads. Empty between people."""

    @property
    def length(self) -> int:
        return len(self.moves)


class BoardRoom(Versus, frozen=True, kw_only=True, tag_field="kind", tag="duel"):
    spelling: ClassVar[Spelling] = ROOM_SPELLING

    id: str
    code: str
    terms: Terms
    match: Match | None = None
    rematch: tuple[int, ...] = ()
    """The seats that want one."""
    period: Period | None = None
    level: Level = STRONGEST
    """The computer's, if it has a seat."""

    def __post_init__(self) -> None:
        """So that a file which no engine can play on counts as damaged when it is read."""
        engine = self.terms.engine
        if (self.period is None) != (self.terms.days is None):
            raise ValueError("its days do not fit its terms")
        if match := self.match:
            msgspec.json.decode(match.board, type=engine.shape)
            per_seat = {len(self.players), len(match.clocks.left) if match.clocks else len(self.seats)}
            if per_seat != {len(self.seats)} or not 0 <= match.turn < len(self.seats):
                raise ValueError("its seats do not fit its game")

    @property
    def running(self) -> Match | None:
        return self.match if self.is_running else None

    @property
    def state(self) -> str:
        return "waiting" if self.match is None else "playing" if self.running else "finished"

    @property
    def game_name(self) -> str:
        return self.terms.game

    @property
    def invitation(self) -> str:
        return self.code

    @property
    def stake(self) -> int:
        return self.terms.stake

    @property
    def is_rated(self) -> bool:
        return self.terms.rated

    @property
    def is_serious(self) -> bool:
        return self.terms.is_serious

    @property
    def board(self) -> object:
        engine = self.terms.engine
        return msgspec.json.decode(self.match.board, type=engine.shape) if self.match else engine.begin()

    @property
    def has_computer(self) -> bool:
        return len(self.people) < len(self.players)

    @property
    def computer_to_move(self) -> bool:
        return self.turn is not None and self.turn not in self.people

    def consent_of(self, seat: int) -> float | None:
        return self.changed if seat in self.rematch else None

    def with_consent(self, seat: int, at: float | None) -> Self:
        return replace(self, rematch=toggled(self.rematch, seat, on=at is not None))

    def forgetting(self, uid: str) -> Self:
        return replace(super().forgetting(uid), rematch=())
