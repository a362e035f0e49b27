"""Positions drawn as White sees them, and moves that are checked as they are played."""

from game.boards import checkers, morris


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
