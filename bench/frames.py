"""Frame times of a break on a slow phone: `python -m bench.frames`.

A frame's time is that of drawing and rasterising it. The baseline draws frames of the same break with every
cache emptied first. The exit status is 1 if the 95th percentile misses the target.
"""

import random
import shutil
import statistics
from pathlib import Path

import msgspec
from playwright.sync_api import sync_playwright

from bench.figures import Figure, at_most, conclude
from game.pool.rules.club.tables import TABLES
from game.pool.rules.equipment import Name, named
from game.pool.rules.rack import rack

TARGET_MS = 16
SLOWDOWN = 4
WIDTH, HEIGHT, DENSITY = 390, 844, 3
DIAMETER = 28
UNCACHED_EVERY = 20

STATIC = Path(__file__).parents[1] / "static"
SCRIPTS = [
    STATIC / "hall/bande.js",
    *sorted(STATIC.glob("pool/physics/*.js")),
    *sorted(STATIC.glob("pool/club/*.js")),
    *sorted(STATIC.glob("pool/scene/*.js")),
    Path(__file__).with_suffix(".js"),
]


class Timings(msgspec.Struct):
    """In milliseconds."""

    first: float
    cached: list[float]
    uncached: list[float]


def time_break(equipment: Name) -> Timings:
    table = named(equipment, DIAMETER).table
    balls = msgspec.to_builtins(rack(random.Random(1), table))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}, device_scale_factor=DENSITY)
        tables = msgspec.json.encode(TABLES).decode()
        page.set_content(f'<script id="club-tables" type="application/json">{tables}</script>')
        for script in SCRIPTS:
            page.add_script_tag(path=script)
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        settings = {
            "balls": balls,
            "equipment": equipment,
            "diameter": table.diameter,
            "uncachedEvery": UNCACHED_EVERY,
        }
        return msgspec.convert(page.evaluate("settings => timeBreak(settings)", settings), Timings)


def p95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


def report(equipment: Name) -> Figure:
    timings = time_break(equipment)
    print(f"A {equipment} break at {WIDTH}×{HEIGHT}, density {DENSITY}, in Chromium slowed {SLOWDOWN} times")
    for name, times in ("cached", timings.cached), ("uncached", timings.uncached):
        median = statistics.median(times)
        print(f"{name:>9}: {len(times):3} frames, median {median:6.1f} ms, p95 {p95(times):6.1f} ms")
    print(f"The first frame, which fills the caches, took {timings.first:.0f} ms.")
    print(f"p95 is {p95(timings.uncached) / p95(timings.cached):.0f} times faster than uncached.")
    return at_most(f"a frame on the {equipment} table, p95", p95(timings.cached), TARGET_MS, "ms")


if __name__ == "__main__":
    conclude(report("classic"), report("9ft"))
