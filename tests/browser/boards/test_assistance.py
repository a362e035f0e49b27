"""A game against the computer with its hints and take-backs, and what the name plates show."""

from playwright.sync_api import expect

from tests.browser.rooms import OVERFLOWING, Desktop, Phone
from tests.browser.seats.matches import hold, posts_of

PROMOTED_AND_TAKEN = "a2a4 b7b5 a4b5 a7a6 b5a6 c8b7 a6b7 b8c6 b7a8q d8a8"
# The second tap comes as soon as the first has had its effect.
UNDO_TWICE = """() => new Promise(done => {
  const undo = document.getElementById("undo"), wait = window.setTimeout;
  window.setTimeout = (work, ms) => ms === Bande.taps.REST_MS ? (window.endRest = work, 1e9) : wait(work, ms);
  new MutationObserver((_, observer) => {
    observer.disconnect();
    undo.click();
    window.setTimeout = wait;
    done(endRest());
  }).observe(document.getElementById("moves"), {childList: true});
  undo.click();
})"""


def test_a_guest_chooses_a_level_follows_a_hint_and_takes_moves_back(arrive):
    ada = arrive(Phone, "ada", viewport={"width": 320, "height": 568}).visit("/")
    ada.push("Play Chess")
    ada.choose(against="computer", side="white")
    expect(ada.page.locator("#start-level [value='1']")).to_be_checked()
    ada.choose(level=2)
    ada.push("Start the game")
    ada.sees("#who-1", "Computer ★★")
    expect(ada.page.locator("#undo")).to_be_disabled()
    ada.hit("#hint")
    ada.sees("#advice", "Hint: from")
    assert ada.page.evaluate(OVERFLOWING) == []
    ada.play(ada.page.inner_text("#advice"))
    ada.until(lambda: ada.plies() == 2)
    expect(ada.page.locator(".is-hint")).to_have_count(0)
    ada.play("h2h3")
    ada.until(lambda: ada.plies() == 4)

    posts = posts_of(ada)
    expect(ada.page.locator("#undo")).to_be_enabled()
    ada.page.evaluate(UNDO_TWICE)
    ada.sees("#advice", "Move taken back.")
    ada.finds("h2", "white pawn")

    on_its_way = hold(ada, "**/move", times=1)
    for square in "h2", "h4":
        ada.hit(f"[data-square={square}]")
    ada.until(lambda: on_its_way)
    ada.hit("#undo")
    with ada.page.expect_response("**/take_back"):
        on_its_way[0].continue_()
    ada.finds("h2", "white pawn")
    ada.until(lambda: ada.plies() == 2)
    assert posts == ["take_back", "move", "take_back"]

    ada.visit("/").push("Play Chess")
    expect(ada.page.locator("#start-level [value='2']")).to_be_checked()


def test_the_name_plates_count_a_promoted_pawn_as_what_it_became(arrive):
    ada, ben = arrive(Phone, "ada", viewport={"width": 320, "height": 568}), arrive(Desktop, "ben")
    room = "/api" + ada.host(clock={"minutes": 180})
    ben.post(room + "/join", name="ben")
    for ply, move in enumerate(PROMOTED_AND_TAKEN.split()):
        (ada, ben)[ply % 2].post(room + "/move", move=move, ply=ply)
    white, black = (ada.page.locator(f"#captured-{seat}") for seat in (0, 1))
    taken = "Captured: 1 × black rook, 1 × black bishop, 2 × black pawn."
    expect(white).to_have_accessible_name(f"{taken} Ahead by 9.")
    expect(black).to_have_accessible_name("Captured: 1 × white queen.")
    expect(ada.page.locator("#assistance")).to_be_hidden()
    tray = white.bounding_box()
    assert tray["x"] + tray["width"] <= ada.page.locator("#clock-0").bounding_box()["x"]

    ben.visit("/rooms/games/" + ben.post(room + "/resign")["outcome"]["record"])
    white, black = (ben.page.locator(f"#captured-{seat}") for seat in (0, 1))
    ben.hit("#last")
    ben.hit("#back")
    expect(white).to_have_text("+18")
    expect(black).to_be_hidden()
