"""A player's games under way, whatever the game."""

from collections.abc import Iterable
from typing import Any, Literal, get_args

from msgspec import Struct, field

State = Literal["your_turn", "their_turn", "waiting", "resting"]
"""The most urgent first. A game rests when nobody has to do anything before the next day."""


class Engagement(Struct, frozen=True):
    game: str
    """Its title, such as "pool" or "chess"."""
    page: str
    """Its path below the hall's root."""
    state: State
    """A game is `waiting` until it starts, and a realm is `resting` once it has been seen to today. A duel is
    `your_turn` while it runs, and `waiting` before that or while it is booked.
    """
    opponents: tuple[str, ...] = ()
    api: str | None = None
    """The base path of its routes, such as `/api/rooms/<id>/`. A duel has none."""
    deadline: float | None = None
    """When staying away would lose the game or the seat."""
    watching: bool = False
    """The player has its page open."""
    calls: bool = False
    """Someone waits for the player there, or the seat will soon be gone."""
    slow: bool = False
    """It is played at days a move, so it keeps the player from nothing else, and `calls` only in its last 3
    hours.
    """
    public: bool = False
    """Others may be sent there to watch."""
    unseen: bool = False
    """It has begun, and the player has not been there since."""


class Offer(Struct, frozen=True, kw_only=True):
    """A challenge, as its players and the lobby see it."""

    id: str
    sender: str = field(name="from")
    """A login."""
    to: str | None
    """A login, or None for an open challenge."""
    game: str
    stake: int
    terms: dict[str, Any]


class Fixture(Struct, frozen=True, kw_only=True):
    """Where a player stands in a tournament that they are still in."""

    id: str
    name: str
    game: str
    page: str
    api: str
    state: Literal["entered", "check_in", "waiting", "due", "ready", "playing"]
    season: bool
    opponent: str | None = None
    opponent_ready: bool = False
    deadline: float | None = None
    """For checking in or getting ready."""
    table: str | None = None
    """The page of their running game."""


def by_urgency(engagements: Iterable[Engagement]) -> list[Engagement]:
    def urgency(one: Engagement) -> tuple[int, bool, float]:
        return get_args(State).index(one.state), not one.calls, (one.deadline or 0) if one.slow else 0

    return sorted(engagements, key=urgency)
