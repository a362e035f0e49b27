import pytest

from game.boards.checkers import Checkers
from tests.boards.diagrams import after, checkers_state

ENGINE = Checkers()


def legal(state):
    return set(ENGINE.legal(state))


def pieces(state, moves):
    return ENGINE.position(after(ENGINE, state, moves)).pieces


def test_white_opens_with_a_step_forward():
    assert legal(ENGINE.begin()) == {"a3-b4", "c3-b4", "c3-d4", "e3-d4", "e3-f4", "g3-f4", "g3-h4"}


CHOICE = checkers_state("""
    8   .   .   .   .
    7 .   .   .   .
    6   .   .   b   .
    5 .   .   .   .
    4   b   b   .   .
    3 .   w   .   .
    2   .   .   .   w
    1 .   .   .   .
""")


def test_a_capture_is_compulsory_but_need_not_be_the_longest():
    assert legal(CHOICE) == {"c3xa5", "c3xe5xg7"}
    assert pieces(CHOICE, "c3xe5xg7") == {"g7": "wM", "b4": "bM", "h2": "wM"}


def test_a_capture_cannot_stop_half_way():
    assert "c3xe5" not in legal(CHOICE)


def test_a_man_captures_backward():
    assert legal(after(ENGINE, ENGINE.begin(), "c3-d4 b6-a5 d4-c5 d6xb4 a3xc5 a5-b4")) == {"c5xa3"}


def test_a_man_that_only_passes_the_last_rank_stays_a_man():
    state = checkers_state("""
        8   .   .   .   .
        7 .   b   b   .
        6   w   .   .   .
        5 .   .   .   .
        4   .   .   .   .
        3 .   .   .   .
        2   .   .   .   b
        1 .   .   .   .
    """)
    assert legal(state) == {"b6xd8xf6"}
    assert pieces(state, "b6xd8xf6 h2-g1") == {"f6": "wM", "g1": "bK"}


def test_a_man_crowned_by_a_capture_does_not_go_on_as_a_king():
    state = checkers_state("""
        8   .   .   .   .
        7 .   b   .   .
        6   w   .   b   .
        5 .   .   .   .
        4   .   .   .   .
        3 .   .   .   .
        2   .   .   .   .
        1 .   .   .   .
    """)
    assert legal(state) == {"b6xd8"}
    assert pieces(state, "b6xd8") == {"d8": "wK", "f6": "bM"}


@pytest.mark.parametrize(
    ("f6", "g5", "moves"),
    [
        (".", ".", {"a1xd4", "a1xe5", "a1xf6", "a1xg7", "a1xh8"}),
        ("w", ".", {"a1xd4", "a1xe5"}),
        (".", "b", {"a1xf6xh4"}),
        ("b", ".", {"a1xd4xg7", "a1xd4xh8", "a1xe5xg7", "a1xe5xh8"}),
    ],
)
def test_a_king_flies_and_must_land_where_its_capture_continues(f6, g5, moves):
    state = checkers_state(f"""
        8   .   .   .   .
        7 .   .   .   .
        6   .   .  {f6} .
        5 .   .   .  {g5}
        4   .   .   .   .
        3 .   b   .   .
        2   .   .   .   .
        1 W   .   .   .
    """)
    assert legal(state) == moves


def test_a_king_does_not_jump_two_pieces_at_once():
    state = checkers_state("""
        8   .   .   .   .
        7 .   .   .   .
        6   .   .   .   .
        5 .   .   b   .
        4   .   b   .   .
        3 .   .   .   .
        2   .   .   .   .
        1 W   .   .   .
    """)
    assert legal(state) == {"a1-b2", "a1-c3"}


def test_a_captured_piece_stays_in_the_way_until_the_move_ends():
    state = checkers_state("""
        8   .   .   .   .
        7 .   .   .   .
        6   .   .   .   .
        5 .   .   .   .
        4   .   b   .   .
        3 .   W   .   .
        2   b   .   .   .
        1 .   .   .   .
    """)
    assert legal(state) == {"c3xa1", "c3xe5", "c3xf6", "c3xg7", "c3xh8"}


def test_two_paths_between_the_same_squares_are_two_moves():
    state = checkers_state("""
        8   .   .   .   .
        7 .   .   .   .
        6   .   .   .   .
        5 .   .   .   .
        4   .   b   b   .
        3 .   .   .   .
        2   .   b   b   .
        1 .   .   w   .
    """)
    assert legal(state) == {"e1xc3xe5xg3xe1", "e1xg3xe5xc3xe1"}
    assert pieces(state, "e1xc3xe5xg3xe1") == {"e1": "wM"}
    assert ENGINE.outcome(after(ENGINE, state, "e1xg3xe5xc3xe1")) == (0, "no_pieces")


def test_a_blocked_player_loses():
    state = checkers_state("""
        8   .   .   .   .
        7 .   .   .   .
        6   .   .   .   .
        5 .   .   .   .
        4   .   .   .   .
        3 b   .   .   .
        2   .   .   .   .
        1 w   w   .   .
    """)
    assert ENGINE.outcome(after(ENGINE, state, "a1-b2")) == (0, "blocked")


KINGS = checkers_state("""
    8   B   .   .   .
    7 .   .   .   b
    6   .   .   .   b
    5 .   .   .   .
    4   .   .   .   .
    3 w   .   .   .
    2   .   .   .   .
    1 .   .   W   .
""")


def test_the_third_repetition_is_a_draw():
    state = after(ENGINE, KINGS, "e1-d2 b8-a7 d2-e1 a7-b8 e1-d2 b8-a7 d2-e1")
    assert ENGINE.outcome(after(ENGINE, state, "a7-b8")) == (None, "repetition")


def test_the_same_pieces_with_the_other_side_to_move_are_another_position():
    # White goes round in three moves while Black steps to and fro.
    twelve_plies = "e1-d2 b8-a7 d2-b4 a7-b8 b4-e1 b8-a7 e1-d2 a7-b8 d2-b4 b8-a7 b4-e1 a7-b8 "
    assert ENGINE.outcome(after(ENGINE, KINGS, twelve_plies)) is None
    assert ENGINE.outcome(after(ENGINE, KINGS, twelve_plies * 2)) == (None, "repetition")


def quiet_line(state, plies):
    """Where some run of kings' moves leads that neither ends the game nor offers a capture."""
    if not plies:
        return state
    for move in ENGINE.legal(state):
        following = ENGINE.play(state, move)
        assert ENGINE.outcome(following) != (None, "thirty_moves")  # Or the search would try every line.
        by_king = ENGINE.position(state).pieces[move[:2]].endswith("K")
        quiet = by_king and not following.jumps and not ENGINE.outcome(following)
        if quiet and (end := quiet_line(following, plies - 1)):
            return end
    return None


def test_thirty_moves_each_by_kings_alone_are_a_draw_and_a_mans_move_starts_the_count_again():
    state = quiet_line(KINGS, 59)
    endings = {move: ENGINE.outcome(ENGINE.play(state, move)) for move in ENGINE.legal(state)}
    by_kings = {move for move in endings if ENGINE.position(state).pieces[move[:2]] == "bK"}
    assert {endings[move] for move in by_kings} == {(None, "thirty_moves")}
    assert {endings[move] for move in endings.keys() - by_kings} == {None}


def test_a_kings_capture_starts_the_count_again():
    offered = after(ENGINE, KINGS, "e1-d2 b8-f4")
    assert (len(offered.seen), len(after(ENGINE, offered, "d2xg5").seen)) == (3, 1)
