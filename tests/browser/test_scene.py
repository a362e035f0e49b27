"""The table's picture, judged by the pixels of a real canvas."""

import base64
import io
import math
import random
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from game.pool.rules import geometry
from game.pool.rules.rack import rack

STATIC = Path(__file__).parents[2] / "static"
SCRIPTS = [STATIC / "hall/bande.js", *STATIC.glob("pool/physics/*.js"), *STATIC.glob("pool/scene/*.js")]
MIDDLE = (500, 300)
BIG = 44
FULL_TURN = math.pi * BIG
EMPTY = [None] * 16
BREAK = {"dx": 1, "dy": 0.004, "power": 1, "spin_x": 0.3, "spin_y": 0}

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
            [{"cloth": cloth, "diameter": diameter}, box, turned],
        )
        return self

    def draw(self, balls=None, **parts):
        placed = [(balls or {}).get(number) for number in range(16)]
        self.page.evaluate("parts => scene.draw(frameOf(parts))", {"balls": placed, **parts})
        return self.picture()

    def roll(self, number, *points):
        """Draws only the end of a shot in which one ball visits these points."""
        self.page.evaluate(
            """([number, points]) => {
              const only = (value, other) => Array.from({length: 16}, (_, n) => n === number ? value : other);
              const paths = only(points.map((at, time) => ({at, time})), []);
              const start = only(points[0], null);
              window.playback = {start, paths, impacts: [], at: () => only(points.at(-1), null)};
              window.stroke = {dx: 1, dy: 0, power: 0};
              show(points.length);
            }""",
            [number, points],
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


@pytest.fixture
def open_table(browser):
    pages = []

    def opened(density=1, **settings):
        pages.append(browser.new_page(device_scale_factor=density))
        return Table(pages[-1], density).set_up(**settings)

    yield opened
    for page in pages:
        page.close()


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


@pytest.mark.parametrize("number", [0, 3, 10])
def test_a_ball_shows_the_same_face_after_a_full_turn_and_others_on_the_way(open_table, number):
    table = open_table()
    at_rest = table.face(table.draw({number: MIDDLE}))
    for share in 0.125, 0.375, 0.875:
        picture = table.roll(number, coming_from(1, FULL_TURN * share), MIDDLE)
        assert changed(table.face(picture), at_rest).sum() > 30
    assert difference(table.face(table.roll(number, coming_from(1, FULL_TURN), MIDDLE)), at_rest) < 0.1


@pytest.mark.parametrize("turned", [False, True])
def test_the_number_moves_the_way_the_ball_rolls_and_as_far(open_table, turned):
    table = open_table(density=2, turned=turned)

    def ink(picture):
        away_from_the_rim = np.hypot(*(np.indices((60, 60)) - 29.5)) < 30
        return centre((table.face(picture).max(axis=2) < 120) & away_from_the_rim) / 2

    start = ink(table.draw({5: MIDDLE}))
    for angle in 0, 1.6, 2.4, 4:
        moved = ink(table.roll(5, coming_from(angle, 5), MIDDLE)) - start
        on_screen = angle - math.pi / 2 * turned
        assert moved == pytest.approx([5 * math.cos(on_screen), 5 * math.sin(on_screen)], abs=0.6)


def test_a_ball_keeps_its_face_at_rest_and_into_the_next_shot(open_table):
    table = open_table()
    start, stop = (300, 200), (420, 180)
    in_one_shot = table.roll(11, start, stop, MIDDLE)
    table.set_up()
    assert np.array_equal(table.roll(11, start, stop), table.draw({11: stop}))
    assert np.array_equal(table.roll(11, stop, MIDDLE), in_one_shot)
    assert difference(table.face(table.set_up().roll(11, stop, MIDDLE)), table.face(in_one_shot)) > 10


@pytest.mark.parametrize("moment", [0.2, 1.5])
def test_a_break_looks_the_same_at_any_frame_rate_and_after_a_reload(open_table, moment):
    table = open_table()
    pictures = []
    for rate in 0, 10, 60, 144:
        table.set_up(diameter=28).shoot(rack(random.Random(1), 28), BREAK, 28)
        pictures.append(table.show(*(frame / rate - 0.09 for frame in range(int(moment * rate))), moment))
    assert all(np.array_equal(a, b) for a, b in pairwise(pictures))
    assert changed(pictures[0], table.show(moment + 0.1)).sum() > 500


def test_a_potted_ball_darkens_in_its_hole_and_is_gone_in_time(open_table):
    table = open_table()
    hole = geometry.table(BIG).pockets[2].hole
    empty = table.face(table.draw(), hole)
    straight_up = {"dx": 0, "dy": -1, "power": 0.4, "spin_x": 0, "spin_y": 0}
    result, impacts = table.shoot([MIDDLE, *EMPTY[1:]], straight_up, BIG)
    assert result["pocketed"] == [[0, 2]]
    light = [table.face(table.show(impacts[-1]["time"] + wait), hole).mean() for wait in (0.1, 0.2, 0.28)]
    assert light[0] > light[1] > light[2] > empty.mean()
    assert np.array_equal(table.face(table.show(impacts[-1]["time"] + 0.35), hole), empty)


@pytest.mark.parametrize(("cloth", "channel"), [("#a01c28", 0), ("#1f7a4d", 1), ("#1c3fa8", 2)])
def test_cloth_cushions_gutters_and_shadows_take_the_tables_colour(open_table, cloth, channel):
    table = open_table(cloth=cloth, diameter=28)
    picture = table.draw({1: MIDDLE})
    places = {"cloth": (450, 300), "cushion": (300, 46), "gutter": (66, 66), "shadow": (509, 314)}
    tones = {name: table.around(picture, at, 1).mean(axis=(0, 1)) for name, at in places.items()}
    for name, tone in tones.items():
        assert tone[channel] > 1.3 * np.delete(tone, channel).max(), name
    assert max(tones["gutter"].sum(), tones["shadow"].sum()) < 0.8 * tones["cloth"].sum()


def test_a_new_look_replaces_what_was_cached(open_table):
    table = open_table(cloth="#a01c28", diameter=18)
    expected = table.draw({1: MIDDLE})
    table.set_up().draw({1: MIDDLE})
    table.page.evaluate("scene.setLook({cloth: '#a01c28', diameter: 18})")
    assert np.array_equal(table.draw({1: MIDDLE}), expected)


@pytest.mark.parametrize("diameter", [18, 28, 44])
def test_holes_and_jaws_are_drawn_where_the_balls_meet_them(open_table, diameter):
    table = open_table(density=2, cloth="#20c040", diameter=diameter)
    picture = table.draw()

    def green(point, direction, distance):
        return table.around(picture, np.add(point, np.multiply(direction, distance)).tolist(), 1)[
            ..., 1
        ].mean()

    for pocket in geometry.table(diameter).pockets:
        assert green(pocket.hole, pocket.axis, 2 - pocket.radius) < 40
        assert green(pocket.hole, pocket.axis, -3 - pocket.radius) > 50
    for cushion in geometry.table(diameter).cushions:
        start, end = np.array(cushion.outline[2:4])
        along = (end - start) / np.linalg.norm(end - start)
        inward = (-along[1], along[0])
        for point in start + 8 * along, end - 8 * along:
            assert green(point, inward, -3) > 1.15 * green(point, inward, 1)


def test_light_shadow_and_number_stay_upright_when_the_table_is_turned(open_table):
    table = open_table()
    faces = []
    for turned in False, True:
        empty, picture = table.set_up(turned=turned).draw(), table.draw({7: MIDDLE})
        assert (centre(table.around(changed(picture, empty, by=8), MIDDLE, 45)) > 1.5).all()
        faces.append(table.face(picture))
        gloss = table.face(table.roll(7, coming_from(0, FULL_TURN / 4), MIDDLE)).min(axis=2) > 215
        assert (centre(gloss) < -4).all()
    assert difference(*faces) < 0.1


BOXES = [((1280, 800), 1), ((1900, 300), 1.25), ((390, 844), 3), ((333.3, 411.7), 2.625), ((3000, 3000), 2)]


@pytest.mark.parametrize("turned", [False, True])
@pytest.mark.parametrize(("box", "density"), BOXES)
def test_the_table_fills_any_box_crisply_with_round_balls(open_table, box, density, turned):
    table = open_table(density, box=box, turned=turned)
    picture = table.draw({5: MIDDLE})
    rect = table.page.locator("canvas").bounding_box()
    assert -0.01 <= min(box[0] - rect["width"], box[1] - rect["height"]) < 1
    pixels = picture.shape[0] * picture.shape[1]
    assert pixels == pytest.approx(min(rect["width"] * rect["height"] * density**2, 4.5e6), rel=0.002)
    assert picture.shape[1] / picture.shape[0] == pytest.approx(rect["width"] / rect["height"], rel=0.002)
    diameter = math.dist(table.pixel((0, 0)), table.pixel((BIG, 0)))
    ball = table.around(picture, MIDDLE, int(diameter))
    rows, columns = np.nonzero(ball[..., 0] > 0.75 * ball[..., 1])
    assert [np.ptp(rows) + 1, np.ptp(columns) + 1] == pytest.approx([diameter, diameter], abs=2)


@pytest.mark.parametrize("turned", [False, True])
def test_screen_and_table_points_convert_both_ways(open_table, turned):
    table = open_table(2.625, box=(411, 700), turned=turned)
    for point in (53, 53), (947, 547), (260.5, 300.25), (-40, 700):
        back = table.page.evaluate("point => scene.toTable(...scene.toClient(point))", point)
        assert back == pytest.approx(point)
    head, foot = table.pixel(geometry.HEAD_SPOT), table.pixel(geometry.FOOT_SPOT)
    assert np.sign(np.subtract(foot, head)).tolist() == ([0, -1] if turned else [1, 0])


@pytest.mark.parametrize("turned", [False, True])
def test_the_gold_ring_is_on_the_eights_pocket_alone(open_table, turned):
    table = open_table(diameter=28, turned=turned)
    plain = table.draw()
    for number, pocket in enumerate(geometry.table(28).pockets):
        picture = table.draw(eightPocket=number)
        ring = changed(picture, plain, by=150)
        assert centre(ring) + np.divide(ring.shape[::-1], 2) == pytest.approx(table.pixel(pocket.hole), abs=3)
        red, green, blue = picture[ring].mean(axis=0)
        assert red > green > blue + 50


def test_the_cue_draws_back_with_power_strikes_and_fades(open_table):
    table = open_table(diameter=28)
    row = round(table.pixel(MIDDLE)[1])
    ball_edge = round(table.pixel((MIDDLE[0] - 14, MIDDLE[1]))[0])
    plain = table.draw({0: MIDDLE})

    def gap(picture):
        return ball_edge - np.nonzero(changed(picture, plain)[row, :ball_edge])[0].max()

    stroke = {"dx": 1, "dy": 0, "power": 0.5, "spin_x": 0, "spin_y": 0}
    aiming = [gap(table.draw({0: MIDDLE}, cue={**stroke, "power": power})) for power in (0, 0.5, 1)]
    assert aiming[0] + 30 < aiming[1] < aiming[2] - 30
    table.shoot([MIDDLE, *EMPTY[1:]], stroke, 28)
    strike = table.page.evaluate("Bande.scene.STRIKE_SECONDS")
    assert aiming[1] == gap(table.show(-strike)) > gap(table.show(-strike / 2)) > gap(table.show(0))
    assert not changed(table.show(0.45), plain)[:, :ball_edge].any()


def test_with_reduced_motion_a_ball_travels_without_turning_and_no_cue_strikes(open_table):
    table = open_table(diameter=28)
    table.shoot([MIDDLE, *EMPTY[1:]], {"dx": 1, "dy": 0, "power": 0.3, "spin_x": 0, "spin_y": 0}, 28)
    at_rest = table.draw({0: table.page.evaluate("playback.at(0.1)[0]")})
    assert changed(table.show(0.1), at_rest).any()
    table.page.evaluate("scene.draw(frameOf({shot: {playback, stroke, time: 0.1}, calm: true}))")
    assert np.array_equal(table.picture(), at_rest)


def test_what_is_illegal_is_crossed_out_and_not_only_red(open_table):
    table = open_table()
    preview = {"approach": [(200, 300), MIDDLE], "ghost": MIDDLE, "cueRebound": [], "targetPath": []}

    def crossed(**parts):
        white = table.around(table.draw(**parts), MIDDLE, 8).min(axis=2) > 200
        return white.diagonal().all() and np.fliplr(white).diagonal().all() and white.mean() < 0.5

    for legal in True, False:
        assert crossed(guide={"preview": preview, "legalTarget": legal}) != legal
        assert crossed(hand={"ghost": MIDDLE, "legal": legal, "behindLine": False}) != legal


def test_nothing_of_one_frame_is_left_in_the_next(open_table):
    table = open_table(1.5, turned=True)
    plain = table.draw()
    cue = {"dx": 0.6, "dy": -0.8, "power": 1, "faint": False}
    hand = {"ghost": (100, 100), "legal": True, "behindLine": True}
    for parts in {"cue": cue}, {"hand": hand}, {"eightPocket": 2}:
        assert changed(table.draw({0: (300, 400), 9: (75, 75)}, **parts), plain).any()
        assert np.array_equal(table.draw(), plain)


def test_an_icon_is_the_ball_face_on_at_the_screens_density(open_table):
    table = open_table(3)
    table.page.evaluate("Bande.ballIcon.draw(canvas, 10, 20)")
    icon = table.picture()
    assert icon.shape == (60, 60, 3)
    assert table.page.locator("canvas").bounding_box()["width"] == 20
    assert icon[30, 5].argmax() == icon[30, 54].argmax() == 2
    assert icon[5, 30].min() > 180
    assert centre(icon[20:40, 18:42].max(axis=2) < 60) == pytest.approx([0, 0], abs=2)
