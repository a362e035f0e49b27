"""What a viewer is told about a room or a finished game."""

from collections.abc import Callable

from msgspec import Struct

from game.boards.engine import Position
from game.hall.live.moment import Now
from game.hall.player import PlayerView, player_view
from game.hall.results import Result
from game.matches import views
from game.matches.rooms import Live
from game.matches.rules import days, seating
from game.matches.views import InviteView, OccasionView, Viewer, invite_view, occasion_view
from game.rooms import exports, records
from game.rooms.rules import clocks
from game.rooms.rules.state import BoardRoom, engine_named
from game.wording import N_

ENDINGS = {
    "resigned": N_("Resignation"),
    "removed": N_("Account deleted or banned"),
    "time": N_("Out of time"),
    "time_draw": N_("Out of time, against a side that cannot win"),
    "resigned_draw": N_("Resignation, against a side that cannot win"),
    "agreed": N_("Draw agreed"),
    "abandoned": N_("Called off"),
}
"""Those of every game. An engine names its own."""


class ClockView(Struct):
    minutes: int
    increment: int
    left: list[float]
    """Each seat's seconds at `now`."""
    running: int | None
    """The seat whose clock runs."""


class DueView(Struct):
    at: float
    grace: bool
    """This is the day of grace."""


class OutcomeView(views.OutcomeView):
    """In any game the `reason` may be `resigned`, `resigned_draw`, `removed`, `agreed`, `time`, `time_draw`,
    `abandoned` or `repetition`. Chess adds `checkmate`, `stalemate`, `insufficient_material` and
    `fifty_moves`; checkers `no_pieces`, `blocked` and `thirty_moves`; and morris `two_men`, `blocked` and
    `fifty_moves`.
    """

    words: str
    """The reason in the viewer's language."""


class Status(Struct, kw_only=True):
    """A board game's room."""

    version: int
    now: float
    live: Live | None
    id: str
    code: str | None
    """None unless the viewer is seated or asked by code."""
    game: str
    title: str
    """The game's name in the viewer's language."""
    round: int
    """1, and one more with each rematch."""
    state: str
    """`waiting`, `playing` or `finished`."""
    seats: list[PlayerView | None]
    """White's and Black's."""
    you: int | None
    """The viewer's seat."""
    turn: int | None
    ply: int
    """The number of moves so far."""
    legal: list[str]
    """The viewer's moves; empty unless it is their turn."""
    position: Position
    moves: tuple[str, ...]
    """As they were sent."""
    labels: tuple[str, ...]
    """As a move list shows them."""
    level: int | None
    """The computer's; None between people."""
    take_back: int | None
    """The ply to which the viewer can take the game back."""
    stake: int
    pot: int
    rated: bool
    balance: int | None
    """The viewer's own."""
    clock: ClockView | None
    days: int | None
    """None unless it is a slow game."""
    due: DueView | None
    """When a slow game's turn ends, or its wait for an opponent."""
    draw_offer: int | None
    """The seat whose offer stands."""
    rematch: tuple[int, ...]
    """The seats that want one."""
    can_join: bool
    """The viewer gave the code, and a seat is free or can be reclaimed."""
    taken_over: bool
    """Another browser has reclaimed the viewer's seat, which `join` takes back."""
    invite: InviteView | None
    """For those who are seated."""
    occasion: OccasionView | None
    watch: str
    """The path of the spectators' page."""
    export: str | None
    """The download's path."""
    outcome: OutcomeView | None


class Replay(Struct, kw_only=True):
    id: str
    game: str
    title: str
    at: float
    players: list[PlayerView]
    winner: int | None
    reason: str
    words: str
    moves: tuple[str, ...]
    labels: tuple[str, ...]
    positions: tuple[Position, ...]
    export: str | None


def status(room: BoardRoom, viewer: Viewer, live: Live | None, now: Now) -> Status:
    terms, match, running, board = room.terms, room.match, room.running, room.board
    you, code = room.seat_of(viewer.uid), room.code
    taken_over = seating.taken_from(room, viewer.uid) is not None
    is_open = None in room.seats or bool(live and live.reclaimable)
    return Status(
        version=room.version,
        now=now.at,
        live=live,
        id=room.id,
        code=code if viewer.has_code or taken_over or you is not None else None,
        game=terms.game,
        title=viewer.translate(terms.engine.title),
        round=match.number if match else 1,
        state=room.state,
        seats=[player_view(seat.player) if seat else None for seat in room.seats],
        you=you,
        turn=running.turn if running else None,
        ply=len(match.moves) if match else 0,
        legal=terms.engine.legal(board) if running and running.turn == you else [],
        position=terms.engine.position(board),
        moves=match.moves if match else (),
        labels=match.labels if match else (),
        level=room.level if room.has_computer else None,
        take_back=running.own_turns[-1].ply if running and running.own_turns and you is not None else None,
        stake=terms.stake,
        pot=match.pot if match else 0,
        rated=terms.rated,
        balance=viewer.balance,
        clock=_clock(room, now.uptime),
        days=terms.days,
        due=_due(room, now),
        draw_offer=match.draw_offer if match else None,
        rematch=room.rematch,
        can_join=taken_over or (viewer.has_code and you is None and is_open),
        taken_over=taken_over,
        invite=None if you is None else invite_view(code),
        occasion=occasion_view(room),
        watch=f"/rooms/{room.id}",
        export=f"/api/rooms/{room.id}/export" if match and exports.is_offered(terms) else None,
        outcome=_outcome(room, viewer),
    )


def replay(result: Result, record: records.Record, translate: Callable[[str], str]) -> Replay:
    return Replay(
        id=result.id,
        game=result.game,
        title=translate(record.terms.engine.title),
        at=result.at,
        players=[player_view(player) for player in result.players],
        winner=result.winner,
        reason=result.reason,
        words=translate(ending(result.game, result.reason)),
        moves=record.moves,
        labels=record.labels,
        positions=records.positions(record.terms, record.moves, records.document(result.id).key),
        export=f"/api/rooms/games/{result.id}/export" if exports.is_offered(record.terms) else None,
    )


def ending(game: str, reason: str) -> str:
    """In English."""
    engine = engine_named(game)
    return {**ENDINGS, **(engine.endings if engine else {})}.get(reason, reason)


def _clock(room: BoardRoom, uptime: float) -> ClockView | None:
    control = room.terms.clock
    if control is None:
        return None
    shown = (room.match and clocks.stopped(room.match, uptime)) or clocks.wound(control, len(room.seats), 0)
    left = [round(seconds, 3) for seconds in shown.left]
    return ClockView(control.minutes, control.increment, left, room.running.turn if room.running else None)


def _due(room: BoardRoom, now: Now) -> DueView | None:
    if room.period is None or not room.is_under_way:
        return None
    return DueView(round(now.dated(days.ends(room.period, now)), 3), room.period.is_grace)


def _outcome(room: BoardRoom, viewer: Viewer) -> OutcomeView | None:
    if room.match is None or (outcome := room.match.outcome) is None:
        return None
    said, prize = viewer.translate(ending(room.terms.game, outcome.reason)), room.stake * len(room.seats)
    return OutcomeView(
        outcome.winner, outcome.reason, prize, room.match.record, outcome.ratings, outcome.absent, said
    )
