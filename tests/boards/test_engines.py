"""What holds for every engine in the catalogue."""

import random

import msgspec
import pytest

from bench.boards import perft
from game.boards.catalogue import ENGINES
from game.boards.engine import Capturing

BY_NAME = {engine.name: engine for engine in ENGINES}
MOST_BYTES = 2000


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("chess", [20, 400, 8902]),
        ("checkers", [7, 49, 302, 1469, 7482, 37986, 190146]),
        ("morris", [24, 552, 12144, 255024]),
    ],
)
def test_perft_is_as_published(name, counts):
    engine = BY_NAME[name]
    assert [perft(engine, engine.begin(), depth + 1) for depth in range(len(counts))] == counts


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", BY_NAME)
def test_a_random_game_keeps_to_the_protocol_and_survives_json_at_every_move(name, seed):
    engine, rng = BY_NAME[name], random.Random(seed)
    state = engine.begin()
    while moves := engine.legal(state):
        stored = msgspec.json.encode(state)
        restored, move = msgspec.json.decode(stored, type=engine.shape), rng.choice(moves)
        assert len(stored) < MOST_BYTES
        assert engine.outcome(state) is None
        assert len(set(moves)) == len(moves)
        assert not isinstance(engine, Capturing) or set(engine.captures(state)) <= set(moves)
        assert engine.label(state, move)
        following = engine.play(state, move)
        assert following == engine.play(restored, move)
        assert (engine.legal(state), engine.position(state)) == (moves, engine.position(restored))
        state = following
    assert engine.outcome(state).reason in engine.endings


@pytest.mark.parametrize("name", ["checkers", "morris"])
def test_a_move_takes_one_enemy_piece_for_each_x(name):
    engine, rng = BY_NAME[name], random.Random(0)

    def men(state):
        position = engine.position(state)
        colours = [piece[0] for piece in position.pieces.values()]
        return [colours.count("wb"[seat]) + (position.in_hand or (0, 0))[seat] for seat in (0, 1)]

    for _ in range(20):
        state = engine.begin()
        while moves := engine.legal(state):
            move, expected = rng.choice(moves), men(state)
            expected[1 - engine.turn(state)] -= move.count("x")
            state = engine.play(state, move)
            assert men(state) == expected
