"""Makes the README's picture: python -m tests.browser.screenshot"""

import time
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from tests import needs
from tests.browser.players import MousePlayer
from tests.browser.scenes import scene
from tests.server import Server

PICTURE = Path(__file__).parents[2] / "docs" / "img" / "table.png"
SPOTS = {
    0: (455, 372),
    1: (735, 218),
    3: (226, 170),
    5: (842, 452),
    6: (585, 132),
    8: (768, 338),
    9: (668, 462),
    10: (148, 318),
    12: (878, 270),
    13: (372, 226),
    15: (560, 488),
}


def photograph(browser, server):
    solids, stripes = (MousePlayer(browser, server.url, login).register() for login in ("chalky", "bankshot"))
    for player in (solids, stripes):
        player.act("sit")
    solids.act("start_game")
    pocketed = [(2, 0), (11, 4), (14, 5), (7, 1), (4, 3)]
    server.arrange(**scene(SPOTS) | {"pocketed": pocketed, "turns": 5, "deadline": time.time() + 25})
    solids.open()
    solids.page.locator("#spin").click(position={"x": 64, "y": 42})
    solids.draw_back(258, -137.2, 0.45)
    solids.drawn("cue")
    return solids.page.screenshot(animations="disabled")


def main():
    with TemporaryDirectory() as folder, Server(Path(folder)) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=needs.program("chromium"))
        picture = Image.open(BytesIO(photograph(browser, server))).convert("RGB")
    # A palette brings the cloth's grain down to a third of the size.
    palette = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=8)
    picture.quantize(palette=palette).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
