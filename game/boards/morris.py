"""Nine men's morris. `d2` places a man and `d2-d3` moves one; `xg7` follows when that removes one."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from msgspec import Struct

from game.boards.engine import Outcome, Position
from game.boards.prospects import may_win
from game.boards.repetition import REPETITION, REPETITION_WORDS, Seen, is_threefold, remember
from game.wording import N_

MOST_QUIET_PLIES = 100
MEN_EACH, FEWEST_MEN = 9, 3
EMPTY, MEN = ".", "wb"

ROWS = "a1 d1 g1, b2 d2 f2, c3 d3 e3, a4 b4 c4, e4 f4 g4, c5 d5 e5, b6 d6 f6, a7 d7 g7"
COLUMNS = "a1 a4 a7, b2 b4 b6, c3 c4 c5, d1 d2 d3, d5 d6 d7, e3 e4 e5, f2 f4 f6, g1 g4 g7"
POINTS = ROWS.replace(",", "").split()
INDEX = {point: index for index, point in enumerate(POINTS)}
MILLS = [[INDEX[point] for point in line.split()] for line in f"{ROWS},{COLUMNS}".split(",")]
LINKS = [link for mill in MILLS for link in pairwise(mill)]
NEIGHBOURS = [[a + b - point for a, b in LINKS if point in (a, b)] for point in INDEX.values()]
PARTNERS = [
    [[other for other in mill if other != point] for mill in MILLS if point in mill]
    for point in INDEX.values()
]
"""For each point, the two pairs that make a mill with it."""

LINK_WORTH = {"w.": 0.04, ".w": 0.04, "b.": -0.04, ".b": -0.04}
LINE_WORTH = {"ww.": 0.15, "w.w": 0.15, ".ww": 0.15, "bb.": -0.15, "b.b": -0.15, ".bb": -0.15}


class State(Struct, frozen=True):
    cells: str
    """One letter for each of `POINTS`."""
    turn: int
    in_hand: tuple[int, int]
    quiet: int
    """Moves of either side since the last removal, placements included."""
    seen: Seen


def set_up(cells: str, turn: int, in_hand: tuple[int, int], quiet: int = 0, seen: Seen = ()) -> State:
    return State(cells, turn, in_hand, quiet, remember(seen, f"{cells}{turn}"))


def _men(state: State, seat: int) -> int:
    return state.cells.count(MEN[seat]) + state.in_hand[seat]


def _holding(cells: str, cell: str) -> list[int]:
    return [point for point, found in enumerate(cells) if found == cell]


def _makes_mill(cells: str, point: int, man: str, vacated: int | None = None) -> bool:
    return any(cells[a] == cells[b] == man and vacated not in (a, b) for a, b in PARTNERS[point])


def _steps(state: State) -> Iterator[tuple[int | None, int]]:
    """From where, or None from the hand, and to where."""
    cells = state.cells
    if state.in_hand[state.turn]:
        return ((None, end) for end in _holding(cells, EMPTY))
    own = _holding(cells, MEN[state.turn])
    if len(own) == FEWEST_MEN:
        return ((start, end) for start in own for end in _holding(cells, EMPTY))
    return ((start, end) for start in own for end in NEIGHBOURS[start] if cells[end] == EMPTY)


def _removable(cells: str, man: str) -> list[int]:
    men = _holding(cells, man)
    return [point for point in men if not _makes_mill(cells, point, man)] or men


class Morris:
    name = "morris"
    title = N_("Nine men’s morris")
    endings: Mapping[str, str] = {
        "two_men": N_("Only two men left"),
        "blocked": N_("No move left"),
        "fifty_moves": N_("Fifty moves without a man removed"),
        **REPETITION_WORDS,
    }
    shape = State

    def begin(self) -> State:
        return set_up(EMPTY * len(POINTS), 0, (MEN_EACH, MEN_EACH))

    def turn(self, state: State) -> int:
        return state.turn

    def legal(self, state: State) -> list[str]:
        if self.outcome(state):
            return []
        moves: list[str] = []
        for start, end in _steps(state):
            step = POINTS[end] if start is None else f"{POINTS[start]}-{POINTS[end]}"
            if _makes_mill(state.cells, end, MEN[state.turn], vacated=start):
                moves += [f"{step}x{POINTS[at]}" for at in _removable(state.cells, MEN[1 - state.turn])]
            else:
                moves.append(step)
        return moves

    def play(self, state: State, move: str) -> State:
        step, _, removed = move.partition("x")
        start, _, end = step.rpartition("-")
        cells, in_hand = list(state.cells), list(state.in_hand)
        cells[INDEX[end]] = MEN[state.turn]
        if start:
            cells[INDEX[start]] = EMPTY
        else:
            in_hand[state.turn] -= 1
        if removed:
            cells[INDEX[removed]] = EMPTY
        quiet = 0 if removed else state.quiet + 1
        seen = state.seen if start and not removed else ()
        return set_up("".join(cells), 1 - state.turn, (in_hand[0], in_hand[1]), quiet, seen)

    def outcome(self, state: State) -> Outcome | None:
        if _men(state, state.turn) < FEWEST_MEN:
            return Outcome(1 - state.turn, "two_men")
        if not any(_steps(state)):
            return Outcome(1 - state.turn, "blocked")
        if is_threefold(state.seen):
            return REPETITION
        return Outcome(None, "fifty_moves") if state.quiet >= MOST_QUIET_PLIES else None

    def position(self, state: State) -> Position:
        pieces = {POINTS[at]: f"{cell}M" for at, cell in enumerate(state.cells) if cell != EMPTY}
        return Position(pieces, in_hand=state.in_hand)

    def label(self, state: State, move: str) -> str:
        return move

    def can_win(self, state: State, seat: int) -> bool:
        return may_win(self, state, seat)

    def worth(self, state: State) -> float:
        """Men, room to move, and mills that lack one man."""
        cells = state.cells
        room = sum(LINK_WORTH.get(cells[a] + cells[b], 0) for a, b in LINKS)
        threats = sum(LINE_WORTH.get(cells[a] + cells[b] + cells[c], 0) for a, b, c in MILLS)
        return _men(state, 0) - _men(state, 1) + room + threats

    def captures(self, state: State) -> list[str]:
        return [move for move in self.legal(state) if "x" in move]
