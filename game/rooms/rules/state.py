"""A room and the game in it."""

from typing import Annotated, Any, Self

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.boards.catalogue import ENGINES
from game.boards.engine import Engine
from game.hall.player import NOBODY, Player
from game.hall.refusal import Refusal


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


class Room(Struct, frozen=True, kw_only=True, tag_field="kind"):
    """What every kind of room has."""

    id: str
    code: str
    seats: tuple[Seat | None, ...]
    version: int = 0
    changed: float = 0.0

    @property
    def game_name(self) -> str:
        raise NotImplementedError

    @property
    def state(self) -> str:
        """Waiting, playing or finished."""
        raise NotImplementedError

    @property
    def turn(self) -> int | None:
        """None unless a game is running."""
        raise NotImplementedError

    @property
    def is_ticking(self) -> bool:
        """Whether it has a deadline that runs on the hall's uptime."""
        raise NotImplementedError

    @property
    def engaged(self) -> set[str]:
        """The people on whose agenda it stands."""
        raise NotImplementedError

    @property
    def players(self) -> tuple[Player, ...]:
        """Once a game has begun, these are by seat."""
        return tuple(seat.player for seat in self.seats if seat)

    def seat_of(self, uid: str | None) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat and seat.player.uid == uid), None)

    def own_seat(self, uid: str) -> int:
        """Refuses a spectator."""
        seat = self.seat_of(uid)
        if seat is None:
            raise Refusal("not_in_room")
        return seat

    def own_player(self, uid: str) -> Player:
        seat = self.seats[self.own_seat(uid)]
        assert seat
        return seat.player

    def with_player(self, player: Player) -> Self:
        """Shows someone who is seated as they are now."""
        seats = (
            replace(seat, player=player) if seat and seat.player.uid == player.uid else seat
            for seat in self.seats
        )
        return replace(self, seats=tuple(seats))

    def knows(self, uid: str) -> bool:
        """Whether it or its chat may name this account."""
        return self.seat_of(uid) is not None

    def forgetting(self, uid: str) -> Self:
        return self.with_player(Player(uid, NOBODY))


class Duel(Room, frozen=True, kw_only=True, tag="duel"):
    """Two at a board."""

    terms: Terms
    match: Match | None = None
    rematch: tuple[int, ...] = ()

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
    def game_name(self) -> str:
        return self.terms.game

    @property
    def turn(self) -> int | None:
        return self.running.turn if self.running else None

    @property
    def is_ticking(self) -> bool:
        return self.running is not None and self.running.clocks is not None

    @property
    def engaged(self) -> set[str]:
        people = {player.uid for player in self.players if player.kind != "computer"}
        return set() if self.state == "finished" else people

    @property
    def board(self) -> object:
        engine = self.terms.engine
        return msgspec.json.decode(self.match.board, type=engine.shape) if self.match else engine.begin()

    @property
    def computer_to_move(self) -> bool:
        return self.running is not None and self.players[self.running.turn].kind == "computer"

    def forgetting(self, uid: str) -> Self:
        return replace(super().forgetting(uid), rematch=())
