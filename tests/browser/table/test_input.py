"""Aiming, shooting and placing, by mouse and by touch."""

import pytest
from playwright.sync_api import expect

from tests.browser.scenes import SPOTS, scene


def assert_lets_go_without_a_shot(player):
    player.lift()
    assert player.drawn("cue")["power"] == 0
    assert player.page.evaluate("spy.joined") == []


def test_the_mouse_aims_eases_off_and_cancels_and_only_a_clean_release_shoots(game, server):
    server.arrange(**scene(SPOTS))
    ada = game[0].open(pace=0)

    ada.move(*ada.on_screen(SPOTS[9]))
    assert (ada.drawn("guide.preview.target"), ada.drawn("guide.legalTarget")) == (9, False)
    ada.move(*ada.on_screen(SPOTS[1]))
    assert (ada.drawn("guide.preview.target"), ada.drawn("guide.legalTarget")) == (1, True)

    x, y = ada.draw_back(1, 0, 0.8)
    ada.sees("#advice", "Power 80 %")
    ada.move(x - ada.pull_for(0.3), y + 50)
    assert ada.drawn("cue") == pytest.approx(
        {"dx": 1, "dy": 0, "power": 0.3, "elevation": 0, "cue": 0, "faint": False}, abs=0.02
    )
    ada.move(x + 10, y)
    assert_lets_go_without_a_shot(ada)

    for interrupt in (
        lambda: ada.page.keyboard.press("Escape"),
        lambda: ada.page.mouse.click(x - 100, y, button="right"),
        lambda: ada.page.evaluate("dispatchEvent(new Event('blur'))"),
        lambda: ada.move(-20, y),
    ):
        ada.draw_back(1, 0, 0.8)
        assert ada.drawn("cue.power") > 0
        interrupt()
        assert_lets_go_without_a_shot(ada)

    ada.shoot(0, -1, 0.5)
    shot = ada.last_shot()
    assert (shot["dx"], shot["dy"], shot["power"]) == pytest.approx((0, -1, 0.5), abs=0.02)


def test_the_slingshot_is_cancelled_by_going_back_a_second_finger_or_the_system(game, server):
    server.arrange(**scene(SPOTS, turn=1))
    ben = game[1].open(pace=0)

    ben.move(*ben.draw_back(1, 0, 0.8))
    assert_lets_go_without_a_shot(ben)

    x, y = ben.draw_back(1, 0, 0.8)
    ben.touch("touchStart", (x, y + ben.pull_for(0.8)), (30, 30))
    assert_lets_go_without_a_shot(ben)

    ben.draw_back(1, 0, 0.8)
    ben.touch("touchCancel")
    assert ben.drawn("cue?.power") == 0

    ben.shoot(3, 4, 0.5)
    shot = ben.last_shot()
    assert (shot["dx"], shot["dy"], shot["power"]) == pytest.approx((0.6, 0.8, 0.5), abs=0.02)
    assert shot["id"] == 1


@pytest.mark.parametrize("seat", [0, 1], ids=["mouse", "touch"])
def test_ball_in_hand_refuses_an_illegal_spot_and_can_be_moved_again(game, server, seat):
    server.arrange(**scene(SPOTS, turn=seat, ball_in_hand=True))
    player = game[seat].open()

    def rests_at(spot):
        player.until(lambda: player.status()["balls"][0] == pytest.approx(spot, abs=2))
        assert player.drawn("balls[0]") == pytest.approx(spot, abs=2)

    player.sees("#advice", "Ball in hand")
    player.drag((600, 300), SPOTS[2])
    assert player.drawn("hand.legal") is False
    player.sees("#advice", "Another ball is in the way.")
    player.lift()
    player.sees("#toast", "Another ball is in the way.")
    rests_at(SPOTS[0])

    player.place((300, 200))
    rests_at((300, 200))
    player.drag((300, 200), (650, 350))
    assert player.drawn("hand.legal") is True
    player.lift()
    rests_at((650, 350))

    player.shoot(-1, 0, 0.3)
    assert player.last_shot()["balls"][0] == pytest.approx((650, 350), abs=2)


def test_the_breaker_slides_the_cue_ball_along_the_line_but_not_over_it(game):
    breaker = game[game[0].status()["turn"]].open()
    breaker.drag((260, 300), (400, 200))
    breaker.sees("#advice", "Stay behind the line")
    breaker.move(*breaker.on_screen((275, 200)))
    breaker.lift()
    breaker.until(lambda: breaker.status()["balls"][0] == [260, pytest.approx(200, abs=2)])


def test_spin_reaches_the_server_and_resets_after_the_shot(game, server):
    server.arrange(**scene(SPOTS))
    ada = game[0].open()
    ball = ada.page.locator("#spin")
    width = ball.bounding_box()["width"]

    ball.click(position={"x": width * 0.65, "y": width * 0.8})
    ada.shoot(0, -1, 0.3)

    shot = ada.last_shot()
    assert (shot["spin_x"], shot["spin_y"]) == pytest.approx((0.4, -0.8), abs=0.03)
    expect(ball).to_have_css("--x", "0")
    expect(ball).to_have_css("--y", "0")


def test_a_tap_straight_after_a_fast_slingshot_still_counts(game, server):
    server.arrange(**scene(SPOTS, turn=1))
    ben = game[1].open(pace=0)
    ben.press(200, 300)
    for y in range(340, 501, 40):
        ben.move(200, y)
    ben.lift()
    ben.push("Rules")
    ben.sees("#rules-dialog", "How to play")


def test_a_slingshot_that_is_called_off_gives_the_aim_back(game, server):
    server.arrange(**scene(SPOTS, turn=1))
    ben = game[1].open(pace=0)
    aimed = ben.drawn("cue")

    x, y = ben.draw_back(1, 0, 0.8)
    assert ben.drawn("cue.dx") == pytest.approx(1)
    ben.move(x, y)
    ben.lift()
    assert ben.drawn("cue") == pytest.approx(aimed)

    ben.draw_back(1, 0, 0.8)
    ben.touch("touchCancel")
    assert ben.drawn("cue") == pytest.approx(aimed)


def test_a_short_drag_of_the_ring_is_not_taken_for_a_tap(game, server):
    server.arrange(**scene(SPOTS, turn=1))
    ben = game[1].open(pace=0)
    ben.place(SPOTS[9])
    x, y = ben.on_screen(ben.drawn("guide.preview.ghost"))
    ben.press(x, y)
    ben.move(x, y + 10)
    steered = ben.drawn("cue")
    assert abs(steered["dx"]) > 0.05
    ben.lift()
    assert ben.drawn("cue") == steered


def test_a_mouse_that_pushes_the_cue_is_told_to_pull(game, server):
    server.arrange(**scene(SPOTS))
    ada = game[0].open(pace=0)
    ada.drag((600, 300), (800, 300))
    assert_lets_go_without_a_shot(ada)
    ada.sees("#toast", "pull back along the cue")
