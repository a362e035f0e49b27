"""Chess positions in which locked pawns rule out a mate.

Each man is given every square that it might ever reach while the pawns keep to their files. If even then no
pawn can take or be taken, they do keep to them, and a mate has to be made from those squares.
"""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import NamedTuple

import chess
from chess import Bitboard


class Man(NamedTuple):
    kind: chess.PieceType
    squares: Bitboard
    attacks: Bitboard


def bars_mate(board: chess.Board, winner: chess.Color) -> bool:
    """True only if no series of moves lets `winner` mate."""
    walls = _walls(board)
    if not walls or board.has_legal_en_passant():
        return False
    own, others = (_men(board, colour, walls) for colour in (winner, not winner))
    return _keep_files(own, others) and _keep_files(others, own) and not _might_mate(own, others)


def _walls(board: chess.Board) -> Bitboard:
    """The pawns that stand head to head, and those lined up behind them."""
    white, black = (board.pieces_mask(chess.PAWN, colour) for colour in (chess.WHITE, chess.BLACK))
    walls, more = 0, (white & black >> 8) | (black & white << 8)
    while more != walls:
        walls = more
        more |= (white & walls >> 8) | (black & walls << 8)
    return walls


def _men(board: chess.Board, colour: chess.Color, walls: Bitboard) -> list[Man]:
    guarded = _steps(chess.PAWN, not colour, walls & board.occupied_co[not colour])
    barred = {chess.PAWN: walls | board.pieces_mask(chess.PAWN, not colour), chess.KING: walls | guarded}
    men = []
    for kind in chess.PIECE_TYPES:
        for start in chess.scan_forward(board.pieces_mask(kind, colour)):
            squares, more = 0, chess.BB_SQUARES[start]
            while more != squares:
                squares = more
                ahead = chess.shift_up(squares) if colour == chess.WHITE else chess.shift_down(squares)
                attacks = _steps(kind, colour, squares)
                more |= (ahead if kind == chess.PAWN else attacks) & ~barred.get(kind, walls)
            # A king cannot take a pawn that another guards for good.
            men.append(Man(kind, squares, attacks & ~(walls & guarded) if kind == chess.KING else attacks))
    return men


def _steps(kind: chess.PieceType, colour: chess.Color, squares: Bitboard) -> Bitboard:
    """What such men attack from these squares. A long move counts as several short ones."""
    if kind == chess.KNIGHT:
        return _union(chess.BB_KNIGHT_ATTACKS[square] for square in chess.scan_forward(squares))
    beside = chess.shift_left(squares) | chess.shift_right(squares)
    if kind == chess.PAWN:
        return chess.shift_up(beside) if colour == chess.WHITE else chess.shift_down(beside)
    diagonal = chess.shift_up(beside) | chess.shift_down(beside)
    straight = beside | chess.shift_up(squares) | chess.shift_down(squares)
    return {chess.BISHOP: diagonal, chess.ROOK: straight}.get(kind, diagonal | straight)


def _keep_files(own: list[Man], others: list[Man]) -> bool:
    """Whether no pawn of `own` can promote, take or be taken."""
    prey = _union(man.squares for man in others if man.kind != chess.KING)
    fatal = _union(man.attacks for man in others) | chess.BB_BACKRANKS
    return not any(man.squares & fatal or man.attacks & prey for man in own if man.kind == chess.PAWN)


def _might_mate(own: list[Man], others: list[Man]) -> bool:
    """A mate needs a check, and a man of the king's own on each way out that cannot be attacked."""
    room = _union(man.squares for man in others if man.kind == chess.KING)
    checks = _union(man.attacks for man in own if man.kind != chess.KING)
    safe = room & ~_union(man.attacks for man in own)
    for square in chess.scan_forward(room & checks):
        exits = chess.BB_KING_ATTACKS[square] & safe
        if exits.bit_count() <= sum(bool(man.squares & exits) for man in others if man.kind != chess.KING):
            return True
    return False


def _union(masks: Iterable[Bitboard]) -> Bitboard:
    return reduce(or_, masks, 0)
