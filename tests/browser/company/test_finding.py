"""Players find each other, from the lobby to a game and after it."""

from playwright.sync_api import expect

from tests.browser.players import MousePlayer
from tests.browser.rooms import Desktop, Phone, play_out


def test_one_finds_another_by_name_challenges_them_in_the_realm_plays_befriends_and_blocks(arrive):
    ada, ben = (
        arrive(Phone, "ada").register().visit("/"),
        arrive(Desktop, "benedikt").register().visit("/realm/"),
    )
    ada.sees("#faces", "benedikt")
    ada.page.get_by_role("link", name="Players").tap()
    ada.page.get_by_label("Find a player by name").fill("Bened")
    ada.sees("#person-benedikt", "Online")
    ada.hit("#challenge-benedikt")
    ada.page.get_by_role("radio", name="Chess").tap()
    ada.page.fill("#board-stake", "25")
    ada.push("Send the challenge")
    ada.sees("#strip-first", "Chess: waiting for benedikt")

    ben.sees("#strip-first", "Chess: ada challenges you")
    ben.sees("#strip-first", "Stake 25 · 10+5 · Rated")
    ben.page.get_by_role("button", name="Accept").dblclick()
    for player in (ada, ben):
        player.page.wait_for_url("**/rooms/*")
        player.sees("#seat-0", "")
    status = ada.context.request.get(ada.page.url.replace("/rooms/", "/api/rooms/") + "/get_status").json()
    white, black = (ada, ben) if status["you"] == 0 else (ben, ada)
    play_out(white, black, "f2f3 e7e5 g2g4 d8h4")
    black.sees("#prize", "+50")
    expect(ada.page.locator("#challenge-again")).to_have_attribute("href", "/challenge?to=benedikt")

    ada.visit("/players/benedikt").sees(
        "#rivalry", "1 won, 0 drawn, 0 lost" if black is ada else "0 won, 0 drawn, 1 lost"
    )
    button = ada.page.get_by_role("button", name="Add as a friend").bounding_box()
    for _ in range(2):  # The second tap must not take the request back.
        ada.hit_point(button["x"] + 20, button["y"] + 20)
        ada.page.wait_for_timeout(200)
    ada.sees(".meeting", "Take the request back")
    ben.visit("/inbox").sees("#inbox", "ada would like to be your friend.")
    ben.page.locator("#inbox").get_by_role("link", name="View").click()
    ben.push("Accept")
    ben.sees("#person-ada", "Friend")

    ben.hit("#person-ada")
    ben.push("Block")
    ben.sees(".meeting", "Unblock")
    ada.visit("/challenge?to=benedikt").push("Send the challenge")
    ada.sees("#challenge-error", "You cannot send benedikt")
    ada.errors[:] = [error for error in ada.errors if "403" not in error]


def test_an_open_challenge_waits_while_its_sender_practises_and_then_takes_them_to_the_table(arrive):
    ada, ben = arrive(MousePlayer, "ada").register(), arrive(Phone, "ben").register().visit("/")
    ada.open(path="/pool/practice").page.goto("/challenge")
    ada.page.get_by_role("radio", name="9-ball").click()
    ada.page.get_by_role("button", name="Send the challenge").dblclick()
    ada.push("More pool")
    ada.page.get_by_role("link", name="Practise").click()
    ada.sees("#strip-pill", "Waiting")
    ben.sees("#open-challenges", "9-ball · ada")
    ben.sees("#open-challenges", "Stake 50 · Club 7′")
    ben.page.locator("#open-challenges").get_by_role("button", name="Accept").tap()
    for player in (ada, ben):
        player.sees("#pot", "100")


def test_a_challenge_reaches_a_player_in_a_game_and_is_declined_there(arrive):
    ada, ben = arrive(MousePlayer, "ada").register(), arrive(Desktop, "ben").register().visit("/")
    ada.open(path=f"/pool/{ada.post('/api/pool/computer', level=1)['id']}")
    ben.post("/api/challenges", to="ada", game="morris")
    ada.sees("#strip-pill", "ben")
    ada.page.click("#strip-pill")
    ada.push("Decline")
    ben.sees("#strip-first", "your challenge to ada was declined")


def test_appearing_offline_holds_after_a_reload(arrive):
    ada, ben = arrive(Phone, "ada").register().visit("/players"), arrive(Desktop, "ben").register()
    with ada.page.expect_response("**/visibility"):
        ada.page.get_by_label("Appear offline").tap()
    ada.page.reload()
    expect(ada.page.get_by_label("Appear offline")).to_be_checked()
    ben.visit("/players").page.fill("#people-search", "ada")
    ben.sees("#person-ada", "Offline")
