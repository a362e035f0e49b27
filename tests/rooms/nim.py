"""A toy game: take one or two of five matches, and win by taking the last."""

from msgspec import Struct

from game.boards.engine import Outcome, Position
from game.wording import N_


class Heap(Struct, frozen=True):
    left: int = 5
    turn: int = 0


class Nim:
    name = "nim"
    title = N_("Nim")
    endings = {"last_match": N_("Took the last match")}  # noqa: RUF012
    shape = Heap

    def begin(self):
        return Heap()

    def turn(self, state):
        return state.turn

    def legal(self, state):
        return ["1", "2"][: state.left]

    def play(self, state, move):
        return Heap(state.left - int(move), 1 - state.turn)

    def outcome(self, state):
        return None if state.left else Outcome(1 - state.turn, "last_match")

    def position(self, state):
        return Position({f"a{number + 1}": "wM" for number in range(state.left)})

    def label(self, state, move):
        return f"-{move}"

    def can_win(self, state, seat):
        return True

    def worth(self, state):
        return 0.0
