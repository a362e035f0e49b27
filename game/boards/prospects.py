"""Whether a seat could still win, even with its opponent's help."""

from collections.abc import Callable

from game.boards.engine import Engine, S

MOST_MOVES = 48
"""Enough for lines that are forced, and over within a few milliseconds."""


def may_win(engine: Engine[S], state: S, seat: int, hopeless: Callable[[S], bool] = lambda _: False) -> bool:
    """False only if every line ends in a draw, a loss, or a state that is `hopeless` for the seat."""
    spare = MOST_MOVES

    def search(state: S) -> bool:
        nonlocal spare
        if outcome := engine.outcome(state):
            return outcome.winner == seat
        if hopeless(state):
            return False
        moves = engine.legal(state)
        spare -= len(moves)
        return spare < 0 or any(search(engine.play(state, move)) for move in moves)

    return search(state)
