"""The table's sounds, rendered without a loudspeaker."""

import random
from pathlib import Path

import pytest

from game.pool.rules import geometry
from game.pool.rules.rack import rack
from game.web.assets import STATIC

PHYSICS = [STATIC / "hall/bande.js", *sorted((STATIC / "pool/physics").glob("*.js"))]
SOUNDS = "".join(
    (STATIC / name).read_text() for name in ("hall/memory.js", "hall/sound.js", "pool/table/shot-sounds.js")
)
SEEDED = "let seed = 1; Math.random = () => (seed = seed * 16807 % 2147483647) / 2147483647;"


@pytest.fixture(scope="module")
def page(browser):
    """It is blank, so its storage is blocked."""
    page = browser.new_page()
    for path in (*PHYSICS, Path(__file__).with_name("listen.js")):
        page.add_script_tag(path=path)
    page.evaluate("Bande.page = {settings: {root: ''}}")
    page.mouse.click(1, 1)
    yield page
    page.close()


def hear(page, playback, times, then=""):
    """`times` gives the moments drawn, from the length of a frame."""
    return page.evaluate(f"""() => {{
      {SEEDED}
      const stroke = {{dx: 1, dy: 0, power: 1, spin_x: 0, spin_y: 0}}, playback = {playback};
      const frames = (frame) => ({times}).map((time) => ({{playback, stroke, time}}));
      return listen(() => {{ {SOUNDS} {then} }}, 3, frames);
    }}""")


def impact(page, kind, strength, then=""):
    playback = f"{{impacts: [{{time: 1.01, kind: '{kind}', strength: {strength}}}]}}"
    return hear(page, playback, "[1, 1 + frame]", then)


BREAK = (
    f"Bande.physics.play({[list(ball) for ball in rack(random.Random(1), geometry.table(28))]}, stroke, 28)"
)


def test_the_hardest_break_is_loud_and_stays_clear_of_full_scale(page):
    heard = hear(page, BREAK, "Array.from({length: 170}, (_, i) => i * frame - 0.05)")
    assert 0.3 < heard["peak"] < 0.9


@pytest.mark.parametrize("kind", ["ball", "cushion", "pocket"])
def test_a_faster_impact_is_louder_and_brighter(page, kind):
    soft, hard = impact(page, kind, 0.05), impact(page, kind, 0.9)
    assert 0.02 < soft["peak"] < hard["peak"] / 1.3
    assert soft["pitch"] < hard["pitch"]


def test_balls_click_and_cushions_thud(page):
    assert impact(page, "ball", 0.5)["pitch"] > 2000
    assert impact(page, "cushion", 0.5)["pitch"] < 700


def test_the_cue_is_heard_as_it_strikes_and_not_before(page):
    assert hear(page, "{impacts: []}", "[-0.1, -0.05, 0, 0]")["peak"] == 0
    assert hear(page, "{impacts: []}", "[-0.01, 0.01]")["peak"] > 0.2


@pytest.mark.parametrize("times", ["[1.5]", "[-0.1, 2]", "[2, 0.2, 0.2, 0.1, -0.1]"])
def test_joining_late_jumping_and_going_back_are_silent(page, times):
    assert hear(page, BREAK, times)["peak"] == 0


def test_muting_works_although_storage_is_blocked(page):
    assert page.evaluate("() => { try { localStorage.length } catch { return true } }")
    assert impact(page, "ball", 1, then="Bande.sound.setMuted(true);")["peak"] == 0
