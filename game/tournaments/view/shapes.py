"""The parts of a status. Accounts go by their logins, and entrants also by their index."""

from typing import Any

from msgspec import Struct

from game.tournaments.rules.plan import Format
from game.tournaments.rules.state import Bracket, Deed, Departure, Ending, Source, State


class Summary(Struct, kw_only=True):
    id: str
    name: str
    game: str
    format: Format
    state: State
    public: bool
    organiser: str | None
    entry: int
    pot: int
    """The coins that it holds, which are 0 once it is over."""
    players: int
    most_players: int
    starts_at: float | None
    round_days: int | None
    weekly: bool
    """It recurs."""
    since: float
    """When it was announced, started or ended, as its state says."""


class EntrantView(Struct):
    login: str
    avatar: str | None
    rank: str
    rating: int
    checked_in: bool
    left: Departure | None


class PairingView(Struct, kw_only=True):
    number: int
    round: int
    bracket: Bracket | None
    players: list[str | None]
    """Two logins, with None for a bye or a place that is not decided yet."""
    entrants: tuple[int | None, int | None]
    state: str
    """`waiting`, `due`, `playing` or `finished`."""
    winner: str | None
    won_by: int | None
    api: str | None
    """The base path of its running game."""
    watch: str | None
    ending: Ending | None
    """`nobody` came, or the two `missed` each other."""
    score: list[int]
    ready: list[bool]
    deadline: float | None
    replays: list[str]
    sources: tuple[Source | None, ...]


class StandingView(Struct, kw_only=True):
    place: int
    login: str
    entrant: int
    prize: int
    points: float
    wins: int
    draws: int
    losses: int
    tiebreaks: tuple[float, ...]


class ActView(Struct, kw_only=True):
    at: float
    act: Deed
    by: str | None
    by_admin: bool
    players: list[str]
    winner: str | None
    minutes: int


class You(Struct):
    entrant: int | None
    pairing: int | None
    ready: bool
    table: str | None
    """The page of the viewer's running game."""
    may: list[str]
    """The routes that are open to the viewer now."""


class Live(Struct):
    chat: int
    """The newest message's number."""


class Status(Summary, kw_only=True):
    """A tournament, with its plan."""

    version: int
    now: float
    live: Live | None
    title: str
    code: str | None
    """It works until the start."""
    next: str | None
    """The id of a weekly one's next edition, once that is announced."""
    split: tuple[int, ...]
    prizes: list[int]
    """By place."""
    terms: dict[str, Any]
    race_to: int
    final_race_to: int
    seeding: str
    legs: int
    rounds: int
    round: int
    wait_minutes: int
    check_in_from: float | None
    round_ends: list[float]
    paused: bool
    tiebreaks: tuple[str, ...]
    """The names of a standing's `tiebreaks`."""
    # These four lists are encoded once for all viewers, so they are held as `Raw`.
    entrants: list[EntrantView]
    """By seed once it has started."""
    pairings: list[PairingView]
    """At most 1,024. A larger tournament shows the rounds around the present one, or around `round`."""
    standings: list[StandingView]
    log: list[ActView]
    """The acts of the organiser, the admin and the hall."""
    you: You
