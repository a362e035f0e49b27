"""What every table and room holds, whatever is played there. Nothing here is ever changed in place."""

from typing import ClassVar, NamedTuple, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.hall.player import NOBODY, Player
from game.hall.refusal import Refusal

Id = int | str


class Spelling(NamedTuple):
    """The codes that tables and rooms have for the same things."""

    missing: str
    unseated: str
    full: str
    other_stake: str
    repeated_offer: str
    agreed_draw: str


class Occasion(Struct, frozen=True):
    """What a game is a part of. Its players and spectators are led back there."""

    name: str
    page: str


class Origin(Struct, frozen=True, omit_defaults=True):
    """Who began a game and is to hear its result: the name of a part of the hall, and its own id for it."""

    name: str
    id: str
    occasion: Occasion | None = None
    public: bool = True
    """Whether others may be sent to watch."""


class Seat(Struct, frozen=True, kw_only=True):
    player: Player
    since: float
    """The seat is held as if its player had been heard from at this uptime."""
    unseen: bool = False
    """Its player has made no request here since the running game began."""
    first: Player | None = None
    """The guest whose seat it was, once another browser has reclaimed it."""
    by_library: bool = False
    """A program holds it, through a client library."""


class Place(Struct, frozen=True, kw_only=True):
    """A table or a room: seats, and one game after another."""

    spelling: ClassVar[Spelling]

    id: Id
    seats: tuple[Seat | None, ...]
    version: int = 0
    changed: float = 0.0
    """By the hall's uptime, like every time here."""
    origin: Origin | None = None
    """Until it has heard the result."""
    occasion: Occasion | None = None
    """The origin's, until another game begins here."""
    requests: tuple[str, ...] = ()
    """The keys of the last actions, so that one which is sent again is not done twice."""

    @property
    def state(self) -> str:
        """Such as "waiting", "playing" and "finished"."""
        raise NotImplementedError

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
        return self.state != "finished"

    @property
    def has_served(self) -> bool:
        """Its occasion has the result, so nothing here calls its players any more."""
        return self.occasion is not None and self.origin is None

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
        """The people who have a seat here, or can take one back."""
        seats = [self.taken(index) for index in self.people]
        return {player.uid for seat in seats for player in (seat.player, seat.first) if player}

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

    def with_player(self, player: Player, formerly: str | None = None) -> Self:
        """Shows someone as they are now. `formerly` is the uid that they had as a guest."""

        def renewed(seat: Seat) -> Seat:
            first = seat.first and renamed(seat.first, player, formerly)
            return replace(seat, player=renamed(seat.player, player, formerly), first=first)

        return replace(self, seats=tuple(seat and renewed(seat) for seat in self.seats))

    def knows(self, uid: str) -> bool:
        """Whether it names this player anywhere."""
        return uid in self.engaged

    def forgetting(self, uid: str) -> Self:
        return self.with_player(Player(uid, NOBODY))


def toggled(seats: tuple[int, ...], seat: int, *, on: bool) -> tuple[int, ...]:
    return tuple(sorted({*seats, seat} if on else {*seats} - {seat}))


def renamed(someone: Player, player: Player, formerly: str | None) -> Player:
    return player if someone.uid == (formerly or player.uid) else someone


P = TypeVar("P", bound=Place)

ROOM_SPELLING = Spelling(
    missing="no_such_room",
    unseated="not_in_room",
    full="room_full",
    other_stake="stake_not_agreed",
    repeated_offer="draw_offered_already",
    agreed_draw="agreed",
)
