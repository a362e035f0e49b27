"""A drill and the daily shot on a phone, by touch alone."""

import math
import time
from random import Random

from playwright.sync_api import expect

from game.pool.training import days
from game.pool.training.rules import daily
from game.pool.training.rules.drills import DRILLS
from tests.browser.players import TouchPlayer
from tests.browser.screens import faults


def middle(player, selector):
    box = player.page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, box["width"]


def aim(player, stroke):
    """A tap on the table, and then whole pixels of the dial."""
    x, y = player.cue_ball()
    player.place((x + 0.12 * stroke.dx, y + 0.12 * stroke.dy))
    cue, (x, y, _) = player.drawn("cue"), middle(player, "#dial")
    off = math.degrees(math.atan2(stroke.dy, stroke.dx) - math.atan2(cue["dy"], cue["dx"]))
    pixels = round(math.remainder(off, 360) / 0.02)
    if abs(pixels) > 3:
        player.press(x, y)
        for step in range(4, abs(pixels) + 1, 4):
            player.move(x + math.copysign(step, pixels), y)
        player.lift()
    x, y, width = middle(player, "#spin")
    player.press(round(x + 0.375 * width * stroke.spin_x), round(y - 0.375 * width * stroke.spin_y))
    player.lift()


def pull(player, power):
    x, y, width = middle(player, "#power")
    start = x - width / 2 + 18
    player.press(start, y)
    player.move(round(start + 8 + power * (width - 40)), y)
    player.lift()


def test_a_newcomer_watches_a_drill_misses_it_and_then_earns_its_stars(arrive):
    player = arrive(TouchPlayer, "nobody").open(path="/pool/drills/spin")
    page, (solution,) = player.page, DRILLS["spin"].solution
    player.sees(".lesson .for-touch", "Tap near the bottom")
    expect(page.locator("#marks .zone")).to_have_count(3)
    assert faults(player) == []
    assert "Move the cue ball" not in page.text_content("#keys")

    player.push("Show me")
    player.sees("#result", "Power 42 %, struck below centre.")
    expect(page.locator("#best")).to_have_attribute("data-stars", "0")
    player.push("Try it")
    aim(player, solution)
    pull(player, 0.36)
    player.sees("#result", "cm short of the ring")

    player.push("Try again")
    player.sees("#advice", "Last time: power 36 %")
    player.context.set_offline(True)
    pull(player, solution.power)
    player.sees("#advice", "Waiting for the hall")
    player.context.set_offline(False)
    player.sees("#result", "Perfect!")
    player.errors[:] = [error for error in player.errors if "ERR_INTERNET_DISCONNECTED" not in error]

    page.locator("#onward").tap()
    player.sees(".lesson h2", "4. The cut")
    page.locator("#lobby").tap()
    expect(page.locator("#drill-spin .stars")).to_have_attribute("data-stars", "3")


def test_a_player_solves_the_daily_shot_at_the_second_try(arrive, server):
    # Each hall's secret gives it other shots, so this one gets a known one.
    puzzle, today = daily.make(0, Random(1), lambda: None), int(time.time() // days.DAY_SECONDS)
    for document in map(days.puzzle_document, (today, today + 1)):
        (server.data / days.PUZZLES).mkdir(parents=True, exist_ok=True)
        (server.data / document.key).write_bytes(document.encode(puzzle))
    player, (solution,) = arrive(TouchPlayer, "ada").register().open(path="/pool/daily"), puzzle.solution

    player.sees("#advice", "Tap to aim")
    expect(player.page.locator("#hint")).to_be_hidden()
    aim(player, solution)
    pull(player, 0.05)
    player.sees("#result", "The cue ball never reached the 1.")
    x, y, _ = middle(player, "#again")
    for _ in range(2):  # The second tap must not turn the cue.
        player.page.touchscreen.tap(x, y)
    pull(player, solution.power)
    player.sees("#result", "Solved!")
    player.sees("#streak", "Days in a row: 1")
    player.page.locator("#onward").tap()
    player.sees("#solver-list", "ada2 tries")
