"""A party: a named room in which up to eight play Kniffel."""

from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.boards.kniffel.game import Game
from game.boards.kniffel.scoring import Card
from game.hall.player import Player
from game.matches.rules.state import ROOM_SPELLING, Place, Seat, Spelling, renamed, toggled
from game.wording import Wording

GAME = "kniffel"
MOST_PLAYERS = 8


class Named(Struct, frozen=True, array_like=True):
    uid: str
    name: str


class Standing(Struct, frozen=True, array_like=True):
    """Everyone's card at one moment, and whose turn it then was."""

    players: tuple[Named, ...]
    cards: tuple[Card, ...]
    turn: int


class Departed(Struct, frozen=True):
    player: Player
    card: Card


class Event(Struct, frozen=True, kw_only=True, omit_defaults=True):
    number: int = 0
    at: float = 0.0
    """The hall's uptime."""
    type: Literal["joined", "left", "started", "rolled", "saved"]
    who: Named
    dice: tuple[int, ...] | None = None
    held: tuple[int, ...] | None = None
    field: str | None = None
    points: int | None = None
    idle: bool = False
    """It was done for someone whose time had run out."""
    standing: Standing | None = None


class Party(Place, frozen=True, kw_only=True, tag_field="kind", tag=GAME):
    spelling: ClassVar[Spelling] = ROOM_SPELLING

    id: str
    code: str
    title: str
    size: Annotated[int, Meta(ge=1, le=MOST_PLAYERS)]
    complete: bool
    seats: tuple[Seat, ...]
    """Without gaps, in the order of arrival."""
    game: Game | None = None
    record: str = ""
    since: float = 0.0
    """The hall's uptime when the player to move last had a new choice."""
    departed: tuple[Departed, ...] = ()
    """Those who finished the game and have left since."""
    events: tuple[Event, ...] = ()
    rematch: tuple[int, ...] = ()
    """The seats that want to play again."""
    listed: bool = True
    """A solo game that rests gives up its name, so that it stands in nobody's way."""
    accounts: tuple[str, ...] = ()
    """All that have ever sat here, so that a deleted one's name can be found."""

    def __post_init__(self) -> None:
        if self.game and len(self.game.cards) != len(self.seats):
            raise ValueError(Wording("its seats do not fit its game"))

    @property
    def game_name(self) -> str:
        return GAME

    @property
    def running(self) -> Game | None:
        return self.game if self.game and not self.game.is_over else None

    @property
    def state(self) -> str:
        return "waiting" if self.game is None else "playing" if self.running else "finished"

    @property
    def turn(self) -> int | None:
        return self.running.turn if self.running else None

    @property
    def game_id(self) -> str:
        return self.record if self.game else ""

    @property
    def invitation(self) -> str:
        return self.code

    @property
    def creator(self) -> int | None:
        """When they leave, whoever has been there longest takes their place."""
        return next(iter(self.people), None)

    @property
    def last_event(self) -> int:
        return self.events[-1].number if self.events else 0

    def consent_of(self, seat: int) -> float | None:
        return self.changed if seat in self.rematch else None

    def with_consent(self, seat: int, at: float | None) -> Self:
        return replace(self, rematch=toggled(self.rematch, seat, on=at is not None))

    def with_player(self, player: Player, formerly: str | None = None) -> Self:
        """In the events and among those who have left too."""

        def named(one: Named) -> Named:
            return Named(player.uid, player.login) if one.uid == (formerly or player.uid) else one

        def retold(event: Event) -> Event:
            standing = event.standing
            standing = standing and replace(standing, players=tuple(map(named, standing.players)))
            return replace(event, who=named(event.who), standing=standing)

        is_new = formerly is not None and player.uid not in self.accounts
        return replace(
            super().with_player(player, formerly),
            events=tuple(map(retold, self.events)),
            departed=tuple(
                replace(one, player=renamed(one.player, player, formerly)) for one in self.departed
            ),
            accounts=(*self.accounts, player.uid) if is_new else self.accounts,
        )

    def knows(self, uid: str) -> bool:
        return uid in self.accounts

    def forgetting(self, uid: str) -> Self:
        return replace(super().forgetting(uid), accounts=tuple(one for one in self.accounts if one != uid))
