"""Positions drawn as White sees them, and moves that are checked as they are played."""

import re

from game.boards import checkers, chess, morris


def chess_state(diagram, turn=0, passing="-"):
    """Capitals are White's. `passing` is the square that a pawn has just stepped over."""
    rows = "/".join(re.sub(r"\.+", lambda free: str(len(free[0])), row) for row in diagram.split())
    state = chess.set_up(f"{rows} {'wb'[turn]} - {passing} 0 1")
    assert state.board.is_valid()
    return state


def checkers_state(diagram, turn=0):
    """`w` and `b` are men, capitals kings, `.` a free dark square."""
    return checkers.set_up(_cells(diagram, ".wbWB", 32), turn)


def morris_state(diagram, turn=0, in_hand=(0, 0), quiet=0):
    """`w` and `b` are men, `.` a free point."""
    return morris.set_up(_cells(diagram, ".wb", 24), turn, in_hand, quiet)


def _cells(diagram, letters, count):
    cells = "".join(letter for row in reversed(diagram.splitlines()) for letter in row if letter in letters)
    assert len(cells) == count
    return cells


def after(engine, state, moves):
    for move in moves.split():
        assert move in engine.legal(state)
        state = engine.play(state, move)
    return state
