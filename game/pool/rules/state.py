"""A table's whole state. Nothing here is ever changed in place."""

from contextlib import suppress
from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta, Raw, Struct, ValidationError, field, json
from msgspec.structs import replace

from game.hall.player import Player
from game.matches.rules import state, versus
from game.matches.rules.state import Spelling
from game.pool.rules.equipment import Equipment, Name, named
from game.pool.rules.shot import Balls, Diameter, Pot, ShotResult, Stroke

Group = Literal["solids", "stripes"]
Groups = tuple[Group, Group] | None
"""By seat; None while the table is open."""
FoulReason = Literal[
    "scratch",
    "wrong_ball",
    "eight_first",
    "no_contact",
    "opponent_ball",
    "no_rail",
    "behind_line",
    "illegal_break",
    "time",
]
DisciplineName = Literal["pool", "nineball", "carom"]
RaceTo = Annotated[int, Meta(ge=1, le=15)]
Cushions = Literal[0, 1, 3]
Points = Annotated[int, Meta(ge=1, le=50)]
TurnTime = Annotated[int, Meta(ge=5, le=300)]
Pair = tuple[int, int]
"""By seat."""
RuleSet = Literal["classic", "standard"]
Guide = Literal["full", "short", "none"]
EndReason = Literal[
    "eight_potted",
    "eight_early",
    "eight_wrong_pocket",
    "eight_foul",
    "nine_potted",
    "three_fouls",
    "points",
    "equalised",
    "left",
    "removed",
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
    """0 only at a player's own table."""
    min_balance: Annotated[int, Meta(ge=0)] = 50
    cloth: str = "#1f7a4d"
    diameter: Diameter = 28
    turn_time: TurnTime = 30
    display: tuple[int, int] = (1600, 1400)
    rules: RuleSet = "classic"
    calculator: bool = True
    """Whether VIPs are shown their chance of potting."""
    equipment: Name = "classic"
    guide: Guide = "full"
    """How much the aim line shows."""
    discipline: DisciplineName = "pool"
    race_to: RaceTo = 1
    """How many games win the pot."""
    cushions: Cushions = 3
    points: Points = 10
    """In carom: the cushions that a point needs, and the points that win."""
    rated: bool = True

    @property
    def gear(self) -> Equipment:
        return named(self.equipment, self.diameter)

    @property
    def is_club(self) -> bool:
        return self.equipment != "classic"

    def on(self, equipment: Name) -> Self:
        """A club table has the standard rules, to which the referee adds the WPA's on the break."""
        return replace(self, equipment=equipment, rules=self.rules if equipment == "classic" else "standard")


class Consent(Struct, frozen=True):
    """To one game, at this blind."""

    blind: int
    at: float


class Seat(state.Seat, frozen=True, kw_only=True):
    since: float = field(name="held_from")
    consent: Consent | None = None


class Shot(Struct, frozen=True, kw_only=True):
    id: int
    by: int
    at: float
    start: Balls
    """The positions that it began from."""
    stroke: Stroke
    result: ShotResult
    pocket: int | None = None
    """Called for the 8, under the standard rules."""
    push_out: bool = False


class Score(Struct, frozen=True):
    """Each is by seat."""

    games: Pair = (0, 0)
    """In the race. The others are of the present game."""
    points: Pair = (0, 0)
    innings: Pair = (0, 0)
    fouls: Pair = (0, 0)
    """In a row, in 9-ball."""


class GameEnd(Struct, frozen=True):
    winner: int | None
    reason: EndReason


class JudgedShot(Shot, frozen=True, kw_only=True):
    score: Score = Score()
    """After the shot."""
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


class Outcome(versus.Outcome, frozen=True, kw_only=True):
    reason: EndReason
    at: float


class Match(versus.Contest, frozen=True, kw_only=True):
    """All that is played for one pot: a game, or a race of several."""

    terms: Terms
    """As they were at the start: changes to the table apply from its next game."""
    players: tuple[Player, Player]
    cues: tuple[str, ...] = ()
    """By seat. They change only the look."""
    balls: Balls
    deadline: float
    next_shot: int
    pocketed: tuple[Pot, ...] = ()
    groups: Groups = None
    ball_in_hand: bool = True
    placed: bool = False
    """The ball in hand has been put down, though it may be moved again."""
    in_kitchen: bool = False
    """After a foul on a club table's break, and until the next shot has been judged."""
    may_rerack: bool = False
    """The last shot was a break that was too weak."""
    may_push_out: bool = False
    may_pass: bool = False
    """The last shot was a push out."""
    score: Score = Score()
    opener: int = 0
    """The seat that began the present game."""
    last_game: GameEnd | None = None
    """In a race, until the next game's first shot."""
    shots: int = 0
    racked_at: int = 0
    """How many shots had been played when the balls were racked."""
    turns: int = 1
    time_fouls: tuple[int, int] = (0, 0)
    """In a row, by seat."""
    shot: Shot | None = None
    rolling: bool = False
    foul: Foul | None = None
    outcome: Outcome | None = None
    offered: tuple[int, ...] = field(default=(), name="have_offered")
    """The seats that have offered a draw since the last shot."""
    intent: Intent | None = None
    packed_shots: tuple[Raw, ...] = field(default=(), name="unsealed")
    sealed: int = 0
    """How many segments of its record are stored."""

    @property
    def unsealed(self) -> tuple[JudgedShot, ...]:
        """They stay JSON until now, being most of a table and seldom needed. A damaged one stops no game."""
        shots = []
        for packed in self.packed_shots:
            with suppress(ValidationError):
                shots.append(json.decode(packed, type=JudgedShot))
        return tuple(shots)

    @property
    def length(self) -> int:
        return self.shots

    @property
    def is_break(self) -> bool:
        """Of the shot that is rolling, or else the next one."""
        return self.shots - self.rolling == self.racked_at

    @property
    def behind_line(self) -> bool:
        """On the classic table, a foul before the break frees the cue ball like any other."""
        if self.terms.is_club:
            return self.ball_in_hand and (self.is_break or self.in_kitchen)
        return self.ball_in_hand and self.is_break and not self.foul


def with_count(counts: Pair, seat: int, count: int) -> Pair:
    return (count, counts[1]) if seat == 0 else (counts[0], count)


class Host(Struct, frozen=True, kw_only=True):
    """Whose table it is: a private copy has an origin and a code, and one against the computer a level."""

    uid: str
    origin: int | None = None
    code: str | None = None
    level: int = 0


class Table(versus.Versus, frozen=True, kw_only=True):
    spelling: ClassVar[Spelling] = Spelling(
        missing="no_such_table",
        unseated="not_seated",
        full="table_full",
        other_stake="blind_changed",
        repeated_offer="draw_already_offered",
        agreed_draw="draw",
    )

    id: int
    terms: Terms
    version: int = 1
    seats: tuple[Seat | None, Seat | None] = (None, None)
    match: Match | None = field(default=None, name="last_match")
    """Running or finished. Game and shot numbers carry on from it."""
    fresh: bool = True
    """Someone has sat down since the last match, so it is no longer shown."""
    host: Host | None = None

    @property
    def kind(self) -> Literal["public", "private", "computer"]:
        if self.host is None:
            return "public"
        return "computer" if self.host.level else "private"

    @property
    def running(self) -> Match | None:
        return self.match if self.match and not self.match.outcome else None

    @property
    def shown(self) -> Match | None:
        return None if self.fresh else self.match

    @property
    def state(self) -> Literal["waiting", "ready", "playing", "finished"]:
        if self.running:
            return "playing"
        if None in self.seats:
            return "waiting"
        return "ready" if self.fresh else "finished"

    @property
    def game_name(self) -> str:
        return (self.shown or self).terms.discipline

    @property
    def is_rated(self) -> bool:
        return (self.shown or self).terms.rated

    @property
    def invitation(self) -> str | None:
        return self.host.code if self.host else None

    @property
    def stake(self) -> int:
        return self.terms.blind

    @property
    def least_balance(self) -> int:
        return max(self.terms.min_balance, self.terms.blind)

    @property
    def contestants(self) -> tuple[Player, ...]:
        return self.match.players if self.match else ()

    @property
    def is_under_way(self) -> bool:
        return self.kind != "computer" or self.is_running

    @property
    def is_spent(self) -> bool:
        return self.kind == "computer" and not self.people

    def consent_of(self, seat: int) -> float | None:
        """It lapses when the blind changes."""
        taken = self.seats[seat]
        return taken.consent.at if taken and taken.consent and taken.consent.blind == self.stake else None

    def with_consent(self, seat: int, at: float | None) -> Self:
        consent = None if at is None else Consent(self.stake, at)
        return self.with_seat(seat, replace(self.taken(seat), consent=consent))

    def with_player(self, player: Player, formerly: str | None = None) -> Self:
        """In the last match and as the host too."""
        players = tuple(state.renamed(one, player, formerly) for one in self.contestants)
        host = replace(self.host, uid=player.uid) if self.host and self.host.uid == formerly else self.host
        match = self.match and replace(self.match, players=players)
        return replace(super().with_player(player, formerly), match=match, host=host)

    def knows(self, uid: str) -> bool:
        return any(player.uid == uid for player in (*self.players, *self.contestants))
