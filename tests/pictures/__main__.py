import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from tests import needs
from tests.browser.conftest import CHROMIUM
from tests.pictures import games, hall, pool
from tests.pictures.studio import Studio
from tests.server import Server

FOLDER = Path(__file__).parents[2] / "docs" / "img"
# Pool comes before the tournament takes its players, and the front page before games that stay open.
PICTURES = {
    "table.png": pool.table,
    "practice.jpg": pool.practice,
    "carom.jpg": pool.carom,
    "replay.jpg": pool.replay,
    "front.jpg": hall.front,
    "hall.jpg": hall.banner,
    "tournament.jpg": hall.tournament,
    "rooms.jpg": games.chess,
    "kniffel.jpg": games.kniffel,
    "realm.jpg": games.realm,
    "mace.jpg": games.mace,
}


def save(picture, path):
    if path.suffix == ".png":
        # A palette brings the cloth's grain down to a third of the size.
        palette = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=8)
        picture.quantize(palette=palette, dither=Image.Dither.NONE).save(path, optimize=True)
    else:
        picture.save(path, quality=80, subsampling=0, optimize=True)


def main(names):
    known = [Path(file).stem for file in PICTURES]
    if not set(names) <= set(known):
        sys.exit("The pictures are: " + ", ".join(known))
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder), BANDE_MACE_PORT="0") as server,
        sync_playwright() as playwright,
    ):
        program = needs.program("chromium-headless-shell", *CHROMIUM)
        browser = playwright.chromium.launch(
            executable_path=program, args=["--disable-gpu", "--enable-unsafe-swiftshader"]
        )
        studio = Studio(browser, server)
        for file, take in PICTURES.items():
            if Path(file).stem in (names or known):
                save(take(studio), FOLDER / file)
                studio.clear()
                print(file, (FOLDER / file).stat().st_size // 1000, "kB", flush=True)


main(sys.argv[1:])
