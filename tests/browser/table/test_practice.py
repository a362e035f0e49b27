"""Free play: the same room, run by the browser alone."""

import json
import math

import pytest
from playwright.sync_api import expect

from tests.browser.players import MousePlayer, TouchPlayer
from tests.browser.screens import SCREENS, faults, table_size
from tests.forked import ForkedServer

# Straight up pots the 1 in the top middle pocket, straight down the cue ball in the bottom middle.
SPOTS = {0: (500, 300), 1: (500, 120), 8: (200, 450), 9: (750, 150)}
either_hand = pytest.mark.parametrize("kind", [MousePlayer, TouchPlayer])


@pytest.fixture(scope="module")
def server(tmp_path_factory, nursery):
    with ForkedServer(tmp_path_factory.mktemp("practice"), nursery) as running:
        yield running


def practise(player, spots=None, pace=30):
    """Opens the page, in the position that an earlier visit in this tab would have left."""
    if spots:
        potted = [ball for ball in range(16) if ball not in spots]
        step = {"balls": [spots.get(ball) for ball in range(16)], "potted": potted, "shots": 0, "hand": None}
        keep(player, json.dumps({"diameter": 28, "steps": [step]}))
    return player.open(pace, "/pool/practice")


def keep(player, text):
    player.context.add_init_script(f"sessionStorage['bande.practice.pool.classic'] ??= {json.dumps(text)}")


def settled(player, shots):
    expect(player.page.locator("#shot-count")).to_have_text(str(shots))
    player.until(lambda: not player.drawn("shot"))
    return player.drawn("balls")


def near(spot):
    return pytest.approx(list(spot), abs=3)


def keys(player, *names):
    for name in names:
        player.page.keyboard.press(name)


@either_hand
def test_a_visitor_breaks_at_once_and_the_server_hears_nothing(arrive, kind):
    player = practise(arrive(kind, "nobody"))
    requests = []
    player.page.on("request", lambda request: requests.append(request.url))
    player.sees("#headline", "Your break")
    rack = player.drawn("balls")

    player.shoot(1, 0, 0.8)
    broken = settled(player, 1)
    assert sum(before != after for before, after in zip(rack, broken, strict=True)) > 8
    player.push("Rack again")
    assert all(settled(player, 0))
    for shots, balls in (1, broken), (0, rack):
        player.push("Undo")
        assert settled(player, shots) == balls
    expect(player.page.locator("#undo")).to_be_disabled()
    keys(player, "u")
    player.sees("#toast", "nothing to undo")

    draws = player.drawn("balls") and player.page.evaluate("spy.draws")
    player.page.wait_for_timeout(600)
    assert player.page.evaluate("spy.draws") == draws
    assert [url for url in requests if "icon" not in url] == []


def test_there_are_no_fouls_and_a_potted_cue_ball_comes_back_in_hand(arrive):
    player = practise(arrive(MousePlayer, "nobody"), {**SPOTS, 2: (260, 300)})
    player.move(*player.on_screen(SPOTS[8]))
    assert player.drawn("guide.preview.target") == 8
    assert player.drawn("guide.legalTarget")

    player.shoot(0, 1, 0.3)
    assert math.dist(settled(player, 1)[0], (260, 300)) >= 28
    player.sees("#advice", "Ball in hand")
    player.sees("#headline", "4 balls to go")
    player.place((800, 400))
    assert player.drawn("balls[0]") == near((800, 400))
    assert player.drawn("cue")


def test_undo_does_not_wait_for_the_balls(arrive):
    player = practise(arrive(MousePlayer, "nobody"), SPOTS, pace=0.01)
    player.shoot(-1, 0, 0.6)
    assert player.drawn("shot")
    keys(player, "Control+z")
    assert (player.drawn("shot"), player.drawn("balls[0]")) == (None, [500, 300])
    player.page.evaluate("spy.pace(30)")
    player.shoot(0, -1, 0.25)
    assert settled(player, 1)[1] is None


def test_clearing_the_table_is_cheered_and_leads_on_to_the_computer(arrive):
    player = practise(arrive(MousePlayer, "nobody"), {0: SPOTS[0], 8: SPOTS[1]})
    expect(player.page.locator("#advice")).not_to_contain_text("gold ring")
    player.shoot(0, -1, 0.25)
    player.sees("#headline", "Cleared in one shot")
    expect(player.page.locator("#potted canvas")).to_have_count(15)
    expect(player.page.locator("#lobby")).to_have_attribute("href", "/")
    player.push("Play the computer")
    player.sees("#seat-1", "Computer")


@either_hand
def test_any_ball_can_be_moved_taken_off_and_brought_back(arrive, kind):
    player = practise(arrive(kind, "nobody"), SPOTS)
    player.push("Move balls")
    assert player.drawn("cue") is None

    player.drag(SPOTS[9], (600, 400))
    player.lift()
    assert player.drawn("balls[9]") == near((600, 400))

    player.drag(SPOTS[8], (510, 300))
    player.sees("#advice", "Another ball is in the way")
    expect(player.page.locator(".refusing #held")).to_be_visible()
    player.lift()
    assert player.drawn("balls[8]") == list(SPOTS[8])

    player.drag(SPOTS[1], (500, 25))
    player.sees("#advice", "goes off the table")
    player.lift()
    assert player.drawn("balls[1]") is None
    player.drag(SPOTS[0], (500, 25))
    player.lift()
    assert player.drawn("balls[0]") == list(SPOTS[0])

    player.push("Ball 5, potted")
    player.place((500, 150))
    assert player.drawn("balls[5]") == near((500, 150))
    player.push("Done")
    assert player.drawn("cue")
    for _ in range(3):
        player.push("Undo")
    assert player.drawn("balls") == [list(SPOTS[ball]) if ball in SPOTS else None for ball in range(16)]


def test_balls_are_moved_and_shot_by_keyboard_alone(arrive):
    player = practise(arrive(MousePlayer, "nobody"), SPOTS)
    keys(player, "b", "ArrowUp")
    player.sees("#toast", "Press Done")
    keys(player, "Enter", "Delete")
    player.sees("#toast", "This ball stays")
    keys(player, "ArrowLeft", "Escape", "Tab", "Enter", *["ArrowDown"] * 16, "Enter")
    player.sees("#toast", "Another ball is in the way")
    keys(player, *["ArrowUp"] * 15, "Shift+ArrowUp", "Enter", "Tab", "Enter", "Enter")
    assert player.drawn("balls")[:3] == [[500, 300], pytest.approx([500, 129]), [700, 300]]
    keys(player, "Enter", "Delete", "Escape", *["ArrowUp"] * 5, "Enter")
    assert settled(player, 1)[1:3] == [None, None]
    keys(player, "r")
    assert all(settled(player, 0))


def test_a_reload_keeps_the_position_and_its_undo_steps(arrive):
    player = practise(arrive(MousePlayer, "nobody"), SPOTS)
    player.shoot(0, -1, 0.25)
    after = settled(player, 1)
    player.page.reload()
    assert settled(player, 1) == after
    player.push("Undo")
    assert settled(player, 0)[1] == list(SPOTS[1])


def test_undo_goes_back_two_hundred_steps(arrive):
    player = practise(arrive(MousePlayer, "nobody"))
    undone = player.page.evaluate("""() => {
      const undo = document.getElementById("undo");
      let steps = 0;
      for (let i = 0; i < 205; i++) document.getElementById("rack").click();
      for (; undo.ariaDisabled === "false"; steps++) undo.click();
      return steps;
    }""")
    assert undone == 200


def test_damaged_or_forbidden_storage_gives_a_fresh_rack(arrive):
    player = practise(arrive(MousePlayer, "nobody"))
    kept = json.loads(player.page.evaluate("sessionStorage['bande.practice.pool.classic']"))
    step = {**kept["steps"][0], "shots": 3}
    damage = [{"balls": [None, *step["balls"][1:]]}, {"potted": [4]}, {"shots": "3"}, {"balls": 7}]
    documents = [{**kept, "steps": [{**step, **change}]} for change in damage]
    for text in ["{", *map(json.dumps, [*documents, {"diameter": 40, "steps": [step]}])]:
        player.page.evaluate("text => { sessionStorage['bande.practice.pool.classic'] = text; }", text)
        player.page.reload()
        assert all(settled(player, 0)), text

    player.page.add_init_script(
        "Object.defineProperty(window, 'sessionStorage', { get() { throw Error(); } })"
    )
    player.page.reload()
    player.shoot(1, 0, 0.5)
    assert settled(player, 1)


@either_hand
def test_nothing_covers_the_table_or_scrolls_and_moving_balls_leaves_it_in_place(arrive, kind):
    player = practise(arrive(kind, "nobody", locale="de"), SPOTS)
    for screen in SCREENS[kind]:
        size = table_size(player, *screen)
        assert faults(player) == [], screen
        player.push("Kugeln legen")
        player.push("Kugel 9")
        assert (table_size(player, *screen), faults(player)) == (size, []), screen
        player.push("Fertig")
