"""Checkers on 8×8 with flying kings. A move names every square visited: `c3-d4`, `c3xe5xg7`."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import pairwise

from msgspec import Struct

from game.boards.engine import Outcome, Position
from game.boards.prospects import may_win
from game.boards.repetition import REPETITION, REPETITION_WORDS, Seen, is_threefold, remember
from game.wording import N_

MOST_QUIET_PLIES = 60
EMPTY, MEN, KINGS = ".", "wb", "WB"
SIDES = "wW", "bB"
PIECES = {"w": "wM", "W": "wK", "b": "bM", "B": "bK"}
CROWNING_RANKS = "81"

DARK = [(file, rank) for rank in range(8) for file in range(8) if (file + rank) % 2 == 0]
SQUARES = [f"{'abcdefgh'[file]}{rank + 1}" for file, rank in DARK]
INDEX = {square: index for index, square in enumerate(SQUARES)}


def _ray(file: int, rank: int, right: int, up: int) -> list[int]:
    ahead = ((file + right * steps, rank + up * steps) for steps in range(1, 8))
    return [DARK.index(square) for square in ahead if square in DARK]


RAYS = [[_ray(*square, right, up) for up in (1, -1) for right in (-1, 1)] for square in DARK]
"""From each square: White's two ways forward, then Black's."""
BETWEEN = {
    (start, end): ray[:steps]
    for start, rays in enumerate(RAYS)
    for ray in rays
    for steps, end in enumerate(ray)
}


def _man_worth(file: int, advance: int) -> float:
    """A man gains as it advances, in the centre, and while it guards the back row."""
    return 1 + 0.01 * advance**2 + 0.05 * (2 <= file <= 5) + 0.12 * (advance == 0)


WORTH = [
    {EMPTY: 0, "w": _man_worth(file, rank), "b": -_man_worth(file, 7 - rank), "W": 3, "B": -3}
    for file, rank in DARK
]


class State(Struct, frozen=True, dict=True):
    cells: str
    """One letter for each of `SQUARES`."""
    turn: int
    seen: Seen
    """Since the last capture or man's move, so its length counts towards that draw too."""

    @cached_property
    def jumps(self) -> list[str]:
        found: list[str] = []
        for start, piece in enumerate(self.cells):
            if piece in SIDES[self.turn]:
                lifted = self.cells[:start] + EMPTY + self.cells[start + 1 :]
                paths = _jumps(lifted, start, SIDES[1 - self.turn], piece in KINGS, ())
                found += [SQUARES[start] + path for path in paths]
        return found


def set_up(cells: str, turn: int, seen: Seen = ()) -> State:
    return State(cells, turn, remember(seen, f"{cells}{turn}"))


def _jumps(cells: str, start: int, enemy: str, flying: bool, taken: tuple[int, ...]) -> list[str]:
    """Every complete capture from here, as `xe5xg7`. What is `taken` still stands in the way."""
    paths: list[str] = []
    for ray in RAYS[start]:
        gap = len(_free(cells, ray)) if flying else 0
        if gap + 1 >= len(ray) or cells[ray[gap]] not in enemy or ray[gap] in taken:
            continue
        landings = _free(cells, ray[gap + 1 : None if flying else 2])
        onward = [
            f"x{SQUARES[landing]}{rest}"
            for landing in landings
            for rest in _jumps(cells, landing, enemy, flying, (*taken, ray[gap]))
        ]
        paths += onward or [f"x{SQUARES[landing]}" for landing in landings]
    return paths


def _free(cells: str, ray: list[int]) -> list[int]:
    """As far as the first piece."""
    for steps, square in enumerate(ray):
        if cells[square] != EMPTY:
            return ray[:steps]
    return ray


def _steps(state: State) -> Iterator[str]:
    for start, piece in enumerate(state.cells):
        if piece == KINGS[state.turn]:
            rays = RAYS[start]
        elif piece == MEN[state.turn]:
            rays = [ray[:1] for ray in RAYS[start][2 * state.turn : 2 * state.turn + 2]]
        else:
            continue
        yield from (f"{SQUARES[start]}-{SQUARES[end]}" for ray in rays for end in _free(state.cells, ray))


def _draw(state: State) -> Outcome | None:
    if is_threefold(state.seen):
        return REPETITION
    return Outcome(None, "thirty_moves") if len(state.seen) > MOST_QUIET_PLIES else None


class Checkers:
    name = "checkers"
    title = N_("Checkers")
    endings: Mapping[str, str] = {
        "no_pieces": N_("All pieces captured"),
        "blocked": N_("No move left"),
        "thirty_moves": N_("Thirty moves without a capture or a man’s move"),
        **REPETITION_WORDS,
    }
    shape = State

    def begin(self) -> State:
        return set_up(MEN[0] * 12 + EMPTY * 8 + MEN[1] * 12, 0)

    def turn(self, state: State) -> int:
        return state.turn

    def legal(self, state: State) -> list[str]:
        return [] if _draw(state) else list(state.jumps or _steps(state))

    def play(self, state: State, move: str) -> State:
        path = [INDEX[square] for square in move.replace("-", "x").split("x")]
        cells, piece = list(state.cells), state.cells[path[0]]
        for start, end in pairwise(path):
            for square in (start, *BETWEEN[start, end]):
                cells[square] = EMPTY
        cells[path[-1]] = KINGS[state.turn] if move[-1] == CROWNING_RANKS[state.turn] else piece
        reversible = piece in KINGS and "x" not in move
        return set_up("".join(cells), 1 - state.turn, state.seen if reversible else ())

    def outcome(self, state: State) -> Outcome | None:
        if any(_steps(state)) or state.jumps:
            return _draw(state)
        has_pieces = any(piece in state.cells for piece in SIDES[state.turn])
        return Outcome(1 - state.turn, "blocked" if has_pieces else "no_pieces")

    def position(self, state: State) -> Position:
        return Position({SQUARES[at]: PIECES[cell] for at, cell in enumerate(state.cells) if cell != EMPTY})

    def label(self, state: State, move: str) -> str:
        return move

    def can_win(self, state: State, seat: int) -> bool:
        return may_win(self, state, seat)

    def worth(self, state: State) -> float:
        lead = sum(worth[cell] for worth, cell in zip(WORTH, state.cells, strict=True))
        # A lead counts for more on an emptier board, so whoever is ahead exchanges.
        return lead * (1 + state.cells.count(EMPTY) / 64)

    def captures(self, state: State) -> list[str]:
        return sorted(state.jumps, key=len, reverse=True)
