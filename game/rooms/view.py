"""What a viewer is told about a room or a finished game."""

from msgspec import Struct

from game.boards.engine import Position
from game.hall.results import Result
from game.hall.views import InviteView, PlayerView, invite_view, player_view
from game.rooms import exports, records, words
from game.rooms.live import Live
from game.rooms.rules import clocks
from game.rooms.rules.state import Duel


class ClockView(Struct):
    minutes: int
    increment: int
    left: list[float]
    running: int | None


class OutcomeView(Struct):
    winner: int | None
    reason: str
    words: str
    prize: int
    record: str
    ratings: tuple[int, ...] | None


class Viewer(Struct):
    uid: str | None
    balance: int | None
    has_code: bool


class Status(Struct, kw_only=True):
    version: int
    now: float
    live: Live | None
    id: str
    code: str | None
    game: str
    title: str
    round: int
    state: str
    seats: list[PlayerView | None]
    you: int | None
    turn: int | None
    ply: int
    legal: list[str]
    position: Position
    moves: tuple[str, ...]
    labels: tuple[str, ...]
    stake: int
    pot: int
    rated: bool
    balance: int | None
    clock: ClockView | None
    draw_offer: int | None
    rematch: tuple[int, ...]
    can_join: bool
    invite: InviteView | None
    watch: str
    export: str | None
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


def status(room: Duel, viewer: Viewer, live: Live | None, now: float, uptime: float) -> Status:
    terms, match, running, board = room.terms, room.match, room.running, room.board
    you, code = room.seat_of(viewer.uid), room.code
    is_open = None in room.seats or bool(live and live.reclaimable)
    return Status(
        version=room.version,
        now=now,
        live=live,
        id=room.id,
        code=code if viewer.has_code or you is not None else None,
        game=terms.game,
        title=words.title(terms.game),
        round=match.round if match else 1,
        state=room.state,
        seats=[player_view(seat.player) if seat else None for seat in room.seats],
        you=you,
        turn=running.turn if running else None,
        ply=len(match.moves) if match else 0,
        legal=terms.engine.legal(board) if running and running.turn == you else [],
        position=terms.engine.position(board),
        moves=match.moves if match else (),
        labels=match.labels if match else (),
        stake=terms.stake,
        pot=match.pot if match else 0,
        rated=terms.rated,
        balance=viewer.balance,
        clock=_clock(room, uptime),
        draw_offer=match.draw_offer if match else None,
        rematch=room.rematch,
        can_join=viewer.has_code and you is None and is_open,
        invite=None if you is None else invite_view(code),
        watch=f"/rooms/{room.id}",
        export=f"/api/rooms/{room.id}/export" if match and exports.is_offered(terms) else None,
        outcome=_outcome(room),
    )


def replay(result: Result, record: records.Record) -> Replay:
    return Replay(
        id=result.id,
        game=result.game,
        title=words.title(result.game),
        at=result.at,
        players=[player_view(player) for player in result.players],
        winner=result.winner,
        reason=result.reason,
        words=words.ending(result.game, result.reason),
        moves=record.moves,
        labels=record.labels,
        positions=records.positions(record.terms, record.moves, records.document(result.id).key),
        export=f"/api/rooms/games/{result.id}/export" if exports.is_offered(record.terms) else None,
    )


def _clock(room: Duel, uptime: float) -> ClockView | None:
    control = room.terms.clock
    if control is None:
        return None
    shown = (room.match and clocks.stopped(room.match, uptime)) or clocks.wound(control, len(room.seats), 0)
    left = [round(seconds, 3) for seconds in shown.left]
    return ClockView(control.minutes, control.increment, left, room.running.turn if room.running else None)


def _outcome(room: Duel) -> OutcomeView | None:
    if room.match is None or (ending := room.match.ending) is None:
        return None
    said, prize = words.ending(room.terms.game, ending.reason), room.terms.stake * len(room.seats)
    return OutcomeView(ending.winner, ending.reason, said, prize, room.match.record, ending.ratings)
