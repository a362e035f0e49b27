"""The parts of a status. Accounts go by their logins, and entrants also by their index."""

from typing import Any

from msgspec import Struct

from game.tournaments.rules.state import Source


class Summary(Struct, kw_only=True):
    id: str
    name: str
    game: str
    format: str
    state: str
    public: bool
    organiser: str | None
    entry: int
    pot: int
    players: int
    most_players: int
    starts_at: float | None
    round_days: int | None
    weekly: bool
    since: float
    """When it was announced, started or ended, as its state says."""


class EntrantView(Struct):
    login: str
    avatar: str | None
    rank: str
    rating: int
    checked_in: bool
    left: str | None


class PairingView(Struct, kw_only=True):
    number: int
    round: int
    bracket: str | None
    players: list[str | None]
    entrants: tuple[int | None, int | None]
    state: str
    winner: str | None
    won_by: int | None
    api: str | None
    watch: str | None
    ending: str | None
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
    act: str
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
    may: list[str]


class Live(Struct):
    chat: int


class Status(Summary, kw_only=True):
    version: int
    now: float
    live: Live | None
    title: str
    code: str | None
    next: str | None
    """The id of a weekly one's next edition."""
    split: tuple[int, ...]
    prizes: list[int]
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
    entrants: Any
    pairings: Any
    standings: Any
    log: Any
    """These four are lists of the views above, encoded once for all viewers."""
    you: You
