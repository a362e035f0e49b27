"""From a lost game, through its review, to the better shot."""

import pytest
from playwright.sync_api import expect

from tests.arrange import layout
from tests.browser.coach.pupil import SMALL_PHONE, at_rest, pull_to_the_mark
from tests.browser.players import forgive_failed_requests
from tests.browser.screens import faults, table_size
from tests.pool.players import STRAIGHT_UP, TOUCH_NOTHING, true_report

SPOTS = {"cue": (500, 300), "b2": (860, 130), "b3": (150, 140), "b8": (500, 490), "b9": (800, 450)}
OUTAGE = 7
"""Requests that are lost, which is more than a busy hall is asked."""
# The pauses between tries are the only timers with an argument.
HASTY_TIMERS = """{
  const later = setTimeout;
  window.setTimeout = (call, ms, ...given) => later(call, given.length ? 0 : ms, ...given);
}"""


def lose(server, ada, ben):
    """Ben takes the solids. Given ball in hand by ada's foul, he pots the 8."""
    for player, stroke, arranged in (
        (ben, STRAIGHT_UP, {"balls": layout(**SPOTS, b1=(500, 110)), "turn": 1, "ball_in_hand": False}),
        (ada, TOUCH_NOTHING, {"turn": 0}),
        (ben, {**STRAIGHT_UP, "dy": 1}, {"balls": layout(**SPOTS)}),
    ):
        server.arrange(**arranged)
        player.act("shot_result", **true_report(player.strike(**stroke)))


def test_a_lost_game_leads_through_its_review_to_the_better_shot(game, server):
    ada, ben = game
    lose(server, ada, ben)
    page = ben.open().page
    ben.resize(**SMALL_PHONE["viewport"])
    page.route("**/review", lambda route: route.abort(), times=OUTAGE)
    page.add_init_script(HASTY_TIMERS)
    page.get_by_role("link", name="Review the game").tap()
    expect(page.locator("#bars .turning")).not_to_have_count(0)
    forgive_failed_requests(ben)
    review = page.request.get("/api" + page.evaluate("location.pathname") + "/review").json()
    rated, better = review["shots"][2], review["shots"][2]["better"]

    ben.push("Previous turning point")
    ben.sees(".turning #headline", "Shot 3 of 3 · ben")
    ben.sees("#advice", rated["reason"])
    ben.sees("#marks", f"Chance {round(100 * rated['chance'])} %")
    ben.sees("#advised-power", f"{round(100 * better['stroke']['power'])} %")
    route = ben.drawn("route")
    assert (route["cue"][0], route["objects"][0][0]) == (better["spot"], list(SPOTS[f"b{better['ball']}"]))
    for screen in (640, 360), (390, 844), (360, 640):
        across, down = table_size(ben, *screen)
        assert faults(ben) == [], screen
        assert across * down > 0.4 * screen[0] * screen[1]

    page.evaluate("spy.pace(0)")
    page.locator("#better").tap()
    ben.sees("#advice", better["reason"])
    assert ben.drawn("shot.playback.result.pocketed") == [[better["ball"], better["pocket"]]]
    page.evaluate("spy.pace(30)")
    ben.sees("#headline", "Shot 3 of 3")

    page.get_by_role("link", name="Try it").tap()
    ben.sees("#headline", better["reason"])
    assert (ben.drawn("route"), bool(ben.drawn("hand"))) == (route, True)
    ben.push("Set the cue")
    assert pull_to_the_mark(ben) == pytest.approx(better["stroke"]["power"])
    ben.sees("#headline", "That’s it")
    assert at_rest(ben, 1)[better["ball"]] is None

    page.reload()
    assert at_rest(ben, 1)[better["ball"]] is None
    ben.sees("#headline", f"Your balls: {({2, 3} - {better['ball']}).pop()}")
    page.go_back()
    ben.sees("#headline", "Shot 3 of 3")
    page.go_forward()
    page.get_by_role("link", name="Back to the review").tap()
    ben.sees("#headline", "Shot 3 of 3")
