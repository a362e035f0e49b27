"""Chess, with moves in UCI. Only this module and `chess_blockade` import python-chess, under the GPL."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import chess
from msgspec import Struct

from game.boards.chess_blockade import bars_mate
from game.boards.engine import Outcome, Position
from game.boards.prospects import may_win
from game.boards.repetition import REPETITION, REPETITION_WORDS, Seen, is_threefold, remember
from game.wording import N_

COLOURS = chess.WHITE, chess.BLACK
MOST_QUIET_PLIES = 100

VALUES = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3.2, chess.ROOK: 5, chess.QUEEN: 9, chess.KING: 0}
ENDGAME_OFFICERS = 2
INNER = chess.BB_ALL & ~(chess.BB_BACKRANKS | chess.BB_FILE_A | chess.BB_FILE_H)
MIDDLE = INNER & ~(chess.BB_RANK_2 | chess.BB_RANK_7 | chess.BB_FILE_B | chess.BB_FILE_G)
SHELTERS = chess.BB_BACKRANKS & ~(chess.BB_FILE_D | chess.BB_FILE_E | chess.BB_FILE_F)


class _Board(chess.Board):
    def board_fen(self, *, promoted: bool | None = False) -> str:
        """The library's own asks each square for its piece, which takes a third of the search's time."""
        cells, white = ["1"] * 64, self.occupied_co[chess.WHITE]
        kinds = self.pawns, self.knights, self.bishops, self.rooks, self.queens, self.kings
        for letters, squares in zip(("pP", "nN", "bB", "rR", "qQ", "kK"), kinds, strict=True):
            for square in chess.scan_reversed(squares):
                cells[square] = letters[white >> square & 1]
        line = "".join(cells)
        rows = "/".join([line[start : start + 8] for start in range(56, -1, -8)])
        for run in range(8, 1, -1):
            rows = rows.replace("1" * run, str(run))
        return rows


class State(Struct, frozen=True, dict=True):
    fen: str
    seen: Seen

    @cached_property
    def board(self) -> chess.Board:
        """Shared by all who hold this state, so copy it before a push."""
        return _Board(self.fen)


def set_up(fen: str) -> State:
    return _state(_Board(fen), ())


def _state(board: chess.Board, seen: Seen) -> State:
    fen = board.fen()
    state = State(fen, remember(seen, fen.rsplit(" ", 2)[0]))
    vars(state)["board"] = board  # Parsing the FEN again would halve the search's speed.
    return state


class Chess:
    name = "chess"
    title = N_("Chess")
    endings: Mapping[str, str] = {
        "checkmate": N_("Checkmate"),
        "stalemate": N_("Stalemate"),
        "insufficient_material": N_("Too few pieces to mate"),
        "fifty_moves": N_("Fifty moves without a capture or a pawn’s move"),
        **REPETITION_WORDS,
    }
    shape = State
    export_suffix = "pgn"
    export_type = "application/x-chess-pgn"

    def begin(self) -> State:
        return set_up(chess.STARTING_FEN)

    def turn(self, state: State) -> int:
        return COLOURS.index(state.board.turn)

    def legal(self, state: State) -> list[str]:
        return [] if _draw(state) else [move.uci() for move in state.board.legal_moves]

    def play(self, state: State, move: str) -> State:
        board, step = state.board.copy(stack=False), chess.Move.from_uci(move)
        seen = () if board.is_irreversible(step) else state.seen
        board.push(step)
        return _state(board, seen)

    def outcome(self, state: State) -> Outcome | None:
        if state.board.legal_moves:
            return _draw(state)
        if state.board.is_check():
            return Outcome(1 - self.turn(state), "checkmate")
        return Outcome(None, "stalemate")

    def position(self, state: State) -> Position:
        board = state.board
        pieces = {
            chess.square_name(square): ("w" if piece.color else "b") + piece.symbol().upper()
            for square, piece in board.piece_map().items()
        }
        return Position(pieces, chess.square_name(_king(board, board.turn)) if board.is_check() else None)

    def label(self, state: State, move: str) -> str:
        return state.board.copy(stack=False).san(chess.Move.from_uci(move))

    def can_win(self, state: State, seat: int) -> bool:
        def hopeless(later: State) -> bool:
            colour = COLOURS[seat]
            return later.board.has_insufficient_material(colour) or bars_mate(later.board, colour)

        return may_win(self, state, seat, hopeless)

    def worth(self, state: State) -> float:
        board = state.board
        lead = _strength(board, chess.WHITE) - _strength(board, chess.BLACK)
        hunted = lead < 0
        if abs(lead) > VALUES[chess.BISHOP] and _officers(board, hunted) <= 1:
            return lead + (-1 if hunted == chess.WHITE else 1) * _cornering(board, hunted)
        return lead

    def captures(self, state: State) -> list[str]:
        board, gains = state.board, {}
        for move in board.generate_legal_captures():
            gain = VALUES[board.piece_type_at(move.to_square) or chess.PAWN]
            if board.is_attacked_by(not board.turn, move.to_square):
                gain -= VALUES[board.piece_type_at(move.from_square) or chess.PAWN]
            if gain > -1:
                gains[move.uci()] = gain
        return sorted(gains, key=gains.__getitem__, reverse=True)

    def export(self, moves: Sequence[str], tags: Mapping[str, str]) -> str:
        """PGN. A game that did not end on the board needs a `Result` among the tags."""
        from chess import pgn  # noqa: PLC0415 - it imports the whole library, which slows every start

        board = chess.Board()
        for move in moves:
            board.push_uci(move)
        game = pgn.Game.from_board(board)
        for tag, value in tags.items():
            game.headers[tag] = "".join(letter if letter.isprintable() else " " for letter in value)
        return game.accept(pgn.StringExporter()) + "\n"


def _draw(state: State) -> Outcome | None:
    if state.board.is_insufficient_material():
        return Outcome(None, "insufficient_material")
    if is_threefold(state.seen):
        return REPETITION
    return Outcome(None, "fifty_moves") if state.board.halfmove_clock >= MOST_QUIET_PLIES else None


def _king(board: chess.Board, colour: chess.Color) -> chess.Square:
    return chess.msb(board.pieces_mask(chess.KING, colour))


def _officers(board: chess.Board, colour: chess.Color) -> int:
    return (board.occupied_co[colour] & ~board.pawns & ~board.kings).bit_count()


def _strength(board: chess.Board, colour: chess.Color) -> float:
    """Material and the centre; early on a sheltered king, later an active one and pawns that run."""
    own = board.occupied_co[colour]
    pawns, minors, king = own & board.pawns, own & (board.knights | board.bishops), own & board.kings
    total = sum(value * board.pieces_mask(kind, colour).bit_count() for kind, value in VALUES.items())
    total += 0.15 * ((minors & INNER).bit_count() + ((pawns | minors) & chess.BB_CENTER).bit_count())
    total += 0.1 * ((pawns | minors) & MIDDLE).bit_count()
    if _officers(board, not colour) > ENDGAME_OFFICERS:
        return total + 0.4 * bool(king & SHELTERS) + 0.3 * bool(king & chess.BB_BACKRANKS)
    ranks = (chess.square_rank(square) for square in chess.scan_forward(pawns))
    return total + 0.2 * bool(king & MIDDLE) + 0.04 * sum((r if colour else 7 - r) ** 2 for r in ranks)


def _cornering(board: chess.Board, hunted: chess.Color) -> float:
    """Leads towards a mate that is too far off to see: take the king's room, and bring one's own up."""
    king, guarded = _king(board, hunted), 0
    for square in chess.scan_forward(board.occupied_co[not hunted]):
        guarded |= board.attacks_mask(square)
    room, reached = 0, chess.BB_SQUARES[king]
    while reached != room:
        room = reached
        row = room | chess.shift_left(room) | chess.shift_right(room)
        reached |= (row | chess.shift_up(row) | chess.shift_down(row)) & ~guarded
    off_centre = abs(chess.square_file(king) - 3.5) + abs(chess.square_rank(king) - 3.5)
    apart = chess.square_manhattan_distance(king, _king(board, not hunted))
    return 0.02 * (64 - room.bit_count()) + 0.15 * off_centre + 0.1 * (14 - apart)
