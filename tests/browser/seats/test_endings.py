"""Games that are put aside, left or called off, and what their pages say about it."""

from urllib.parse import urljoin

import msgspec
import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from game.boards import chess
from game.hall.people import accounts
from game.hall.upkeep import deletion, moderation
from tests.browser.kniffel_page import KniffelDesktop
from tests.browser.scenes import SPOTS, scene
from tests.rooms.players import run_down


def test_a_game_against_the_computer_is_put_aside_and_resumed(arrive, server):
    ada = arrive(KniffelDesktop, "ada").visit("/")
    ada.push("Play now")
    ada.sees("#seat-1", "Computer")
    table = ada.page.url
    ada.hit("#lobby")
    ada.push("Resume game")
    expect(ada.page).to_have_url(table)


def test_a_placed_cue_ball_stays_placed_after_a_reload(game, server):
    server.arrange(**scene(SPOTS, ball_in_hand=True))
    ada = game[0].open()
    ada.sees("#advice", "Ball in hand")
    with ada.page.expect_response("**/place_cue"):
        ada.place((400, 300))
    ada.page.reload()
    ada.sees("#advice", "Drag the cue ball to move it")
    ada.keys("ArrowUp Enter")
    assert ada.last_shot()["balls"][0] == pytest.approx([400, 300], abs=2)


@pytest.mark.parametrize("game", ["pool", "chess"])
def test_a_game_that_one_never_saw_is_called_off_on_both_cards(seat_two, server, game):
    match = seat_two(game, accounts=True, stake=50)
    if game == "pool":
        absent, there = match.other, match.player.visit(match.path)
        match.silence(absent, 31)
    else:
        absent, there = match.player, match.other.visit(match.path)
        run_down(server.hall(), match.status(there)["id"], 0)
    for player in there, absent:
        player.visit(match.path).sees("#card-title", "Called off")
        player.sees("#card-reason", f"{absent.login} stayed away. The stakes went back.")
    assert match.status()["balance"] == match.status(match.other)["balance"]


def test_resigning_against_a_bare_king_is_a_draw_as_the_dialog_says(begin):
    match = begin("chess", accounts=True, stake=50)
    board = msgspec.Raw(msgspec.json.encode(chess.set_up("4k3/8/8/8/8/8/8/Q3K3 w - - 0 1")))
    match.change(lambda room: replace(room, match=replace(room.match, board=board)))
    ada = match.player
    ada.push("Resign")
    ada.sees("#resign-note", "no way left to win")
    ada.push("Give up")
    ada.sees("#card-title", "A draw")
    ada.sees("#card-reason", "against a side that cannot win. The stakes went back.")


def test_an_account_that_leaves_kniffel_finds_the_unfinished_card_in_its_history(begin):
    ada = begin("kniffel", accounts=True).player
    ada.hit("#leave")
    ada.sees(
        "#leave-note", "goes on without you, and you cannot come back to it. Your score card is not kept."
    )
    ada.push("Stay")
    ada.play_turn()
    totals = ada.totals()
    ada.hit("#leave")
    ada.sees("#leave-note", "Your history keeps the unfinished card")
    ada.hit("#leave-yes")
    ada.page.wait_for_selector(".own")
    ada.page.goto(urljoin(ada.page.url, f"/players/{ada.login}"))
    ada.sees("#history", "Left unfinished")
    assert "No winner" not in ada.page.inner_text("#history")
    ada.hit("#history .button")
    ada.sees("#verdict", "Left unfinished")
    ada.sees("#unfinished", f"when {ada.login} left")
    assert ada.totals() == totals


@pytest.mark.parametrize(
    ("game", "remove"), [("pool", moderation.ban), ("pool", deletion.delete), ("chess", deletion.delete)]
)
def test_an_opponent_whose_account_is_closed_is_not_said_to_have_given_up(begin, server, game, remove):
    match, hall = begin(game, accounts=True), server.hall()
    match.status(match.other)
    uid = accounts.find(hall.store, match.other.login).uid
    hall.store.transact(lambda tx: remove(hall, tx, uid))
    match.player.sees("#card-reason", "deleted or banned")
    if game == "chess":
        match.player.sees("#who-1", "Deleted account")


@pytest.mark.parametrize("game", ["pool", "chess"])
def test_the_chat_of_a_phone_makes_way_for_the_result(begin, game):
    match = begin(game)
    page = match.player.page
    page.set_viewport_size({"width": 360, "height": 640})
    match.player.hit("#chat-toggle")
    expect(page.locator("#chat")).to_be_visible()
    match.concede()
    match.player.sees("#card-title", "You win")
    expect(page.locator("#chat")).to_be_hidden()


def test_a_guest_needs_no_name_against_the_computer(arrive):
    guest = arrive(KniffelDesktop, "guest").visit("/")
    guest.hit("[data-room=chess]")
    guest.page.check("[value=friend]:visible")
    expect(guest.page.locator("#guest-name")).to_be_visible()
    guest.page.check("[value=computer]:visible")
    expect(guest.page.locator("#guest-name")).to_be_hidden()
    guest.hit("#start-submit")
    guest.sees("main", "Guest ")
