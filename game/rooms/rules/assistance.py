"""Hints and taking a move back. Both are for a game against the computer only."""

import msgspec
from msgspec.structs import replace

from game.hall.live.moment import Now
from game.hall.refusal import Refusal
from game.rooms.rules.play import running
from game.rooms.rules.state import BoardRoom, Clocks, Match


def check_hint(room: BoardRoom, seat: int, ply: int) -> None:
    match = _assisted(room)
    if ply != match.length:
        raise Refusal("stale_move")
    if seat != match.turn:
        raise Refusal("not_your_turn")


def kept_moves(room: BoardRoom, ply: int) -> tuple[str, ...]:
    """Those before the player's last move. `ply` names it, so a repeated request takes back no other."""
    match = _assisted(room)
    if not match.own_turns:
        raise Refusal("nothing_to_take_back")
    if ply != match.own_turns[-1].ply:
        raise Refusal("stale_move")
    return match.moves[:ply]


def take_back(room: BoardRoom, kept: tuple[str, ...], board: object, now: Now) -> BoardRoom:
    """`board` is the state after the `kept` moves. The clocks are as they were when that turn began."""
    if kept_moves(room, len(kept)) != kept:
        raise Refusal("stale_move")
    match = running(room)
    left = match.own_turns[-1].left
    earlier = replace(
        match,
        board=msgspec.Raw(msgspec.json.encode(board)),
        turn=room.terms.engine.turn(board),
        moves=kept,
        labels=match.labels[: len(kept)],
        clocks=Clocks(left, now.uptime) if left else None,
        own_turns=match.own_turns[:-1],
    )
    return replace(room, match=earlier)


def _assisted(room: BoardRoom) -> Match:
    if not room.has_computer:
        raise Refusal("computer_only")
    return running(room)
