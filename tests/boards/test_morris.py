from game.boards.morris import Morris
from tests.boards.diagrams import after, morris_state

ENGINE = Morris()


def starting(state, prefix):
    return {move for move in ENGINE.legal(state) if move.startswith(prefix)}


def test_a_mill_must_remove_a_man_that_is_in_no_mill():
    state = after(ENGINE, ENGINE.begin(), "a1 a7 d2 d7 d1 b4 f4 g7xf4")
    assert starting(state, "g1") == {"g1xb4"}
    position = ENGINE.position(after(ENGINE, state, "g1xb4"))
    assert position.pieces == dict.fromkeys(["a1", "d1", "g1", "d2"], "wM") | dict.fromkeys(
        ["a7", "d7", "g7"], "bM"
    )
    assert position.in_hand == (4, 5)


def test_a_man_is_taken_from_a_mill_when_all_are_in_mills():
    state = after(ENGINE, ENGINE.begin(), "a1 a7 d1 d7 f4 g7xf4")
    assert starting(state, "g1") == {"g1xa7", "g1xd7", "g1xg7"}


def test_a_double_mill_removes_one_man():
    state = after(ENGINE, ENGINE.begin(), "d1 b2 g1 f6 a4 c5 a7 e3")
    assert starting(state, "a1") == {"a1xb2", "a1xf6", "a1xc5", "a1xe3"}
    assert ENGINE.turn(after(ENGINE, state, "a1xb2")) == 1


OPEN = """
    7 b--------b--------.
    6 |  .-----.-----.  |
    5 |  |  .--.--b  |  |
    4 .--.--b     .--w--w
    3 |  |  .--.--.  |  |
    2 |  w-----.-----.  |
    1 w--------w--------.
"""


def test_a_mill_on_the_very_last_placement_removes_a_man_and_then_men_move():
    state = morris_state(OPEN, turn=1, in_hand=(0, 1))
    assert starting(state, "g7") == {"g7xa1", "g7xd1", "g7xb2", "g7xf4", "g7xg4"}
    assert starting(after(ENGINE, state, "g7xd1"), "a1") == {"a1-d1", "a1-a4"}


def test_a_man_that_slides_along_a_line_does_not_count_twice():
    state = morris_state(OPEN)
    assert starting(state, "d1") == {"d1-g1", "d1-d2"}
    assert starting(state, "g4-g1") == {"g4-g1xa7", "g4-g1xd7", "g4-g1xe5", "g4-g1xc4"}


def test_three_men_fly_and_four_do_not():
    state = after(ENGINE, morris_state(OPEN), "g4-g1xc4")
    assert len({move.partition("x")[0] for move in ENGINE.legal(state)}) == 3 * 16
    assert starting(state, "e5-g7") == {"e5-g7xb2", "e5-g7xf4"}
    assert starting(after(ENGINE, state, "e5-g7xb2"), "a1") == {"a1-a4"}


def test_two_men_lose():
    state = after(ENGINE, morris_state(OPEN), "g4-g1xc4 e5-c3 d1-d2 c3-e5 d2-d1xe5")
    assert ENGINE.outcome(state) == (0, "two_men")


CORNERED = """
    7 b--------w--------b
    6 |  .-----.-----.  |
    5 |  |  .--.--.  |  |
    4 w--.--.     .--.--w
    3 |  |  .--.--.  |  |
    2 |  .-----w-----.  |
    1 b--------.--------b
"""


def test_a_blocked_player_loses_even_on_the_move_that_would_draw():
    assert ENGINE.outcome(after(ENGINE, morris_state(CORNERED, quiet=99), "d2-d1")) == (0, "blocked")


def test_a_player_with_a_man_in_hand_is_not_blocked():
    assert ENGINE.outcome(after(ENGINE, morris_state(CORNERED, in_hand=(1, 1)), "d1")) is None


def test_the_third_repetition_is_a_draw():
    state = after(ENGINE, morris_state(OPEN), "b2-d2 c4-c3 d2-b2 c3-c4 " * 2)
    assert ENGINE.outcome(state) == (None, "repetition")


def test_the_same_men_with_the_other_side_to_move_are_another_position():
    three_against_four = after(ENGINE, morris_state(OPEN), "g4-g1xc4")
    # Black flies round a triangle while White steps to and fro.
    twelve_plies = "e5-c3 b2-b4 c3-c5 b4-b2 c5-e5 b2-b4 e5-c3 b4-b2 c3-c5 b2-b4 c5-e5 b4-b2 "
    assert ENGINE.outcome(after(ENGINE, three_against_four, twelve_plies)) is None
    assert ENGINE.outcome(after(ENGINE, three_against_four, twelve_plies * 2)) == (None, "repetition")


def test_fifty_moves_each_without_a_removal_are_a_draw():
    state = after(ENGINE, morris_state(OPEN, quiet=97), "b2-d2 c4-c3")
    assert ENGINE.outcome(after(ENGINE, state, "d2-b2")) == (None, "fifty_moves")
    assert after(ENGINE, state, "g4-g1xc3").quiet == 0


def test_placements_count_towards_the_fifty_moves():
    assert after(ENGINE, ENGINE.begin(), "a1 a7 d1").quiet == 3
