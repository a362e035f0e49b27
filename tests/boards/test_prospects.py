"""Who can still win: what decides whether a fallen flag or a resignation is a loss or a draw."""

import random

import chess
import pytest

from game.boards.checkers import Checkers
from game.boards.chess import Chess, set_up
from game.boards.chess_blockade import bars_mate
from game.boards.morris import Morris
from tests.boards.diagrams import after, checkers_state, chess_state, morris_state

CHESS = Chess()


def prospects(engine, state):
    return [engine.can_win(state, seat) for seat in (0, 1)]


@pytest.mark.parametrize("engine", [CHESS, Checkers(), Morris()], ids=lambda engine: engine.name)
def test_at_the_start_both_can_win(engine):
    assert prospects(engine, engine.begin()) == [True, True]


def side_by_side(diagrams):
    return [" ".join(rows) for rows in zip(*map(str.split, diagrams.strip().splitlines()), strict=True)]


BARE_KING, MUST_TAKE, MAY_TAKE, MUST_MATE, MUST_STALEMATE = side_by_side("""
    .......k   .......k   .......k   ........   ........
    ........   ........   ........   ........   ........
    ........   ........   ........   ........   ........
    ........   ........   ........   b.......   ........
    ........   ........   ........   ...p....   p.P.....
    ........   .......P   .......P   KQ......   k.......
    P.......   .q......   ........   q.......   .qR.....
    K.......   K.......   Kr......   k.......   K.......
""")
LOCKED, SHUT_IN_BISHOPS, SPARE_MOVES, HARMLESS_CHECKS, SHUT_IN_ROOKS = side_by_side("""
    ....k...   ..b.k...   ....k...   ...Bk...   r...k...
    ........   ........   .p......   ........   ........
    ........   ........   ........   ........   .p.p.p.p
    .p.p.p.p   .p.p.p.p   .p.p.p.p   .p.p.p.p   pPpPpPpP
    .P.P.P.P   .P.P.P.P   .P.P.P.P   .P.P.P.P   P.P.P.P.
    ........   ........   ........   ........   ........
    ........   ........   ...P....   ........   ........
    ....K...   ..B.K...   ....K...   ....K...   ....K..R
""")
GAP, KING_BEHIND, BISHOP_TAKES, PAWN_TAKES, PASSING = side_by_side("""
    ....k...   K...k...   ....k...   ....k...   ....k...
    ........   ........   ........   ........   ........
    ........   ........   ........   ........   .p.p.p.p
    .p.p.p..   .p.p.p.p   .p.p.p.p   .p.p.p.p   pPpPpPpP
    .P.P.P..   .P.P.P.P   .P.P.P.P   .P.P.P.P   P.P.P.P.
    ........   ........   ........   ........   ........
    ........   ........   ........   ..P.....   ........
    ....K...   ........   ....KB..   ....K...   ....K...
""")
SELF_BLOCK = """
    bkb.....
    .b......
    .B...B..
    .p.p.p.p
    .P.P.P.P
    ........
    ........
    ....K...
"""


@pytest.mark.parametrize(
    ("diagram", "white", "black"),
    [
        (BARE_KING, True, False),
        (MUST_TAKE, True, False),
        (MAY_TAKE, True, True),
        (MUST_MATE, True, False),
        (MUST_STALEMATE, False, False),
        *((dead, False, False) for dead in (LOCKED, SHUT_IN_BISHOPS, SPARE_MOVES, HARMLESS_CHECKS)),
        *((open_, True, True) for open_ in (GAP, KING_BEHIND, BISHOP_TAKES, PAWN_TAKES, SHUT_IN_ROOKS)),
    ],
)
def test_who_can_mate_whichever_colour_they_have(diagram, white, black):
    state = chess_state(diagram)
    assert CHESS.outcome(state) is None
    assert prospects(CHESS, state) == [white, black]
    assert prospects(CHESS, set_up(state.board.mirror().fen())) == [black, white]


def test_taking_in_passing_opens_a_wall_for_one_move():
    assert prospects(CHESS, chess_state(PASSING)) == [False, False]
    state = chess_state(PASSING, passing="c6")
    assert prospects(CHESS, state) == [True, True]
    assert prospects(CHESS, after(CHESS, state, "e1e2")) == [False, False]


def test_a_bishop_behind_the_wall_mates_a_king_whose_own_men_are_in_its_way():
    state = chess_state(SELF_BLOCK)
    assert CHESS.can_win(state, 0)
    assert CHESS.outcome(after(CHESS, state, "f6e5")) == (0, "checkmate")


def walled_board(rng):
    """A wall of pawns, often with a flaw, and a few men strewn about."""
    while True:
        board, rank = chess.Board(None), rng.randrange(1, 6)
        for file in range(rng.randrange(2), 8, rng.choice([2, 2, 3])):
            front = chess.square(file, rank if rng.random() < 0.9 else rng.randrange(1, 6))
            board.set_piece_at(front, chess.Piece.from_symbol("P"))
            board.set_piece_at(front + 8, chess.Piece.from_symbol("p"))
        men = ["K", "k", *rng.choices("BBBbbbPPppNnRrQq", k=rng.randrange(4))]
        for man, square in zip(
            men, rng.sample(list(~chess.SquareSet(board.occupied)), len(men)), strict=True
        ):
            board.set_piece_at(square, chess.Piece.from_symbol(man))
        board.turn = rng.choice(chess.COLORS)
        if board.is_valid():
            return board


def test_no_move_leads_out_of_a_blockade_or_to_a_mate_within_it():
    rng, blockades = random.Random(1), 0
    while blockades < 150:
        board, winner = walled_board(rng), rng.choice(chess.COLORS)
        if not bars_mate(board, winner):
            continue
        blockades += 1
        for _ in range(30):
            assert bars_mate(board, winner), (board.root().fen(), board.move_stack)
            if not (moves := list(board.legal_moves)):
                assert board.outcome().winner != winner, board.fen()
                break
            board.push(rng.choice(moves))


@pytest.mark.parametrize("engine", [CHESS, Checkers(), Morris()], ids=lambda engine: engine.name)
def test_whoever_wins_a_random_game_could_win_all_along(engine):
    rng, won = random.Random(2), 0
    while won < 4:
        states = [engine.begin()]
        while moves := engine.legal(states[-1]):
            states.append(engine.play(states[-1], rng.choice(moves)))
        if (winner := engine.outcome(states[-1]).winner) is not None:
            won += 1
            assert all(engine.can_win(state, winner) for state in states)


def test_a_last_man_that_must_be_captured_cannot_win():
    diagram = """
         . . . .
        . . . .
         . . . .
        . . . .
         . b . .
        . w . .
         . . . .
        . . . .
    """
    assert prospects(Checkers(), checkers_state(diagram)) == [True, False]
    assert prospects(Checkers(), checkers_state(diagram, turn=1)) == [False, True]


def test_three_men_can_win_at_morris_unless_the_draw_comes_first():
    diagram = """
        w . b
        . w .
        b . .
        . . . . . w
        . . .
        . b .
        w . .
    """
    assert prospects(Morris(), morris_state(diagram)) == [True, True]
    assert prospects(Morris(), morris_state(diagram, quiet=99)) == [False, False]
