"""The table's picture on a real canvas, and ways to judge its pixels."""

import base64
import io
import math

import numpy as np
from PIL import Image

from game.web.assets import STATIC

SCRIPTS = [STATIC / "hall/bande.js", *STATIC.glob("pool/physics/*.js"), *STATIC.glob("pool/scene/*.js")]
MIDDLE = (500, 300)
BIG = 44
FULL_TURN = math.pi * BIG
EMPTY = [None] * 16

PRELUDE = """() => {
  window.frameOf = parts => (
    {balls: [], shot: null, cue: null, guide: null, hand: null, eightPocket: null, ...parts});
  window.show = time => scene.draw(frameOf({shot: {playback, stroke, time}}));
}"""


class Table:
    """A scene on an empty page. Points are in the table's space."""

    def __init__(self, page, density):
        self.page, self.density = page, density
        for script in SCRIPTS:
            page.add_script_tag(path=script)
        page.evaluate(PRELUDE)

    def set_up(self, cloth="#1f7a4d", diameter=BIG, box=(1014, 1014), turned=False):
        self.page.evaluate(
            """([look, box, turned]) => {
              window.canvas = document.createElement("canvas");
              document.body.replaceChildren(canvas);
              window.scene = Bande.scene.create(canvas);
              scene.setLook(look);
              scene.fit(...box, turned);
            }""",
            [{"cloth": cloth, "equipment": "classic", "diameter": diameter}, box, turned],
        )
        return self

    def draw(self, balls=None, **parts):
        placed = [(balls or {}).get(number) for number in range(16)]
        self.page.evaluate("parts => scene.draw(frameOf(parts))", {"balls": placed, **parts})
        return self.picture()

    def roll(self, number, *points, stops=False):
        """Draws one ball at the last of these points. Unless it stops, it goes back the way it came."""
        self.page.evaluate(
            """([number, points, stops]) => {
              const only = (value, other) => Array.from({length: 16}, (_, n) => n === number ? value : other);
              const way = stops ? points : [...points, ...points.toReversed()];
              const paths = only(way.map((at, time) => ({at, time})), []);
              const start = only(points[0], null);
              window.playback = {start, paths, impacts: [], at: () => only(points.at(-1), null)};
              window.stroke = {dx: 1, dy: 0, power: 0};
              show(points.length - 1);
            }""",
            [number, points, stops],
        )
        return self.picture()

    def shoot(self, balls, stroke, diameter):
        """Simulates a shot for `show` and returns its result and impacts."""
        return self.page.evaluate(
            """([balls, stroke, diameter]) => {
              window.stroke = stroke;
              window.playback = Bande.physics.play(balls, stroke, diameter);
              return [playback.result, playback.impacts];
            }""",
            [balls, stroke, diameter],
        )

    def show(self, *times):
        self.page.evaluate("times => times.forEach(show)", times)
        return self.picture()

    def picture(self):
        png = base64.b64decode(self.page.evaluate("canvas.toDataURL()").partition(",")[2])
        return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"), dtype=int)

    def pixel(self, point):
        return self.page.evaluate(
            """point => {
              const [x, y] = scene.toClient(point), rect = canvas.getBoundingClientRect();
              const density = canvas.width / rect.width;
              return [(x - rect.left) * density, (y - rect.top) * density];
            }""",
            point,
        )

    def around(self, picture, point, reach):
        """The square of pixels about a point."""
        x, y = map(round, self.pixel(point))
        return picture[y - reach : y + reach, x - reach : x + reach]

    def face(self, picture, point=MIDDLE):
        """The largest square inside a big ball."""
        return self.around(picture, point, 15 * self.density)


def difference(a, b):
    return np.abs(a - b).mean()


def changed(a, b, by=30):
    return np.abs(a - b).max(axis=2) > by


def centre(mask):
    """The centre of a mask's pixels, as x and y from the middle of its picture."""
    rows, columns = np.nonzero(mask)
    return np.array([columns.mean() + 0.5 - mask.shape[1] / 2, rows.mean() + 0.5 - mask.shape[0] / 2])


def coming_from(angle, distance):
    return MIDDLE[0] - math.cos(angle) * distance, MIDDLE[1] - math.sin(angle) * distance
