"""What players and the lobby are told about a table. A shot's result stays out until it is concluded."""

import random
from collections.abc import Callable
from functools import cache
from typing import cast

from msgspec import Struct
from msgspec.structs import asdict

from game.hall.live.moment import Now
from game.hall.player import PlayerView, player_view
from game.hall.results import Result
from game.matches.rules import absence, consent
from game.matches.rules.absence import Attendance, Policy
from game.matches.views import (
    Company,
    InviteView,
    OccasionView,
    OutcomeView,
    Viewer,
    invite_view,
    occasion_view,
)
from game.pool.cue import Cue
from game.pool.rules import disciplines
from game.pool.rules.disciplines.eight_ball import eight_pocket
from game.pool.rules.equipment import Name, named
from game.pool.rules.shot import Balls, Pot, Stroke
from game.pool.rules.state import (
    DisciplineName,
    Foul,
    GameEnd,
    Group,
    Guide,
    JudgedShot,
    Match,
    RuleSet,
    Score,
    Shot,
    Table,
    Terms,
)


class SeatView(PlayerView, kw_only=True):
    group: Group | None
    eight_pocket: int | None
    """Where this player's 8 has to drop."""
    willing: bool
    """They consent to the next game."""
    calculator: bool
    """They see their potting chance."""


class ShotView(Stroke, frozen=True, kw_only=True):
    id: int
    balls: Balls
    """The positions that it began from."""
    by: int
    """A seat."""
    at: float
    seconds: float
    push_out: bool


class Live(Struct, omit_defaults=True):
    """What changes without a version."""

    away_until: list[float | None] | None = None
    """By seat, when a quiet one will be lost."""
    cue: Cue | None = None
    """As sent to `aim`."""
    spectators: int = 0
    chat: int = 0
    """The newest message's number."""


class Game(Struct, kw_only=True):
    """What is played."""

    discipline: DisciplineName
    equipment: Name
    race_to: int
    cushions: int
    points: int


class Summary(Game, kw_only=True):
    id: int
    name: str
    blind: int
    """The stake."""
    min_balance: int
    turn_time: int
    cloth: str
    rules: RuleSet
    """A club table always has `standard`."""
    guide: Guide
    """The aim line."""
    state: str
    """`waiting` while a seat is free, `ready`, `playing` or `finished`."""
    seats: list[SeatView | None]


class Status(Summary, kw_only=True):
    """A table. Its discipline, equipment, race, cushions and points are those of the running or last game."""

    version: int
    now: float
    you: int | None
    """The viewer's seat."""
    balance: int | None
    """The viewer's own."""
    kind: str
    """`public`, `private` or `computer`."""
    invite: InviteView | None
    """A private table's."""
    occasion: OccasionView | None
    live: Live | None
    display: tuple[int, int]
    """The largest size in pixels at which to show the table."""
    diameter: float
    """Of the balls."""
    balls: Balls
    """By number: sixteen, ten for 9-ball, and white, yellow and red for carom. None is off the table. While
    the balls roll, these are the positions before the shot.
    """
    next_shot: int
    """Shot ids go on counting from game to game."""
    start_deadline: float | None
    """When a player who keeps a willing opponent waiting loses the seat."""
    next_game: Game
    """One that began now."""
    game: int | None = None
    """The game's number at this table."""
    players: list[PlayerView] | None = None
    """The game's, by seat."""
    phase: str | None = None
    """`aim` or `rolling` while playing."""
    turn: int | None = None
    """A seat."""
    round: int = 0
    """A round is one turn each."""
    shots: int = 0
    deadline: float | None = None
    """The turn's end, while aiming."""
    pot: int = 0
    pocketed: tuple[Pot, ...] = ()
    """Each a ball and its pocket, in order, for the whole game."""
    ball_in_hand: bool = False
    """The cue ball may be placed. It always lies somewhere legal already."""
    placed: bool = False
    """It has been placed in this turn."""
    behind_line: bool = False
    """It may be placed only behind the line."""
    breaking: bool = False
    """The rolling or next shot is a break."""
    may_rerack: bool = False
    """The last shot was a break that was too weak."""
    may_push_out: bool = False
    may_pass: bool = False
    cue_ball: int = 0
    """The ball that the player at the table strikes."""
    cues: tuple[str, ...] | None = None
    """By seat, the cue that each had chosen when the running game began."""
    opener: int | None = None
    """The seat that began the present game."""
    score: Score = Score()
    last_game: GameEnd | None = None
    """From the end of a race's game until the next shot."""
    shot: ShotView | None = None
    """The latest."""
    foul: Foul | None = None
    draw_offer: int | None = None
    """The seat whose offer stands."""
    outcome: OutcomeView | None = None
    """It stays, with the balls, until someone sits down or a new game begins."""


class Replay(Game, kw_only=True):
    id: str
    at: float
    players: list[PlayerView]
    winner: int | None
    reason: str
    pot: int
    rules: RuleSet
    diameter: float
    cloth: str
    shots: list[JudgedShot]


def game_of(terms: Terms) -> Game:
    return Game(
        discipline=terms.discipline,
        equipment=terms.equipment,
        race_to=terms.race_to,
        cushions=terms.cushions,
        points=terms.points,
    )


def summary(table: Table) -> Summary:
    terms = _terms_in_force(table)
    return Summary(
        **asdict(game_of(terms)),
        id=table.id,
        name=terms.name,
        blind=terms.blind,
        min_balance=terms.min_balance,
        turn_time=terms.turn_time,
        cloth=terms.cloth,
        rules=terms.rules,
        guide=terms.guide,
        state=table.state,
        seats=[_seat(table, 0), _seat(table, 1)],
    )


def live(
    table: Table, policy_of: Callable[[Table], Policy], here: Attendance, cue: Cue | None, company: Company
) -> Live | None:
    def lost_at(seat: int) -> float | None:
        if seat == here.visitor or here.is_present(seat) or table.kind == "computer":
            return None
        return round(here.now.dated(absence.seat_deadline(policy_of(table), here, seat)), 2)

    away_until = [lost_at(0), lost_at(1)]
    news = Live(away_until if any(away_until) else None, cue, *company)
    return None if news == Live() else news


def status(table: Table, viewer: Viewer, live: object, policy: Policy, now: Now) -> Status:
    shown, dawdler = table.shown, absence.start_deadline(table, policy)
    drawn, code = (shown or table).terms, table.invitation
    view = Status(
        **asdict(summary(table)) | asdict(game_of(drawn)),
        next_game=game_of(table.terms),
        version=table.version,
        now=now.at,
        you=table.seat_of(viewer.uid),
        balance=viewer.balance,
        kind=table.kind,
        invite=invite_view(code) if code else None,
        occasion=occasion_view(table),
        live=cast("Live | None", live),
        display=_terms_in_force(table).display,
        diameter=drawn.gear.table.diameter,
        balls=shown.balls if shown else _idle_rack(drawn.discipline, drawn.equipment, drawn.diameter),
        next_shot=table.match.next_shot if table.match else 1,
        start_deadline=now.dated(dawdler.at) if dawdler else None,
    )
    if shown:
        _add_match(view, shown, now)
    return view


def replay(result: Result, terms: Terms, shots: list[JudgedShot]) -> Replay:
    return Replay(
        **asdict(game_of(terms)),
        id=result.id,
        at=result.at,
        players=[player_view(player) for player in result.players],
        winner=result.winner,
        reason=result.reason,
        pot=result.pot,
        rules=terms.rules,
        diameter=terms.gear.table.diameter,
        cloth=terms.cloth,
        shots=shots,
    )


def _terms_in_force(table: Table) -> Terms:
    return (table.running or table).terms


def _add_match(view: Status, match: Match, now: Now) -> None:
    view.game = match.number
    view.players = [player_view(player) for player in match.players]
    view.round = (match.turns + 1) // 2
    view.shots = match.shots
    view.pot = match.pot
    view.pocketed = match.pocketed
    view.shot = _shot(match.shot, now) if match.shot else None
    view.foul = match.foul
    view.draw_offer = match.draw_offer
    view.opener, view.score, view.last_game = match.opener, match.score, match.last_game
    if outcome := match.outcome:
        prize = 2 * match.terms.blind
        view.outcome = OutcomeView(
            outcome.winner, outcome.reason, prize, match.record, outcome.ratings, outcome.absent
        )
        return
    view.phase = "rolling" if match.rolling else "aim"
    view.turn = match.turn
    view.cues = match.cues or None
    view.deadline = None if match.rolling else now.dated(match.deadline)
    view.ball_in_hand = match.ball_in_hand
    view.placed = match.placed
    view.behind_line = match.behind_line
    view.breaking = match.is_break
    view.may_rerack, view.may_push_out, view.may_pass = match.may_rerack, match.may_push_out, match.may_pass
    view.cue_ball = disciplines.of(match.terms).cue_ball(match)


def _seat(table: Table, index: int) -> SeatView | None:
    seat, match = table.seats[index], table.shown
    if seat is None:
        return None
    group = match.groups[index] if match and match.groups else None
    return SeatView(
        **asdict(player_view(seat.player)),
        group=group,
        eight_pocket=_eight_pocket(match, index) if match else None,
        willing=consent.is_willing(table, index),
        calculator=seat.player.rank == "vip" and _has_calculator(_terms_in_force(table)),
    )


def _has_calculator(terms: Terms) -> bool:
    return terms.calculator and terms.guide != "none" and terms.discipline != "carom"


def _eight_pocket(match: Match, seat: int) -> int | None:
    shot = match.shot
    called = shot.pocket if shot and shot.by == seat and (match.rolling or match.outcome) else None
    return eight_pocket(match, seat) if called is None else called


def _shot(shot: Shot, now: Now) -> ShotView:
    return ShotView(
        **asdict(shot.stroke),
        id=shot.id,
        balls=shot.start,
        by=shot.by,
        at=now.dated(shot.at),
        seconds=shot.result.seconds,
        push_out=shot.push_out,
    )


@cache
def _idle_rack(discipline: str, equipment: Name, diameter: int) -> Balls:
    return disciplines.DISCIPLINES[discipline].rack(random.Random(0), named(equipment, diameter).table)
