"""A table's whole state. Nothing here is ever changed in place."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.hall.player import Player
from game.pool.rules.shot import Balls, Diameter, Pot, ShotResult, Stroke

Group = Literal["solids", "stripes"]
Groups = tuple[Group, Group] | None
"""By seat; None while the table is open."""
FoulReason = Literal["scratch", "wrong_ball", "eight_first", "no_contact", "opponent_ball", "no_rail", "time"]
RuleSet = Literal["classic", "standard"]
EndReason = Literal[
    "eight_potted",
    "eight_early",
    "eight_wrong_pocket",
    "eight_foul",
    "left",
    "walkover",
    "time_fouls",
    "draw",
    "abandoned",
    "table_closed",
]


class Terms(Struct, frozen=True, kw_only=True):
    """What the operator chooses for a table."""

    name: str
    blind: Annotated[int, Meta(ge=0)] = 50
    """0 only against the computer."""
    min_balance: int = 50
    cloth: str = "#1f7a4d"
    diameter: Diameter = 28
    turn_time: Annotated[int, Meta(ge=5, le=300)] = 30
    display: tuple[int, int] = (1600, 1400)
    rules: RuleSet = "classic"
    calculator: bool = True
    """Whether VIPs are shown their chance of potting."""


class Consent(Struct, frozen=True):
    """To one game, at this blind."""

    blind: int
    at: float


class Seat(Struct, frozen=True, kw_only=True):
    player: Player
    held_from: float
    """The seat is held as if its player had been heard from at this time."""
    consent: Consent | None


class Shot(Struct, frozen=True, kw_only=True):
    id: int
    by: int
    at: float
    start: Balls
    stroke: Stroke
    result: ShotResult
    pocket: int | None = None
    """Called for the 8, under the standard rules."""


class JudgedShot(Shot, frozen=True, kw_only=True):
    foul: FoulReason | None
    groups: Groups
    """After the shot."""
    eight_pockets: tuple[int | None, int | None]
    """By seat, before the shot."""


class Intent(Struct, frozen=True):
    """What the computer has decided on, while its cue is shown."""

    stroke: Stroke
    pocket: int | None
    strike_at: float


class Foul(Struct, frozen=True):
    seat: int
    reason: FoulReason


class Outcome(Struct, frozen=True):
    winner: int | None
    reason: EndReason
    at: float
    ratings: tuple[int, ...] | None = None


class Match(Struct, frozen=True, kw_only=True):
    number: int
    record: str = ""
    """Its id among all the hall's games."""
    terms: Terms
    """As they were at the start: changes to the table apply from its next game."""
    players: tuple[Player, Player]
    pot: int
    balls: Balls
    turn: int
    deadline: float
    next_shot: int
    pocketed: tuple[Pot, ...] = ()
    groups: Groups = None
    ball_in_hand: bool = True
    shots: int = 0
    turns: int = 1
    time_fouls: tuple[int, int] = (0, 0)
    """In a row, by seat."""
    shot: Shot | None = None
    rolling: bool = False
    foul: Foul | None = None
    outcome: Outcome | None = None
    draw_offer: int | None = None
    have_offered: tuple[int, ...] = ()
    """The seats that have offered a draw since the last shot."""
    intent: Intent | None = None
    unsealed: tuple[JudgedShot, ...] = ()
    sealed: int = 0
    """How many segments of its record are stored."""

    @property
    def behind_line(self) -> bool:
        """Only the breaker is bound to it; a foul before the break frees the cue ball like any other."""
        return self.shots == 0 and self.turns == 1


class Host(Struct, frozen=True, kw_only=True):
    """Whose table it is: a private copy has an origin and a code, and one against the computer a level."""

    uid: str
    origin: int | None = None
    code: str | None = None
    level: int = 0


class Table(Struct, frozen=True, kw_only=True):
    id: int
    terms: Terms
    version: int = 1
    seats: tuple[Seat | None, Seat | None] = (None, None)
    last_match: Match | None = None
    """Running or finished. Game and shot numbers carry on from it."""
    fresh: bool = True
    """Someone has sat down since the last match, so it is no longer shown."""
    host: Host | None = None
    changed: float = 0.0

    @property
    def kind(self) -> Literal["public", "private", "computer"]:
        if self.host is None:
            return "public"
        return "computer" if self.host.level else "private"

    @property
    def running(self) -> Match | None:
        return self.last_match if self.last_match and not self.last_match.outcome else None

    @property
    def shown(self) -> Match | None:
        return None if self.fresh else self.last_match

    @property
    def state(self) -> Literal["waiting", "ready", "playing", "finished"]:
        if self.running:
            return "playing"
        if None in self.seats:
            return "waiting"
        return "ready" if self.fresh else "finished"

    def seat_of(self, uid: str | None) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat and seat.player.uid == uid:
                return index
        return None
