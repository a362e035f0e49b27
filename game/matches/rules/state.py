"""What every table and room holds, whatever is played there. Nothing here is ever changed in place."""

from typing import ClassVar, NamedTuple, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.hall.player import NOBODY, Player
from game.hall.refusal import Refusal

Id = int | str


class Now(NamedTuple):
    at: float
    """By the calendar."""
    uptime: float


class Spelling(NamedTuple):
    """The codes that tables and rooms have for the same things."""

    missing: str
    unseated: str
    full: str
    other_stake: str
    repeated_offer: str
    agreed_draw: str


class Origin(Struct, frozen=True):
    """Who began a game and is to hear its result: the name of a part of the hall, and its own id for it."""

    name: str
    id: str


class Seat(Struct, frozen=True, kw_only=True):
    player: Player
    since: float
    """The seat is held as if its player had been heard from at this time."""


class Place(Struct, frozen=True, kw_only=True):
    """A table or a room: seats, and one game after another."""

    spelling: ClassVar[Spelling]

    id: Id
    seats: tuple[Seat | None, ...]
    version: int = 0
    changed: float = 0.0
    origin: Origin | None = None

    @property
    def game_name(self) -> str:
        """The title that results and ratings go by."""
        raise NotImplementedError

    @property
    def game_id(self) -> str:
        """The record of the running or last game."""
        raise NotImplementedError

    @property
    def turn(self) -> int | None:
        """None unless a game is running."""
        raise NotImplementedError

    @property
    def invitation(self) -> str | None:
        """The six-digit code that leads here."""
        raise NotImplementedError

    @property
    def is_running(self) -> bool:
        return self.turn is not None

    @property
    def is_under_way(self) -> bool:
        """Whether its players are led back to it."""
        return True

    @property
    def is_spent(self) -> bool:
        """Then it is removed rather than saved."""
        return not self.people

    @property
    def players(self) -> tuple[Player, ...]:
        """While a game is running, these are by seat."""
        return tuple(seat.player for seat in self.seats if seat)

    @property
    def people(self) -> list[int]:
        """The seats of all but the computer."""
        return [index for index, seat in enumerate(self.seats) if seat and seat.player.kind != "computer"]

    @property
    def engaged(self) -> set[str]:
        """The people who have it among their games."""
        return {player.uid for player in self.players if player.kind != "computer"}

    def consent_of(self, seat: int) -> float | None:
        """When this seat agreed to the next game."""
        return None

    def with_consent(self, seat: int, at: float | None) -> Self:
        return self

    def seat_of(self, uid: str | None) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat and seat.player.uid == uid:
                return index
        return None

    def own_seat(self, uid: str) -> int:
        """Refuses a spectator."""
        seat = self.seat_of(uid)
        if seat is None:
            raise Refusal(self.spelling.unseated)
        return seat

    def taken(self, index: int) -> Seat:
        seat = self.seats[index]
        assert seat
        return seat

    def with_seat(self, index: int, seat: Seat | None) -> Self:
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def with_player(self, player: Player) -> Self:
        """Shows someone as they are now."""
        index = self.seat_of(player.uid)
        return self if index is None else self.with_seat(index, replace(self.taken(index), player=player))

    def knows(self, uid: str) -> bool:
        """Whether it names this player anywhere."""
        return self.seat_of(uid) is not None

    def forgetting(self, uid: str) -> Self:
        return self.with_player(Player(uid, NOBODY))


P = TypeVar("P", bound=Place)

ROOM_SPELLING = Spelling(
    missing="no_such_room",
    unseated="not_in_room",
    full="room_full",
    other_stake="stake_not_agreed",
    repeated_offer="draw_offered_already",
    agreed_draw="agreed",
)
