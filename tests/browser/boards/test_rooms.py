import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.rooms import OVERFLOWING, Desktop, Phone, play_out
from tests.rooms.players import ONE_MINUTE, run_down

CHESS = "e2e4 f7f6 d2d4 g7g5 d1h5"
CHECKERS = """e3-d4 b6-c5 d4xb6 c7xa5 d2-e3 a7-b6 a3-b4 b8-c7 g3-h4 d6-c5 b4xd6xb8 h6-g5 e3-d4 d8-c7 b8xf4xh6
    a5-b4 c3xa5xc7 e7-d6 c7xe5 f6-g5 h4xf6 f8-e7 h6xf8xb4 h8-g7 f6xh8"""
MORRIS = """f2 b6 e5 d3 c3 e4 c4 f4 c5xf4 f4 d5xb6 d6 b2 g1 d2xf4 a1 b6 a4 c4-b4xg1 d6-d7 b4-c4xa1 d7-g7
    c4-b4xe4 d3-d6 b4-c4xa4"""


@pytest.fixture
def pair(arrive):
    """Two guests at a game of chess that has just begun."""
    ada = arrive(Desktop, "ada")
    return ada, arrive(Phone, "ben").join(ada.host())


@pytest.mark.parametrize("workers", [2])
def test_guests_go_from_the_lobby_to_mate_and_its_replay_though_they_reload_at_the_start(arrive):
    ada, ben = arrive(Desktop, "ada").visit("/"), arrive(Phone, "ben").visit("/")
    ada.push("Play Chess")
    ada.choose(against="friend", side="white")
    ada.page.fill("#guest-name", "ada")
    ada.push("Start the game")
    ada.sees("#invite-code", re.compile(r"\d{3} \d{3}"))
    ada.until("document.querySelector('#invite-qr').naturalWidth")
    expect(ada.page.locator("#invite-link")).to_have_value(ada.page.url.replace("/rooms/", "/join/"))

    ben.page.fill("[name=code]", ada.page.inner_text("#invite-code"))
    ben.push("Join")
    ben.sees("#card-title", "ada invites you")
    ben.page.fill("#guest-name", "ben")
    with ben.page.expect_response("**/join"):
        ben.push("Join the game")
    ben.page.reload()
    ada.page.reload()
    expect(ada.page).to_have_title(re.compile("● Your turn"))
    play_out(ada, ben, CHESS)
    ada.sees("#card-title", "You win!")
    ben.sees("#card-title", "You lose")

    with ada.page.expect_download() as download:
        ada.hit("#export")
    assert "3. Qh5# 1-0" in Path(download.value.path()).read_text()
    ben.hit("#replay")
    ben.sees("#headline", "ada wins")
    ben.finds("h5", "empty")
    ben.keys("ArrowRight")
    ben.finds("e4", "pawn")
    ben.push("To the end")
    ben.finds("h5", "queen")
    ben.push("Rules")
    ben.sees("#rules-list", "king")
    ben.sees("#moves", "Qh5#")
    ben.page.goto(ben.page.url + "?lang=de")
    ben.sees("#moves", "Dh5#")


@pytest.mark.parametrize(
    ("game", "moves", "locale", "verdicts"),
    [
        ("checkers", CHECKERS, "de", ["Gewonnen!", "Verloren"]),
        ("morris", MORRIS, "en", ["You win!", "You lose"]),
    ],
    ids=["checkers", "morris"],
)
def test_a_phone_beats_a_desktop(arrive, game, moves, locale, verdicts):
    ada = arrive(Phone, "ada", locale=locale, reduced_motion="reduce")
    ben = arrive(Desktop, "ben", locale=locale, reduced_motion="reduce").join(ada.host(game))
    play_out(ada, ben, moves)
    ada.sees("#card-title", verdicts[0])
    ben.sees("#card-title", verdicts[1])


def test_accounts_agree_to_a_stake_and_the_clock_runs(arrive):
    ada, ben = arrive(Desktop, "ada").register().visit("/"), arrive(Phone, "ben").register()
    ada.push("Play Chess")
    ada.choose(against="friend", side="white")
    ada.page.fill("#stake", "50")
    ada.hit("#rated")
    ada.push("Start the game")
    ada.sees("#clock-0", "10:00")
    ben.visit(ada.page.url).sees("#card-note", "Stake 50 · 10+5 · Rated")
    ben.push("Stake and play")
    play_out(ada, ben, "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6")
    resting, running = (ben.page.inner_text(f"#clock-{seat}") for seat in (1, 0))
    expect(ben.page.locator("#clock-0")).not_to_have_text(running)
    assert ben.page.inner_text("#clock-1") == resting

    ada.push("Resign")
    ada.push("Give up")
    ben.sees("#prize", "+100")
    ben.sees("#rating", "Rating +")


def test_a_draw_is_declined_then_agreed_and_the_rematch_swaps_sides(pair):
    ada, ben = pair
    play_out(ada, ben, "e2e4 e7e5")
    ada.hit("#draw")
    ada.push("Offer a draw")
    ben.push("A draw? Answer here")
    ben.push("Keep playing")
    ada.sees("#toast", "ben wants to play on.")
    ben.hit("#draw")
    ben.push("Offer a draw")
    ada.push("A draw? Answer here")
    ada.push("Accept the draw")
    ben.sees("#card-title", "A draw")

    ben.push("Look at the board")
    expect(ben.page.locator("#card")).to_be_hidden()
    ada.push("Rematch")
    ben.push("Accept the rematch")
    play_out(ben, ada, "d2d4 d7d5")
    assert ada.page.locator("#moves button").all_inner_texts() == ["d4", "d5"]


def test_a_spectator_steps_back_while_play_and_chat_go_on(pair, arrive):
    ada, ben = pair
    play_out(ada, ben, "e2e4 e7e5")
    ada.keys("ArrowLeft")
    ada.sees("#advice", "earlier position")
    ada.keys("ArrowRight")
    ada.push("Spectators")
    address = ada.page.input_value("#watch-link")
    ada.push("Cancel")
    cleo = arrive(Desktop, "cleo").visit(address)
    cleo.sees("#advice", "You are watching.")
    assert not re.search(rf"\b{ada.page.url[-6:]}\b", cleo.page.content())

    cleo.keys("ArrowLeft")
    cleo.finds("e5", "empty")
    ada.play("g1f3")
    cleo.sees("#moves", "Nf3")
    cleo.finds("f3", "empty")
    cleo.keys("End")
    cleo.finds("f3", "knight")

    ben.push("Chat")
    ben.page.fill("#chat-text", "<b>hm</b>")
    ben.push("Send")
    cleo.sees("#said-1", "<b>hm</b>")
    ada.sees("#spectator-count", "1")


def test_the_computer_answers_and_the_lobby_lists_that_game_first(arrive):
    ada = arrive(Phone, "ada")
    ada.host("morris")
    ada.visit("/").push("Play Chess")
    ada.choose(against="computer", side="black")
    ada.push("Start the game")
    ada.sees("#who-0", "Computer")
    ada.play("g8f6")
    ada.until(lambda: ada.plies() == 3)
    ada.hit("#lobby")
    expect(ada.page.locator("#engagements .term")).to_have_text(["Your turn", "Waiting for an opponent"])


def test_a_cancelled_room_says_so(arrive):
    ada, ben = arrive(Desktop, "ada"), arrive(Phone, "ben")
    ben.visit(ada.host())
    ada.push("Cancel the game")
    ada.sees(".game-cards", "Chess")
    ben.sees("#card-title", "This room has closed")
    ben.page.close()


def test_a_fallen_flag_ends_the_game_on_both_screens(arrive, server):
    ada = arrive(Desktop, "ada")
    path = ada.host(clock=ONE_MINUTE)
    ben = arrive(Phone, "ben").join(path)
    run_down(server.hall(), ada.page.request.get(f"/api{path}/get_status").json()["id"], 0.2)
    for player in ada, ben:
        player.sees("#card", "Out of time")
        player.sees("#clock-0", "0:00.0")
    ben.sees("#card-title", "You win")


def test_the_board_is_large_and_everything_fits_on_every_screen(arrive):
    ada = arrive(Phone, "a" * 20, locale="de")
    ada.host(clock={"minutes": 30, "increment": 0})
    for width, height in (360, 640), (390, 844), (844, 390), (1280, 800):
        ada.page.set_viewport_size({"width": width, "height": height})
        ada.until(f"innerWidth === {width}")
        board = ada.page.locator("#board").bounding_box()
        assert board["width"] == board["height"] >= 0.96 * min(width, height)
        assert ada.page.evaluate(OVERFLOWING) == []
