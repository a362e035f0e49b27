"""What only a club table has, in the browser."""

import math

import pytest
from playwright.sync_api import expect

from tests.arrange import set_terms
from tests.browser.players import MousePlayer, TouchPlayer
from tests.browser.scenes import scene
from tests.browser.screens import DESKTOPS, FAULTS, PHONES, table_size
from tests.pool.players import true_report

SPOTS = {0: (1.27, 0.6), 1: (1.27, 0.25), 2: (2.1, 0.9), 8: (0.4, 1), 9: (1.9, 0.3)}


@pytest.fixture
def game(server, request):
    set_terms(server.hall(), equipment="9ft", rules="standard", **getattr(request, "param", {}))
    players = request.getfixturevalue("game")
    server.arrange(**scene(SPOTS))
    return players


def pinch(player, at, spreads):
    for index, spread in enumerate(spreads):
        player.touch("touchMove" if index else "touchStart", (at[0] - spread, at[1]), (at[0] + spread, at[1]))
    player.lift()


def test_the_choice_in_the_lobby_is_remembered_and_leads_to_that_table(arrive):
    ada = arrive(TouchPlayer, "ada").open(path="/pool/practice")
    ada.page.goto("/")
    ada.push("More pool")
    ada.page.get_by_role("radio", name="Club 9′").tap()
    ada.page.reload()
    ada.sees("#hero-note", "9′")
    ada.until("!history.state")
    ada.push("More pool")
    ada.page.get_by_role("link", name="Practise").tap()
    ada.sees("#raise", "0°")
    assert ada.drawn("balls[0]") == [0.635, 0.635]
    ada.page.go_back()
    ada.push("Play now")
    ada.sees("#raise", "0°")
    ada.page.goto("/")
    ada.sees("#play-now", "Resume game")
    ada.push("More pool")
    ada.sees("#pool-submit", "Resume game")
    ada.page.get_by_role("radio", name="Classic").tap()
    ada.sees("#pool-submit", "Open the table")
    ada.sees("#play-now", "Play now")


def test_a_hall_without_a_club_table_still_invites_to_one(arrive):
    ada = arrive(MousePlayer, "ada").register().open(path="/pool/practice")
    ada.page.goto("/")
    ada.page.get_by_role("button", name="More pool").dblclick()
    ada.page.get_by_role("radio", name="Club 7′").click()
    ada.sees("#play-now", "Play now")
    ada.page.get_by_role("radio", name="A friend").click()
    ada.page.fill("#pool-stake", "40")
    ada.page.get_by_role("button", name="Open the table").dblclick()
    ada.sees("#card-game", "8-ball · 7 ft")
    ada.push("Rules")
    ada.sees("#rules-note", "Stake 40 each · 60 s a turn")


def test_the_controls_fit_every_screen(game, server):
    for seat, sizes in enumerate((DESKTOPS, PHONES)):
        server.arrange(**scene(SPOTS, turn=seat), may_rerack=True)
        player = game[seat]
        player.context.request.get("/?lang=de")
        player.open().sees("#offer", "Neu anstoßen")
        for screen in sizes:
            table_size(player, *screen)
            assert player.page.evaluate(FAULTS) == [], screen


OVERLAP = """([one, other]) => {
  const [a, b] = [one, other].map((selector) => document.querySelector(selector).getBoundingClientRect());
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}"""


@pytest.mark.parametrize("game", [{"race_to": 12, "turn_time": 300}], indirect=True)
def test_the_games_of_a_race_and_a_long_clock_cover_nothing(game, server):
    pairs = [["#offer", "#seconds"]] + [
        [f"#seat-{seat} .games", f"#seat-{seat} {part}"]
        for seat in (0, 1)
        for part in (".avatar", ".name b", ".balls")
    ]
    for seat, sizes in enumerate((DESKTOPS, PHONES)):
        server.arrange(**scene(SPOTS, turn=seat), may_rerack=True, score={"games": (10, 11)})
        player = game[seat].open()
        player.sees("#offer", "Break anew")
        for screen in sizes:
            table_size(player, *screen)
            assert player.page.evaluate(FAULTS) == [], screen
            assert [pair for pair in pairs if player.page.evaluate(OVERLAP, pair)] == [], screen


def test_a_raised_cue_bends_the_aim_line_as_the_ball_then_goes(game):
    ada = game[0].open(pace=0)
    ada.page.click("#raise")
    ada.keys("e d d d")
    ada.sees("#raise", "25°")
    ada.draw_back(1, 0, 0.5)
    line = ada.drawn("guide.preview.approach")
    ada.lift()
    assert line[-1][1] - line[0][1] > 0.1
    assert ada.last_shot()["elevation"] == 25
    assert ada.drawn(f"shot.playback.paths[0][{len(line) - 1}].at") == line[-1]
    ada.page.evaluate("spy.pace(30)")
    ada.sees("#raise", "0°")


def test_a_ball_hit_low_is_seen_to_turn_backward_as_it_slides_forward(game):
    ada = game[0].open(pace=0)
    ada.keys("s s s s")
    ada.shoot(1, 0, 0.6)
    ada.last_shot()
    turn = ada.page.evaluate("""() => {
      const {playback} = spy.frame.shot;
      const table = Bande.equipment.tableOf({equipment: "9ft", diameter: 0.05715});
      const turned = (time) => Bande.rolling.create(table).inShot(playback, 0, time, playback.at(time)[0]);
      return [playback.at(0.01)[0][0], turned(0.01)[2]];
    }""")
    assert turn[0] > SPOTS[0][0]
    assert turn[1] < -0.4


@pytest.mark.parametrize("game", [{"guide": "none"}], indirect=True)
def test_a_table_may_give_no_aim_line(game):
    ada = game[0].open()
    assert (ada.drawn("guide"), bool(ada.drawn("cue"))) == (None, True)


def test_a_slow_roll_can_be_skipped_but_not_the_hit(game):
    ada, ben = (player.open(pace=0) for player in game)
    ada.strike(dx=-1, dy=-0.1, speed=1.6)
    for player in game:
        player.until("spy.frame.shot")
        expect(player.page.locator("#offer")).to_be_hidden()
        player.page.evaluate("spy.skip(spy.frame.shot.playback.slowFrom + 0.2)")
        player.sees("#offer", "Skip")
    ben.press(*ben.on_screen((1, 1)))
    ben.lift()
    ben.page.evaluate("spy.skip(0.6)")
    ben.sees("#advice", "Ball in hand")
    ada.sees("#headline", "rolling")


def test_two_fingers_zoom_in_for_aiming_and_the_shot_shows_the_whole_table(game, server):
    server.arrange(**scene({**SPOTS, 9: (1.27, 0.25), 1: (1.9, 0.3)}, turn=1))
    ben = game[1].open()
    ball = ben.on_screen((1.27, 0.4))
    before = math.dist(ben.on_screen(SPOTS[0]), ball)
    pinch(ben, ball, (20, 30, 40))
    assert math.dist(ben.on_screen(SPOTS[0]), ben.on_screen((1.27, 0.4))) == pytest.approx(
        2 * before, rel=0.01
    )
    assert ben.on_screen((1.27, 0.4)) == pytest.approx(ball, abs=1)
    assert (ben.status()["shot"], ben.page.evaluate("visualViewport.scale")) == (None, 1)

    ben.place((1.37, 0.5))
    assert [ben.drawn("cue.dx"), ben.drawn("cue.dy")] == pytest.approx([0.707, -0.707], abs=0.01)
    ben.keys("ArrowUp Enter")
    expect(ben.page.locator("#stage")).not_to_contain_class("zoomed")


def test_after_a_weak_break_a_double_tap_racks_once_and_both_see_it(game, server):
    server.arrange(**scene(SPOTS, turn=1), may_rerack=True)
    ada, ben = (player.open() for player in game)
    ada.sees("#headline", "too weak")
    expect(ada.page.locator("#offer")).to_be_hidden()
    ben.page.locator("#offer").dblclick()
    ben.sees("#headline", "Your break")
    ada.sees("#headline", "ben breaks")
    assert ada.drawn("balls") == ben.drawn("balls") == ada.status()["balls"]
    ben.errors[:] = [error for error in ben.errors if "409" not in error]


def test_in_practice_a_ball_is_moved_in_metres_and_stays_there_after_a_reload(arrive):
    ada = arrive(MousePlayer, "ada").open(path="/pool/practice?equipment=7ft")
    ada.push("Move balls")
    ada.drag(ada.drawn("balls[8]"), (1, 0.2))
    ada.lift()
    ada.page.reload()
    ada.until("spy.frame")
    assert ada.drawn("balls[8]") == pytest.approx([1, 0.2], abs=0.005)


def test_a_replay_plays_the_stroke_again_with_its_raised_cue(game):
    ada = game[0]
    ada.act("shot_result", **true_report(ada.strike(dx=1, dy=0, speed=2, spin_x=1, elevation=40)))
    ended = ada.act("leave")
    ada.open(path=f"/pool/games/{ended['outcome']['record']}")
    assert ada.drawn("shot.playback.glides") is None
    assert ada.drawn("shot.playback.result.balls[1]") == ended["balls"][1]
    assert ada.drawn("shot.stroke.elevation") == 40


def test_practice_tells_the_rules_of_a_club_table(arrive):
    ada = arrive(MousePlayer, "ada").open(path="/pool/practice?equipment=7ft")
    ada.push("Rules")
    expect(ada.page.get_by_text("Call its pocket")).to_be_visible()
    expect(ada.page.get_by_text("the pocket opposite")).to_be_hidden()
