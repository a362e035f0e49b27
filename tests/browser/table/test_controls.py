"""Fine aim, the power meter, the keys, and what the table tells those who play at it."""

import math
import re

import pytest
from playwright.sync_api import expect

from tests.browser.scenes import POT_THE_ONE, SPOTS, scene


def degrees(player):
    cue = player.drawn("cue")
    return math.degrees(math.atan2(cue["dy"], cue["dx"]))


def along(player, strip, pixels):
    """A point on the middle line of the dial or the meter, whether it lies or stands."""
    box = player.page.locator(strip).bounding_box()
    if box["height"] > box["width"]:
        return box["x"] + box["width"] / 2, box["y"] + pixels
    return box["x"] + pixels, box["y"] + box["height"] / 2


def test_a_finger_taps_to_aim_refines_on_the_dial_and_shoots_by_the_meter(game, server):
    server.arrange(**scene(SPOTS, turn=1))
    ben = game[1].open(pace=0)
    ben.sees("#hint", "Tap to aim")

    for width, height in (390, 844), (360, 640):
        ben.resize(width, height)
        ben.place((800, 300))
        assert degrees(ben) == pytest.approx(0, abs=0.3)
        ben.drag(ben.drawn("guide.preview.ghost"), (700, 500))
        ben.lift()
        rough = degrees(ben)
        assert rough == pytest.approx(45, abs=1)

        ben.press(*along(ben, "#dial", 40))
        for pixels in range(44, 81, 4):
            ben.move(*along(ben, "#dial", pixels))
            ben.drawn("cue")
        ben.lift()
        fine = degrees(ben)
        assert 0.6 < fine - rough < 1.5

        ben.press(*along(ben, "#power", 120))
        ben.lift()
        ben.sees("#toast", "Pull the handle")
        for interrupt in (
            lambda: (ben.move(*along(ben, "#power", 18)), ben.lift()),
            lambda: (ben.touch("touchStart", along(ben, "#power", 120), (200, 200)), ben.lift()),
            lambda: ben.touch("touchCancel"),
        ):
            ben.press(*along(ben, "#power", 18))
            ben.move(*along(ben, "#power", 120))
            assert ben.drawn("cue.power") > 0.2
            interrupt()
            assert ben.drawn("cue?.power") == 0

    expect(ben.page.locator("#hint")).to_be_hidden()
    ben.press(*along(ben, "#power", 18))
    ben.move(*along(ben, "#power", 166))
    ben.sees("#power", "50")
    ben.lift()
    shot = ben.last_shot()
    assert (shot["id"], shot["power"]) == (1, 0.5)
    assert math.degrees(math.atan2(shot["dy"], shot["dx"])) == pytest.approx(fine)


def test_an_aim_set_by_wheel_or_click_outlasts_the_mouse_and_the_hint_shows_once(game, server):
    server.arrange(**scene(SPOTS))
    ada = game[0].open(pace=0)
    ada.sees("#hint", "Point to aim")
    x, y = ada.on_screen((700, 300))

    ada.move(x, y)
    rough = degrees(ada)
    ada.page.mouse.wheel(0, 300)
    ada.sees("#advice", "Aim locked")
    ada.move(x + 3, y + 90)
    assert degrees(ada) == pytest.approx(rough + 0.3)
    ada.press(x, y + 90)
    ada.move(x - 100, y + 90)
    assert ada.drawn("cue.power") > 0
    ada.page.keyboard.press("Escape")
    ada.lift()
    assert degrees(ada) == pytest.approx(rough + 0.3)

    ada.place((700, 100))
    ada.move(*ada.on_screen((700, 500)))
    assert degrees(ada) == pytest.approx(45, abs=0.3)
    ada.place((700, 500))
    ada.move(x, y)
    assert degrees(ada) == pytest.approx(45, abs=0.3)

    ada.push("Mute")
    ada.page.reload()
    ada.sees("#headline", "Your turn")
    expect(ada.page.locator("#hint")).to_be_hidden()
    expect(ada.page.locator("#mute")).to_have_attribute("aria-pressed", "true")


def test_the_keys_place_aim_spin_and_shoot_and_a_screen_reader_hears_one_report_a_turn(game, server):
    server.arrange(**scene(SPOTS, ball_in_hand=True))
    ada = game[0].open()
    dial = ada.page.locator("#dial")
    ada.sees("#spoken", "Your turn. ada has ball in hand. To pot: 1, 2.")

    ada.keys("n")
    ada.sees("#toast", "Place the cue ball first.")
    ada.keys("ArrowUp ArrowUp Shift+ArrowRight")
    expect(dial).to_have_attribute("aria-valuetext", "Cue ball at 501, 290")
    ada.keys("Enter m Shift+ArrowLeft Enter")
    ada.until(lambda: ada.status()["balls"][0] == pytest.approx([500, 290]))

    ada.keys("n")
    expect(dial).to_have_attribute("aria-valuetext", re.compile("Hits the 2"))
    ada.keys("n ArrowRight ArrowRight Shift+ArrowLeft Enter")
    assert degrees(ada) == pytest.approx(-90 + 0.19)
    ada.sees("#toast", "Set the power first")
    ada.keys("ArrowUp Escape")
    assert ada.drawn("cue.power") == 0

    ada.keys("s s w ArrowUp ArrowUp ArrowUp ArrowUp ArrowUp ArrowUp ArrowDown Shift+ArrowUp")
    expect(ada.page.locator("#power")).to_be_focused()
    ada.page.evaluate("""window.heard = [];
      new MutationObserver(() => heard.push(spoken.textContent)).observe(spoken, {childList: true})""")
    ada.keys("Enter")
    shot = ada.last_shot()
    assert (shot["power"], shot["spin_x"], shot["spin_y"]) == (0.26, 0, -0.25)
    ada.sees("#spoken", "Potted")
    ada.keys("ArrowLeft m")
    ada.sees("#toast", "You do not have ball in hand.")
    assert ada.page.evaluate("heard") == ["Potted: 1. Your turn. To pot: 2."]


def test_every_control_says_why_it_is_blocked_and_reduced_motion_reaches_the_canvas(game, server):
    server.arrange(**scene(SPOTS))
    ada, ben = game[0], game[1].open(pace=0)
    assert ben.drawn("calm") is False

    for control in "#table", "#dial", "#power", "#spin":
        ben.page.evaluate("toast.textContent = ''")
        ben.page.locator(control).tap(force=True)
        ben.sees("#toast", "Wait for ada to shoot.")

    ben.page.emulate_media(reduced_motion="reduce")
    ada.strike(**POT_THE_ONE)
    ben.until("spy.frame.shot")
    assert ben.drawn("calm") is True
    ben.keys("ArrowLeft")
    ben.sees("#toast", "Wait until the balls rest.")


def test_the_opponents_cue_glides_to_each_new_aim_and_then_nothing_is_drawn(game, server):
    server.arrange(**scene(SPOTS, ball_in_hand=True))
    ada, ben = game[0], game[1].open(pace=0)
    cue = {"shot_id": ada.status()["next_shot"], "dx": 1, "dy": 0, "power": 0, "held": None, "pocket": None}

    ada.act("aim", **cue)
    ben.until("spy.frame.cue?.faint")
    draws = ben.page.evaluate("spy.draws")
    ada.act("aim", **cue | {"dx": 0, "dy": 1, "power": 0.8})
    ben.until(f"spy.draws > {draws + 5}")
    ben.page.evaluate("spy.skip(0.15)")
    assert 20 < degrees(ben) < 70
    ben.page.evaluate("spy.skip(1)")
    assert ben.drawn("cue") == {"dx": 0, "dy": 1, "power": 0.8, "elevation": 0, "cue": 0, "faint": True}
    draws = ben.page.evaluate("spy.draws")
    ben.drawn("cue")
    assert ben.page.evaluate("spy.draws") == draws

    ada.act("aim", **cue | {"held": [300, 200]})
    ben.until("String(spy.frame.hand?.ghost) === '300,200' && !spy.frame.cue")
