import re

import pytest
from playwright.sync_api import expect

from game.boards.kniffel.scoring import UPPER, score
from tests.browser.kniffel_page import KniffelDesktop, KniffelPhone

CALM = {"reduced_motion": "reduce"}
OUT_OF_REACH = """[...document.querySelectorAll("nav > .tool, .die, #roll, #hint, thead th, tfoot td")]
  .filter(part => {
    const box = part.getBoundingClientRect();
    return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
  }).map(part => part.id || part.outerHTML)"""
FACES_IN_FRONT = """[...document.querySelectorAll(".cube")].map(cube => {
  const turn = part => new DOMMatrix(getComputedStyle(part).transform);
  const faces = [...cube.querySelectorAll(".face")];
  return 1 + faces.findIndex(face => turn(cube).multiply(turn(face)).m33 > 0.999);
})"""
LET_TIME_PASS = """() => {
  const now = Bande.page.elapsed;
  Bande.page.elapsed = () => now() + 10000;
  return document.querySelector("#countdown.urgent");
}"""


def mover(players):
    players[0].until(lambda: any(player.has_turn() for player in players))
    return next(player for player in players if player.has_turn())


@pytest.mark.parametrize("workers", [2])
def test_three_browsers_finish_a_game_that_one_leaves_half_way(arrive):
    ada = arrive(KniffelDesktop, "ada", **CALM).create("<b>Club</b>", 3, complete=False)
    ben = arrive(KniffelPhone, "ben", **CALM).join_game("<b>Club</b>")
    cem = arrive(KniffelDesktop, "cem", locale="de", **CALM).visit(ada.page.input_value("#invite-link"))
    cem.sees("#card-title", "ada lädt dich ein")
    cem.page.fill("#guest-name", "cem")
    cem.hit("#next-step")
    ada.sees("#roster", "cem")
    ada.start()
    players, totals = [ada, ben, cem], dict.fromkeys([ada, ben, cem], 0)

    for field in UPPER:
        if field == "fours":
            players.pop(0).leave()
            ben.sees("#news", "ada has left.")
            cem.sees("#news", "ada hat das Spiel verlassen.")
            ada.sees("#games", "ben, cem")
        for _ in players:
            player = mover(players)
            expect(player.page).to_have_title(re.compile("^● "))
            totals[player] += score(field, tuple(player.roll()))
            player.score(field)

    ben.sees("#next-step", "Play again")
    cem.sees("#card", "Link zum Ergebnis")
    assert ben.totals() == cem.totals() == [totals[ben], totals[cem]]
    lead = totals[ben] - totals[cem]
    ben.sees("#card-title", "You win!" if lead > 0 else "cem wins" if lead else "ben and cem share the win")
    ada.visit(ben.page.get_attribute("#replay", "href"))
    assert ada.totals() == ben.totals()
    cem.leave()
    ben.sees("#toast", "cem has left.")
    assert ben.totals() == [totals[ben], totals[cem]]
    ben.start()
    assert ben.totals() == [0]
    ben.leave()


def test_a_turn_by_keyboard_with_holding_a_reload_a_hint_and_a_zero(arrive):
    ada = arrive(KniffelDesktop, "ada").visit("/")
    ada.hit("#game-kniffel a")
    ada.push("Play alone")
    ada.sees("#headline", "Your turn")
    ada.keys("r")
    ada.sees("#rolled", "Rolls left: 2")
    first = [int(face) for face in re.findall(r"\d", ada.page.inner_text("#rolled"))[:5]]
    ada.until(lambda: ada.page.evaluate(FACES_IN_FRONT) == first)
    ada.keys("1 2 3 3")
    dice = ada.roll()
    assert dice[:2] == first[:2]

    ada.page.reload()
    expect(ada.page.locator("#die-4")).to_have_accessible_name(f"Die 5: {dice[4]}")
    expect(ada.page.locator(".die[aria-pressed=true]")).to_have_count(2)
    dice = ada.roll()
    ada.keys("h")
    expect(ada.page.locator(".advised")).to_be_focused()
    ada.sees("#advice", "Score in")

    missing = next(face for face in range(1, 7) if face not in dice)
    ada.page.focus("#roll")
    ada.keys("ArrowDown " * missing + "Enter")
    ada.sees("#zero-title", "Score zero in")
    ada.keys("Enter")
    expect(ada.page.locator("[data-field]")).to_have_count(13)
    ada.keys("Enter Shift+Tab Enter")
    ada.sees(f".field-{UPPER[missing - 1]} .struck", "0")
    expect(ada.page.locator("#roll")).to_be_focused()

    ada.hit("#chat-toggle")
    roll, chat = (ada.page.locator(part).bounding_box() for part in ("#roll", ".chat"))
    assert roll["y"] + roll["height"] <= chat["y"]

    expect(ada.page.locator("#countdown")).to_be_hidden()
    ada.until(f"({LET_TIME_PASS})()")
    ada.sees("#toast", "Move now")


def test_eight_cards_fit_a_small_phone_and_the_lists_lead_back(arrive):
    ben = arrive(KniffelPhone, "ben", viewport={"width": 360, "height": 640}, **CALM).create("Headcount", 8)
    for seated in range(2, 9):
        ben.hit("#add-computer")
        ben.sees("#card-note", f"{seated} of 8")
    ben.start()
    assert ben.page.evaluate(OUT_OF_REACH) == []
    ben.visit("/").sees("#engagements", "Kniffel")
    ben.visit("/kniffel/").hit("#return")
    ben.sees("h1", "Headcount")


def test_one_tap_starts_a_game_against_the_computer(arrive):
    ben = arrive(KniffelPhone, "ben", **CALM).visit("/kniffel/")
    ben.push("Play the computer")
    ben.sees("#headline", re.compile("turn"))
    if ben.has_turn():
        ben.play_turn()
    ben.sees("#news", re.compile(r"Computer.*: \d+ in"))
    ben.hit("#chat-toggle")
    ben.push("Good luck!")
    ben.sees("#bubble-0", "Good luck!")


def test_namesakes_have_a_bubble_each_and_a_restart_names_its_game(arrive):
    first = arrive(KniffelDesktop, "Sam", **CALM).create("Twins", 2)
    second = arrive(KniffelDesktop, "Sam", **CALM).join_game("Twins")
    first.start()
    second.hit("#chat-toggle")
    second.push("Good luck!")
    first.sees("#bubble-1", "Good luck!")
    assert not first.page.locator("#bubble-0").is_visible()
    first.hit("#restart")
    with first.page.expect_response("**/restart") as reply:
        first.hit("#restart-yes")
    assert reply.value.request.post_data_json["record"] != reply.value.json()["record"]
