"""The page at the sizes of real screens."""

import math

import pytest

from tests.arrange import set_terms
from tests.browser.players import MousePlayer, TouchPlayer
from tests.browser.scenes import SPOTS, scene
from tests.browser.screens import DESKTOPS, FAULTS, PHONES, table_size

CONTROLS = """() =>
  [...document.querySelectorAll(".room :is(.button, .spin, .tool, .socket, .avatar, .name b)")]
  .map((part) => [part.offsetWidth, part.offsetHeight])"""


def test_the_table_fills_each_screen_with_nothing_on_it_and_nothing_to_scroll(game, server):
    for seat, sizes in enumerate((DESKTOPS, PHONES)):
        server.arrange(**scene(SPOTS, turn=seat, ball_in_hand=True))
        player = game[seat]
        player.context.request.get("/?lang=de")  # German has the longer words.
        player.open().sees("#advice", "Weiße in der Hand")
        player.page.evaluate("spectators.replaceWith(mute.cloneNode())")  # As many tools as there can be.
        for width, height in sizes:
            across, down = table_size(player, width, height)
            assert player.page.evaluate(FAULTS) == [], (width, height)
            assert across * down > 0.55 * width * height


def test_only_a_touch_screen_held_upright_turns_the_table(game, arrive):
    phone, desktop = game[1].open(), arrive(MousePlayer, "nobody").open()
    for player, size, foot_of_table in (
        (phone, (390, 844), (0, -1)),
        (phone, (844, 390), (1, 0)),
        (desktop, (600, 900), (1, 0)),
    ):
        table_size(player, *size)
        assert player.heading(1, 0) == foot_of_table


@pytest.mark.parametrize(
    ("kind", "screen"),
    [(MousePlayer, size) for size in [(1024, 768), *DESKTOPS]] + [(TouchPlayer, size) for size in PHONES[1:]],
)
def test_the_display_setting_sizes_the_table_and_nothing_else(arrive, server, kind, screen):
    player = arrive(kind, "adalbert", viewport={"width": screen[0], "height": screen[1]}).register()
    player.act("sit")
    full = max(table_size(player.open(), *screen))
    controls = player.page.evaluate(CONTROLS)

    for width, height in (320, 280), (1600, 280), (320, 1400), (1600, 1400):
        set_terms(server.hall(), display=(width, height))
        length = pytest.approx(min(full, width, height * 1014 / 614), abs=2)
        player.until(lambda length=length: max(table_size(player, *screen)) == length)
        origin, along, across = map(player.on_screen, ((0, 0), (100, 0), (0, 100)))
        assert math.dist(origin, along) == pytest.approx(math.dist(origin, across), rel=0.005)
        assert player.page.evaluate(CONTROLS) == controls
        assert player.page.evaluate(FAULTS) == []
