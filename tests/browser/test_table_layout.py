"""The page at the sizes of real screens."""

from tests.browser.players import MousePlayer
from tests.browser.scenes import SPOTS, scene

PHONES = [(360, 640), (390, 844), (844, 390)]
DESKTOPS = [(1280, 800), (1920, 1080)]

FAULTS = """() => {
  const table = document.getElementById("table").getBoundingClientRect(), page = document.documentElement;
  const faults = page.scrollWidth > innerWidth || page.scrollHeight > innerHeight ? ["the page scrolls"] : [];
  for (const part of document.querySelectorAll(".room > :not(.stage), .room > :not(.stage) *, #table")) {
    const box = part.getBoundingClientRect(), name = part.id || part.className;
    if (box.width <= 1) continue;
    if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) {
      faults.push(`${name} is off the screen`);
    }
    const apart = box.right <= table.left || box.left >= table.right ||
      box.bottom <= table.top || box.top >= table.bottom;
    if (!apart && name !== "table") faults.push(`${name} covers the table`);
    const overflows = part.scrollWidth > part.clientWidth;
    if (overflows && part.matches(".info p, .player, .balls")) faults.push(`${name} is cut`);
  }
  return faults;
}"""


def table_size(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    player.until(f"innerWidth === {width}")
    player.drawn("balls")
    box = player.page.locator("#table").bounding_box()
    return box["width"], box["height"]


def test_the_table_fills_each_screen_with_nothing_on_it_and_nothing_to_scroll(game, server):
    for seat, sizes in enumerate((DESKTOPS, PHONES)):
        server.arrange(**scene(SPOTS, turn=seat, ball_in_hand=True))
        player = game[seat]
        player.context.request.get("/?lang=de")  # German has the longer words.
        player.open().sees("#advice", "Weiße in der Hand")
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
