import io
import random

import chess.pgn
import pytest
from chess import Board

from bench.boards import perft
from game.boards.catalogue import ENGINES
from game.boards.chess import Chess, set_up
from game.boards.engine import Exporting
from tests.boards.diagrams import after

ENGINE = Chess()
FOOLS_MATE = "f2f3 e7e5 g2g4 d8h4"


def test_mate_wins_and_marks_the_king():
    state = after(ENGINE, ENGINE.begin(), FOOLS_MATE)
    assert ENGINE.outcome(state) == (1, "checkmate")
    assert ENGINE.position(state).check == "e1"
    assert ENGINE.position(state).pieces["h4"] == "bQ"


def test_castling_moves_the_rook_and_does_not_pass_through_check():
    state = set_up("3rk3/8/8/8/8/8/8/R3K2R w KQ - 0 1")
    assert "e1c1" not in ENGINE.legal(state)
    assert ENGINE.label(state, "e1g1") == "O-O"
    assert ENGINE.position(after(ENGINE, state, "e1g1")).pieces["f1"] == "wR"


def test_en_passant_is_open_for_one_move():
    state = after(ENGINE, ENGINE.begin(), "e2e4 a7a6 e4e5 d7d5")
    assert "d5" not in ENGINE.position(after(ENGINE, state, "e5d6")).pieces
    assert "e5d6" not in ENGINE.legal(after(ENGINE, state, "a2a3 a6a5"))


def test_each_promotion_is_a_move_of_its_own():
    state = set_up("7k/P7/8/8/8/8/8/K7 w - - 0 1")
    labels = {move: ENGINE.label(state, move) for move in ENGINE.legal(state) if move.startswith("a7")}
    assert labels == {"a7a8q": "a8=Q+", "a7a8r": "a8=R+", "a7a8b": "a8=B", "a7a8n": "a8=N"}


@pytest.mark.parametrize(
    ("fen", "moves", "outcome"),
    [
        ("7k/8/8/6Q1/8/8/8/K7 w - - 0 1", "g5g6", (None, "stalemate")),
        ("7k/8/8/8/8/8/1r6/K1B5 w - - 0 1", "c1b2", (None, "insufficient_material")),
        ("7k/8/6K1/8/8/8/P7/1R6 w - - 98 80", "b1b2 h8g8", (None, "fifty_moves")),
        ("7k/8/6K1/8/8/8/P7/1R6 w - - 99 80", "a2a3", None),
        ("7k/8/6K1/8/8/8/P7/1R6 w - - 99 80", "b1b8", (0, "checkmate")),
        (chess.STARTING_FEN, "g1f3 g8f6 f3g1 f6g8 " * 2, (None, "repetition")),
        # The first of these three positions differs by the right to castle.
        ("4k3/8/8/8/8/8/8/4K2R w K - 0 1", "h1h2 e8e7 h2h1 e7e8 " * 2, None),
        # A double step that no pawn can take in passing makes no difference.
        (chess.STARTING_FEN, "e2e4 " + "g8f6 g1f3 f6g8 f3g1 " * 2, (None, "repetition")),
    ],
)
def test_draws_come_by_themselves_and_no_sooner_than_due(fen, moves, outcome):
    state = after(ENGINE, set_up(fen), moves)
    assert ENGINE.outcome(state) == outcome
    assert bool(ENGINE.legal(state)) == (outcome is None)


def test_perft_of_a_position_full_of_special_moves():
    kiwipete = set_up("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1")
    assert perft(ENGINE, kiwipete, 2) == 2039


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("Jörg", "Jörg"),
        ('a"] [Result "1-0', 'a"] [Result "1-0'),
        ("back\\", "back\\"),
        ("two\r\n1. e4\u2028", "two  1. e4 "),
    ],
)
def test_an_export_reads_back_whatever_the_name(name, read):
    game = chess.pgn.read_game(io.StringIO(ENGINE.export(FOOLS_MATE.split(), {"White": name})))
    assert (game.headers["White"], game.headers["Result"], game.errors) == (read, "0-1", [])
    assert [move.uci() for move in game.mainline_moves()] == FOOLS_MATE.split()


def test_an_export_takes_a_resignation_from_its_tags():
    assert ENGINE.export(["e2e4"], {"Result": "1-0"}).endswith("\n1. e4 1-0\n")


def test_only_chess_offers_an_export():
    assert [engine.name for engine in ENGINES if isinstance(engine, Exporting)] == ["chess"]


def test_a_stored_position_is_spelled_as_the_library_spells_it():
    engine, rng, board = Chess(), random.Random(0), Board()
    state = engine.begin()
    while moves := engine.legal(state):
        move = rng.choice(moves)
        state = engine.play(state, move)
        board.push_uci(move)
        assert state.fen == board.fen()
