"""The renderers, with positions and legal moves from the real engines."""

import random
import re

import msgspec
import pytest

from game.boards import checkers, chess, morris
from tests.browser.boards.board_stand import Stand
from tests.forked import ForkedServer

CHESS, CHECKERS, MORRIS = chess.Chess(), checkers.Checkers(), morris.Morris()
PROMOTION = "3r3k/4P3/8/8/8/8/8/K7 w - - 0 1"


def cells(squares, **men):
    letters = {square: letter for letter, where in men.items() for square in where.split()}
    return "".join(letters.get(square, ".") for square in squares)


def checkers_with(**men):
    return CHECKERS, checkers.set_up(cells(checkers.SQUARES, **men), 0)


def morris_with(in_hand, **men):
    return MORRIS, morris.set_up(cells(morris.POINTS, **men), 0, in_hand)


DOUBLE_JUMP = checkers_with(w="c3 g1", b="d4 f6 a7")
TWO_PATHS = checkers_with(w="e1", b="d2 f2 d4 f4 d6")
ROUND_TRIP = checkers_with(w="c1", b="b2 d2 b4 d4")
LAST_PLACEMENT = morris_with((1, 1), w="a1 d1 c4 e5", b="a7 d7 g7 f4")


@pytest.fixture(scope="module")
def url(tmp_path_factory, nursery):
    with ForkedServer(tmp_path_factory.mktemp("boards"), nursery) as server:
        yield server.url


@pytest.fixture(scope="module")
def shared_stand(browser, url):
    stand = Stand(browser, url)
    yield stand
    stand.context.close()


@pytest.fixture
def board(shared_stand):
    shared_stand.errors.clear()
    yield shared_stand
    assert shared_stand.errors == []


def test_two_taps_make_a_move_which_shows_at_once_and_is_undone_if_refused(board):
    board.set_up(CHESS)
    start = board.pieces
    board.tap("e7", "g1")
    assert (board.marked("selected"), board.marked("target")) == ({"g1"}, {"f3", "h3"})
    board.tap("e2", "e5")
    assert (board.marked("selected"), board.sent) == (set(), [])
    board.tap("e2", "e4", "d2", "d4")
    assert (board.sent, board.pieces["e4"], board.marked("last")) == (["e2e4"], "wP", {"e2", "e4"})
    board.show()
    assert (board.pieces, board.marked("last")) == (start, set())


@pytest.mark.parametrize("engine", [CHESS, CHECKERS, MORRIS], ids=lambda engine: engine.name)
def test_ones_own_side_is_at_the_bottom(board, engine):
    board.set_up(engine)
    white = board.centre("a1")
    board.show(side=1)
    assert white["x"] < 170 < white["y"]
    assert board.centre("a1") == pytest.approx({"x": 340 - white["x"], "y": 340 - white["y"]}, abs=0.1)


def test_check_is_marked_and_said(board):
    board.set_up(CHESS, chess.set_up("4r2k/8/8/8/8/8/8/4K3 w - - 0 1"))
    assert (board.marked("check"), board.said) == ({"e1"}, "Your king is in check.")
    board.click("e1", "d1")
    assert (board.marked("check"), board.said) == (set(), "")


def test_a_finger_drags_a_piece_and_a_cancelled_or_stray_drag_moves_nothing(board):
    board.set_up(CHESS)
    board.swipe("e2", "e4", finish="Cancel")
    board.swipe("d2", "d5")
    assert board.sent == []
    assert {"wPe2", "wPd2"} <= board.drawn_at(0)
    board.swipe("g1", "f3")
    assert board.sent == ["g1f3"]


def test_a_drag_outlasts_a_repeated_view_but_not_the_end_of_the_game(board):
    board.set_up(CHESS)
    board.carry("e2", "e4")
    board.show()
    assert "wPe4" in board.drawn_at(0)
    board.page.mouse.up()
    board.play("e2e4")
    board.carry("e7", "e5")
    board.show(legal=[])
    board.page.mouse.up()
    assert (board.sent, "bPe7" in board.drawn_at(1000)) == (["e2e4"], True)


def test_a_promotion_waits_for_the_choice_and_can_be_called_off(board):
    board.set_up(CHESS, chess.set_up(PROMOTION))
    board.swipe("e7", "d8")
    assert (board.sent, board.page.get_by_role("dialog").get_by_role("button").count()) == ([], 4)
    board.tap("a1")
    assert (board.pieces["e7"], board.pieces["d8"], board.marked("selected")) == ("wP", "bR", set())
    board.tap("e7", "d8", '[aria-label="white knight"]')
    assert (board.sent, board.pieces["d8"]) == (["e7d8n"], "wN")


def test_the_keyboard_selects_cancels_and_promotes(board):
    board.set_up(CHESS, chess.set_up(PROMOTION))
    board.page.locator('[tabindex="0"]').focus()
    board.press("Left Down Enter")
    assert board.focused == "a1, white king, selected"
    board.press("Escape")
    assert board.focused == "a1, white king"
    board.press("Right " * 4 + "Up " * 6 + "Space Up")
    assert board.focused == "e8, empty, possible move"
    board.press("Enter")
    assert board.focused == "white queen"
    board.press("Escape Down Enter Up Enter Right Enter")
    assert (board.sent, board.focused) == (["e7e8r"], "e8, white rook, last move")


def test_arrows_follow_the_screen_and_skip_what_is_no_point(board):
    board.set_up(MORRIS, side=1)
    board.page.locator('[tabindex="0"]').focus()
    board.press("Right Up Up Up Enter")
    assert board.sent == ["d3"]


def test_a_forced_capture_says_which_men_and_why(board):
    board.set_up(*DOUBLE_JUMP)
    board.tap("g1", "h2")
    assert (board.marked("forced"), board.marked("victim"), board.sent) == ({"c3"}, {"d4"}, [])
    assert board.said == "You must capture: c3 can jump d4."


@pytest.mark.parametrize(
    "take_back",
    [
        lambda board: board.tap(".board-back"),
        lambda board: board.tap("e5"),
        lambda board: board.press("Escape"),
    ],
    ids=["button", "piece", "escape"],
)
def test_a_capture_stopped_half_way_sends_nothing_and_can_be_taken_back(board, take_back):
    board.set_up(*DOUBLE_JUMP)
    start = board.pieces
    board.tap("c3", "e5", "g1")
    board.show()
    assert (board.sent, board.pieces["e5"], board.marked("jumped")) == ([], "wM", {"d4"})
    assert board.said.startswith("Keep jumping")
    take_back(board)
    assert (board.sent, board.pieces) == ([], start)


def test_a_capture_is_dragged_hop_by_hop_or_tapped_at_its_end(board):
    board.set_up(*DOUBLE_JUMP)
    board.swipe("c3", "e5")
    board.swipe("e5", "g7")
    board.show()
    board.tap("c3", "g7")
    assert board.sent == ["c3xe5xg7"] * 2
    assert board.pieces == {"g7": "wM", "g1": "wM", "a7": "bM"}


@pytest.mark.parametrize("move", ["e1xc3xe5xc7", "e1xg3xe5xc7"])
def test_of_two_paths_to_one_square_the_player_chooses(board, move):
    board.set_up(*TWO_PATHS)
    board.click("e1", "c7")
    assert (board.sent, board.page.locator(".board-route").count()) == ([], 2)
    assert board.said.startswith("More than one way leads to c7")
    board.click(*move.split("x")[1:])
    assert board.sent == [move]


def test_a_capture_may_end_where_it_began(board):
    board.set_up(*ROUND_TRIP)
    board.click("c1", "e3", "c5", "a3", "c1")
    assert (board.sent, board.pieces) == (["c1xe3xc5xa3xc1"], {"c1": "wM"})


def test_a_mill_is_shown_and_its_removal_is_a_second_step(board):
    board.set_up(*LAST_PLACEMENT)
    board.swipe('[data-on="0:0"]', "g1")
    assert (board.sent, board.said, board.marked("capture")) == ([], "A mill! Take a black man.", {"f4"})
    assert board.page.locator(".board-row").count() == 1
    board.tap("d7")
    assert board.said == "That man is safe in a mill. Take another."
    board.tap(".board-back")
    assert (board.said, "g1" in board.pieces) == ("Place a man: 1 in hand.", False)
    board.tap("g1", "f4")
    assert (board.sent, board.marked("gone"), "0:0" in board.pieces) == (["g1xf4"], {"f4"}, False)


def test_three_men_fly_and_take_from_a_mill_when_all_are_in_one(board):
    board.set_up(*morris_with((0, 0), w="a1 d1 c4", b="a7 d7 g7"))
    assert "fly" in board.said
    board.click("c4", "g1")
    assert board.marked("capture") == {"a7", "d7", "g7"}
    board.click("d7")
    assert board.sent == ["c4-g1xd7"]


def test_a_multiple_jump_visits_each_square_and_the_captured_fade_at_the_end(board):
    board.set_up(*checkers_with(w="b4", b="c5 e7"))
    board.play("b4xd6xf8", hold=True)
    frames = [board.drawn_at(milliseconds) for milliseconds in (0, 280, 550, 810)]
    assert frames == [*({f"wM{square}", "bMc5", "bMe7"} for square in ("b4", "d6", "f8")), {"wCf8"}]


@pytest.mark.parametrize(
    ("move", "before", "after"),
    [
        ("e1g1", {"wKe1", "wRh1"}, {"wKg1", "wRf1"}),
        ("e1c1", {"wKe1", "wRa1"}, {"wKc1", "wRd1"}),
        ("e5d6", {"wPe5", "bPd5"}, {"wPd6"}),
    ],
)
def test_castling_and_en_passant_are_played_out(board, move, before, after):
    board.set_up(CHESS, chess.set_up("4k3/8/8/3pP3/8/8/8/R3K2R w KQ d6 0 2"))
    board.play(move, hold=True)
    first, last = board.drawn_at(0), board.drawn_at(470)
    assert (first - last, last - first) == (before, after)


@pytest.mark.parametrize("engine", [CHESS, CHECKERS, MORRIS], ids=lambda engine: engine.name)
def test_in_a_random_game_the_board_foresees_every_position_that_the_engine_reaches(board, engine):
    rng, state, views, moves = random.Random(6), engine.begin(), [], []
    while len(moves) < 100 and (legal := engine.legal(state)):
        position = engine.position(state)
        in_hand = list(position.in_hand or ())
        views.append({"position": {"pieces": position.pieces, "in_hand": in_hand}, "legal": legal, "side": 0})
        moves.append(rng.choice(legal))
        state = engine.play(state, moves[-1])
    board.set_up(engine)
    differing = board.page.evaluate(
        """turns => {
            const drawn = () => [...document.querySelectorAll("[data-on]")]
                .map(piece => piece.dataset.on + piece.dataset.piece).sort().join();
            let foreseen = drawn();
            return turns.filter(([view, move, taps]) => {
                board.show(view);
                const differs = drawn() !== foreseen;
                taps.forEach(square => document.querySelector(`[data-square="${square}"]`).click());
                document.querySelector(`[data-move="${move}"]`)?.click();
                foreseen = drawn();
                return differs;
            });
        }""",
        [[view, move, re.findall(r"[a-h]\d", move)] for view, move in zip(views, moves, strict=True)],
    )
    assert (differing, board.sent) == ([], moves)


def test_a_german_who_wants_no_motion(browser, url):
    board = Stand(browser, url, language="de", reduced_motion="reduce")
    with board.context:
        board.set_up(*DOUBLE_JUMP)
        assert board.said == "Schlagzwang: c3 kann d4 schlagen."
        assert board.page.evaluate("Bande.boards.checkers.rules")[1].startswith("Du musst schlagen")
        board.play("c3xe5xg7", hold=True)
        assert board.drawn_at(0) == {"wMg7", "wMg1", "bMa7"}


@pytest.mark.parametrize(
    ("game", "hint", "words", "squares", "removals"),
    [
        (DOUBLE_JUMP, "c3xe5xg7", "from c3 via e5 to g7", "c3 e5 g7", ""),
        (LAST_PLACEMENT, "g1xf4", "place a man on g1, then take f4", "g1", "f4"),
        ((CHESS, chess.set_up(PROMOTION)), "e7d8n", "from e7 to d8, then choose “white knight”", "e7 d8", ""),
    ],
    ids=["jumps", "removal", "promotion"],
)
def test_a_hint_is_marked_and_said_while_the_taps_follow_it(board, game, hint, words, squares, removals):
    board.set_up(*game)
    board.show(hint=hint)
    board.tap(squares[:2])
    assert (board.marked("hint"), board.marked("hint-removal")) == (
        set(squares.split()),
        set(removals.split()),
    )
    assert board.page.evaluate("said") == f"Hint: {words}."
    assert board.page.locator(".board-advice").count() == (" " in squares)
    board.show()
    assert board.marked("hint") == set()


def test_men_in_hand_and_kings_are_not_captured(board):
    for (engine, state), counts in (
        (LAST_PLACEMENT, [4, 4]),
        (checkers_with(W="c3", w="g1", b="a7"), [11, 10]),
    ):
        position = msgspec.json.encode(engine.position(state)).decode()
        material = board.page.evaluate(f"Bande.boards.{engine.name}.material({position}, [])")
        assert material["captured"] == [["bM"] * counts[0], ["wM"] * counts[1]]
