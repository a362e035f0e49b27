"""Hints on the practice table, and its positions as links."""

import pytest
from playwright.sync_api import expect

from tests.browser.coach.pupil import SMALL_PHONE, at_rest, pull_to_the_mark
from tests.browser.players import MousePlayer, TouchPlayer
from tests.browser.screens import faults, table_size
from tests.pool.links import link

EASY = {0: (500, 300), 1: (500, 120), 8: (200, 450), 9: (750, 150)}


def test_a_hint_is_watched_and_then_tried(arrive):
    player = arrive(TouchPlayer, "nobody", **SMALL_PHONE).open(30, link(EASY, targets="1"))
    player.sees("#headline", "Your balls: 1")
    player.place(EASY[9])
    assert (player.drawn("guide.preview.target"), player.drawn("guide.legalTarget")) == (9, False)
    before, size = player.drawn("balls"), table_size(player, 360, 640)
    player.push("Hint")
    player.sees("#advised-chance", "%")
    assert player.drawn("route.objects[0][0]") == list(EASY[1])
    assert (table_size(player, 360, 640), faults(player)) == (size, [])

    player.push("Watch it")
    player.until("spy.joined.length")
    assert at_rest(player, 0) == before
    player.push("Set the cue")
    pull_to_the_mark(player)
    player.sees("#headline", "That’s it")
    assert (at_rest(player, 1)[1], player.drawn("route")) == (None, None)

    player.push("Undo")
    player.shoot(1, 0, 0.1)
    player.sees("#headline", "Not quite")


def test_a_hint_waits_out_a_busy_hall_and_is_dropped_if_the_balls_have_moved(arrive):
    player = arrive(MousePlayer, "nobody").open(30, link(EASY))
    held = []
    player.page.route("**/api/pool/hint", lambda route, _: held.append(route))
    player.keys("h h")
    player.sees("#headline", "The coach is thinking")
    player.until(lambda: held)
    held.pop().fulfill(status=503, json={"error": "busy", "message": "Busy"}, headers={"Retry-After": "1"})
    player.until(lambda: held)
    assert "503" in player.errors.pop()

    player.shoot(1, 0, 0.1)
    at_rest(player, 1)
    with player.page.expect_response("**/api/pool/hint") as answered:
        held.pop().continue_()
    assert answered.value.finished() is None
    assert (player.drawn("route"), held) == (None, [])
    expect(player.page.locator("#watch")).to_be_hidden()


def test_the_eight_keeps_its_required_pocket(arrive):
    player = arrive(MousePlayer, "nobody").open(
        30, link({0: (500, 300), 8: (500, 120)}, targets="8", pocket=5)
    )
    assert player.drawn("eightPocket") == 5
    player.shoot(0, -1, 0.25)
    player.sees("#headline", "Wrong pocket")
    player.push("Undo")
    with player.page.expect_request("**/api/pool/hint") as asked:
        player.push("Hint")
    assert asked.value.post_data_json["pocket"] == 5


def test_a_hint_in_carom_is_for_the_ball_that_the_link_names(arrive):
    spots = {0: (2.2, 0.8), 1: (1.8, 0.7), 2: (2.35, 0.95)}
    player = arrive(MousePlayer, "nobody").open(30, link(spots, equipment="carom", cushions=0, cue=1))
    player.push("Hint")
    player.push("Set the cue")
    assert player.drawn("route.cue[0]") == pytest.approx(spots[1])
    player.keys("Enter")
    player.sees("#headline", "That’s it")


@pytest.mark.parametrize("query", ["equipment=classic", "discipline=nineball"])
def test_a_copied_link_opens_the_same_position_and_undo_leads_back(arrive, query):
    player = arrive(MousePlayer, "nobody", permissions=["clipboard-read", "clipboard-write"])
    page = player.open(30, f"/pool/practice?{query}").page
    player.shoot(1, 0, 0.9)
    shared = at_rest(player, 1)
    player.push("Copy a link to this position")
    player.sees("#toast", "copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    player.push("Rack again")
    kept = at_rest(player, 0)

    page.goto(copied + ").")
    assert at_rest(player, 0) == [at and pytest.approx(at, rel=2e-6, abs=2e-7) for at in shared]
    page.reload()
    player.push("Undo")
    assert at_rest(player, 0) == kept
