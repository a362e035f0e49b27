"""A game played through the API, then watched again."""

import json

import pytest
from playwright.sync_api import expect

from game.pool import records
from tests.arrange import layout, set_terms
from tests.browser.players import MousePlayer, TouchPlayer
from tests.browser.screens import SCREENS, faults, table_size
from tests.forked import ForkedServer
from tests.pool.players import SOLIDS_CLEARED, STRAIGHT_UP, TOUCH_NOTHING, start_game

OTHERS = {"b8": (200, 450), "b9": (800, 450)}
ONE_OVER_TOP_MIDDLE = layout(cue=(500, 300), b1=(500, 110), **OTHERS)
EIGHT_OVER_BOTTOM_MIDDLE = layout(cue=(500, 300), b8=(500, 490), b9=(800, 450))
STRAIGHT_DOWN = {**STRAIGHT_UP, "dy": 1}


@pytest.fixture(scope="module")
def server(tmp_path_factory, nursery):
    """Replays change nothing, so one hall serves them all."""
    with ForkedServer(tmp_path_factory.mktemp("replays"), nursery) as running:
        yield running


def begin(server, first, second):
    return start_game(server.visitor().register(first), server.visitor().register(second))


def finish(game):
    """Returns the replay's address, and frees the table."""
    first, _ = [player.do(game.table + "leave") for player in game.players]
    return f"/pool/games/{first['outcome']['record']}"


def play_three_shots(server, first, second):
    """The second player fouls; the first pots the last solid, and then the 8."""
    game = begin(server, first, second)
    server.arrange(balls=ONE_OVER_TOP_MIDDLE, turn=1, ball_in_hand=False)
    game.play(**TOUCH_NOTHING)
    server.arrange(balls=ONE_OVER_TOP_MIDDLE, pocketed=SOLIDS_CLEARED[1:])
    game.play(**STRAIGHT_UP)
    server.arrange(balls=EIGHT_OVER_BOTTOM_MIDDLE)
    assert game.play(**STRAIGHT_DOWN)["outcome"]["reason"] == "eight_potted"
    return finish(game)


@pytest.fixture(scope="module")
def replay(server):
    return play_three_shots(server, "adalbert", "benedikta")


def at(player, words):
    player.sees("#headline", words)


def potted(player):
    return [int(ball.get_attribute("aria-label")) for ball in player.page.locator("#potted canvas").all()]


def draws_nothing(player):
    player.drawn("balls")
    draws = player.page.evaluate("spy.draws")
    player.page.wait_for_timeout(400)
    return player.page.evaluate("spy.draws") == draws


def test_stepping_shows_each_position_as_it_was(arrive, replay):
    player = arrive(TouchPlayer, "nobody").open(0, replay)
    player.sees(".result", "adalbert wins")
    player.sees(".result", "adalbert potted the 8")
    at(player, "Shot 1 of 3 · benedikta")
    assert player.drawn("shot.stroke.dx") == -1
    assert player.drawn("shot.time") < 0
    assert draws_nothing(player)

    player.push("Next shot")
    player.sees("#advice", "benedikta · Foul: no ball was hit")
    expect(player.page.locator("#spoken")).to_contain_text("Foul: no ball was hit")
    player.sees("#seat-0.active", "No group")
    assert (potted(player), player.drawn("eightPocket")) == ([], None)

    player.push("Next shot")
    player.sees("#seat-0", "Solids")
    assert (potted(player), player.drawn("eightPocket")) == ([1], 5)

    player.push("To the end")
    at(player, "End of the game")
    assert (potted(player), player.drawn("shot"), player.drawn("balls[8]")) == ([1, 8], None, None)
    player.push("Previous shot")
    at(player, "Shot 3 of 3")
    player.push("To the break")
    at(player, "Shot 1 of 3")
    player.page.locator("#shots").fill("1")
    at(player, "Shot 2 of 3")


def test_the_keys_play_pause_and_set_the_speed(arrive, replay):
    player = arrive(MousePlayer, "nobody").open(0, replay)
    press = player.page.keyboard.press

    def advance(seconds):
        before = player.drawn("shot.time")
        player.page.evaluate(f"spy.skip({seconds})")
        return player.drawn("shot.time") - before

    for key in "End", "Home", "ArrowRight", "ArrowRight", "ArrowLeft", " ", "ArrowDown", "ArrowDown":
        press(key)
    at(player, "Shot 2 of 3")
    for label, speed in ("½×", 0.5), ("1×", 1), ("2×", 2), ("4×", 4), ("4×", 4):
        player.sees("#speed", label)
        assert advance(0.1) == pytest.approx(0.1 * speed)
        press("ArrowUp")

    press(" ")
    assert player.drawn("shot.time") > 0
    assert advance(5) == 0
    assert draws_nothing(player)
    press("ArrowLeft")
    assert player.drawn("shot.time") < 0
    at(player, "Shot 2 of 3")

    player.page.evaluate("spy.pace(3)")
    player.push("Play")
    at(player, "End of the game")
    assert draws_nothing(player)
    player.page.evaluate("spy.pace(0)")
    player.push("Play")
    at(player, "Shot 1 of 3")
    player.page.locator("#speed").click()
    player.sees("#speed", "½×")


def test_the_address_follows_the_shot_and_can_be_copied(arrive, server, replay):
    player = arrive(MousePlayer, "nobody", permissions=["clipboard-read", "clipboard-write"])
    page = player.open(0, replay + "?shot=2").page
    at(player, "Shot 2 of 3")
    player.push("Next shot")
    expect(page).to_have_url(replay + "?shot=3")
    player.push("Copy a link to this shot")
    player.sees("#toast", "copied")
    assert page.evaluate("navigator.clipboard.readText()") == f"{server.url}{replay}?shot=3"

    page.evaluate("delete Navigator.prototype.clipboard")
    player.push("To the end")
    player.push("Copy a link to this shot")
    expect(page.locator("dialog[open] #link")).to_have_value(f"{server.url}{replay}?shot=end")

    for asked in "0", "-2", "1.5", "<b>", "":
        page.goto(f"{replay}?shot={asked}")
        at(player, "Shot 1 of 3")
    for asked in "end", "4", "9" * 400:
        page.goto(f"{replay}?shot={asked}")
        at(player, "End of the game")


def test_a_passer_by_starts_the_review_and_again_after_a_refusal(arrive, server):
    player = arrive(MousePlayer, "nobody").open(0, play_three_shots(server, "ida", "jan") + "?shot=end).")
    at(player, "End of the game")
    expect(player.page.locator("#review")).to_be_visible()
    assert player.context.cookies() == []
    refusal = {"error": "no_help_now", "message": "Not now."}
    player.page.route("**/review", lambda route: route.fulfill(status=409, json=refusal), times=1)
    player.push("Rate the shots")
    player.sees("#marks", "Not now.")
    assert "409" in player.errors.pop()
    player.push("Rate the shots")
    player.sees("#marks", "ida: 2 of 2 made")


def test_the_stored_outcome_wins_over_todays_physics(arrive, server):
    replay = play_three_shots(server, "carl", "dora")
    file = server.data / records.document(replay.rpartition("/")[2], 1).key
    stored = json.loads(file.read_text())
    result = stored["shots"][1]["result"]
    result["pocketed"], result["balls"][9] = [[1, 0]], [600, 250]
    file.write_text(json.dumps(stored))

    player = arrive(MousePlayer, "nobody").open(0, replay + "?shot=2")
    player.push("Play")
    player.page.evaluate("spy.skip(1.5)")
    player.sees("#advice", "only its outcome is shown")
    balls = player.drawn("shot.playback.at(spy.frame.shot.time)")
    assert 600 < balls[9][0] < 800
    assert balls[9][0] - balls[9][1] == pytest.approx(350)
    assert 53 < balls[1][0] < 400, "the 1 heads for the top left pocket"
    assert potted(player) == []

    player.page.evaluate("spy.skip(1.1)")
    assert player.drawn("shot.playback.at(spy.frame.shot.time)") == result["balls"]
    assert potted(player) == [1]
    player.push("Next shot")
    player.sees("#advice", "30 % power")


def test_the_ring_marks_a_pocket_called_under_the_standard_rules(arrive, server):
    set_terms(server.hall(), rules="standard")
    game = begin(server, "emil", "fay")
    cleared = {"pocketed": SOLIDS_CLEARED, "groups": ("solids", "stripes")}
    server.arrange(balls=EIGHT_OVER_BOTTOM_MIDDLE, turn=0, ball_in_hand=False, **cleared)
    game.play(**STRAIGHT_DOWN, pocket=1)
    replay = finish(game)
    set_terms(server.hall(), rules="classic")

    player = arrive(MousePlayer, "nobody").open(0, replay)
    assert player.drawn("eightPocket") == 1
    player.sees(".result", "emil potted the 8 in the wrong pocket")


def test_a_game_without_a_shot_shows_its_end(arrive, server):
    player = arrive(TouchPlayer, "nobody").open(0, finish(begin(server, "gus", "hana")) + "?shot=2")
    at(player, "No shot was played")
    player.sees(".result", "hana wins")
    player.sees("#seat-0", "gus")
    expect(player.page.locator("#play")).to_have_count(0)
    assert faults(player) == []


@pytest.mark.parametrize("kind", [MousePlayer, TouchPlayer])
def test_nothing_covers_the_table_or_scrolls(arrive, replay, kind):
    player = arrive(kind, "nobody", locale="de").open(0, replay + "?shot=2")
    at(player, "Stoß 2 von 3")
    for screen in SCREENS[kind]:
        across, down = table_size(player, *screen)
        assert faults(player) == [], screen
        assert across * down > 0.4 * screen[0] * screen[1]
