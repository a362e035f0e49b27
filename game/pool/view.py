"""What players and the lobby are told about a table. A shot's result stays out until it is concluded."""

import random
from collections.abc import Callable
from functools import cache

from msgspec import Struct, to_builtins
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
from game.pool.rules.state import Foul, GameEnd, Group, JudgedShot, Match, Score, Shot, Table, Terms


class SeatView(PlayerView, kw_only=True):
    group: Group | None
    eight_pocket: int | None
    willing: bool
    calculator: bool


class ShotView(Stroke, frozen=True, kw_only=True):
    id: int
    balls: Balls
    by: int
    at: float
    seconds: float
    push_out: bool


class Live(Struct, omit_defaults=True):
    away_until: list[float | None] | None = None
    cue: Cue | None = None
    spectators: int = 0
    chat: int = 0


class Game(Struct, kw_only=True):
    """What is played."""

    discipline: str
    equipment: str
    race_to: int
    cushions: int
    points: int


class Summary(Game, kw_only=True):
    id: int
    name: str
    blind: int
    min_balance: int
    turn_time: int
    cloth: str
    rules: str
    guide: str
    state: str
    seats: list[SeatView | None]


class Status(Summary, kw_only=True):
    version: int
    now: float
    you: int | None
    balance: int | None
    kind: str
    invite: InviteView | None
    occasion: OccasionView | None
    live: object
    display: tuple[int, int]
    diameter: float
    balls: Balls
    next_shot: int
    start_deadline: float | None
    next_game: Game
    game: int | None = None
    players: list[PlayerView] | None = None
    phase: str | None = None
    turn: int | None = None
    round: int = 0
    shots: int = 0
    deadline: float | None = None
    pot: int = 0
    pocketed: tuple[Pot, ...] = ()
    ball_in_hand: bool = False
    placed: bool = False
    behind_line: bool = False
    breaking: bool = False
    may_rerack: bool = False
    may_push_out: bool = False
    may_pass: bool = False
    cue_ball: int = 0
    cues: tuple[str, ...] | None = None
    opener: int | None = None
    score: Score = Score()
    last_game: GameEnd | None = None
    shot: ShotView | None = None
    foul: Foul | None = None
    draw_offer: int | None = None
    outcome: OutcomeView | None = None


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
        live=live,
        display=_terms_in_force(table).display,
        diameter=drawn.gear.table.diameter,
        balls=shown.balls if shown else _idle_rack(drawn.discipline, drawn.equipment, drawn.diameter),
        next_shot=table.match.next_shot if table.match else 1,
        start_deadline=now.dated(dawdler.at) if dawdler else None,
    )
    if shown:
        _add_match(view, shown, now)
    return view


def replay(result: Result, terms: Terms, shots: list[JudgedShot]) -> dict[str, object]:
    return {
        "id": result.id,
        "at": result.at,
        "players": to_builtins([player_view(player) for player in result.players]),
        "winner": result.winner,
        "reason": result.reason,
        "pot": result.pot,
        "rules": terms.rules,
        **asdict(game_of(terms)),
        "diameter": terms.gear.table.diameter,
        "cloth": terms.cloth,
        "shots": to_builtins(shots),
    }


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
        view.outcome = OutcomeView(outcome.winner, outcome.reason, prize, match.record, outcome.ratings)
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
