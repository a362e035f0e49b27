"""Shots on the screen, whatever the frame rate, the tab and the network do."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import forgive_failed_requests
from tests.browser.scenes import LONG_MISS, POT_THE_ONE, SPOTS, scene

STEP_THROUGH = """([rate, seconds]) => {
  for (let frame = 0; frame < rate * seconds; frame++) {
    spy.skip(1 / rate);
    spy.held.splice(0).forEach(draw => draw());
  }
  return [spy.frame.shot.time, spy.frame.shot.playback.at(spy.frame.shot.time).flat()];
}"""
HOLD_FRAMES = "spy.held = []; window.requestAnimationFrame = draw => spy.held.push(draw); null"


def judged(player, shot_id=1):
    player.until(lambda: (now := player.status())["next_shot"] > shot_id and now["phase"] != "rolling")
    return player.status()


def comes_to_rest(player, status):
    player.until(lambda: not player.drawn("shot?.time") and player.drawn("balls") == status["balls"])


def test_the_verdict_waits_for_the_balls_and_a_potted_ball_shows_as_it_drops(game, server):
    server.arrange(**scene({n: SPOTS[n] for n in (0, 1, 8, 9)}))
    ada = game[0].open(pace=0)
    potted = ada.page.locator("#potted canvas")

    ada.shoot(**POT_THE_ONE)
    assert judged(ada)["seats"][0]["eight_pocket"] == 5
    ada.sees("#headline", "rolling")
    expect(potted).to_have_count(12)

    ada.page.evaluate("spy.skip(spy.frame.shot.playback.impacts.find(it => it.kind === 'pocket').time + 0.1)")
    expect(potted).to_have_count(13)
    ada.sees("#headline", "rolling")
    assert ada.drawn("eightPocket") is None

    ada.page.evaluate("spy.pace(30)")
    ada.sees("#advice", "gold ring")
    assert ada.drawn("eightPocket") == 5


def test_both_players_are_told_the_foul_and_an_idle_table_is_not_redrawn(game, server):
    server.arrange(**scene(SPOTS))
    ada, ben = (player.open() for player in game)
    ada.shoot(0, 1, 0.1)
    for player in game:
        player.sees("#headline", "Foul: an opponent’s ball was hit first")
    ada.sees("#advice", "ben has ball in hand.")
    ben.sees("#seat-1.active", "You · Stripes")

    comes_to_rest(ben, ben.status())
    draws = ben.page.evaluate("spy.draws")
    for _ in range(2):
        ben.page.wait_for_event("response")
    assert ben.page.evaluate("spy.draws") == draws


def test_a_shot_is_the_same_at_10_60_and_144_frames_a_second(game, server):
    server.arrange(**scene(SPOTS))
    ada = game[0].open(pace=0)
    ada.shoot(3, 1.1, 1)
    ada.until("spy.frame.shot")
    ada.page.evaluate(HOLD_FRAMES)
    ada.until("spy.held.length")
    pictures = []
    for rate in (10, 60, 144):
        ada.page.evaluate("spy.skip(-spy.frame.shot.time)")
        pictures.append(ada.page.evaluate(STEP_THROUGH, [rate, 0.5]))
    for moment, positions in pictures:
        assert moment == pytest.approx(0.5)
        assert positions == pytest.approx(pictures[0][1])


def test_a_shot_starts_before_the_server_answers_and_is_taken_back_if_refused(game, server):
    server.arrange(**scene(SPOTS))
    ada = game[0].open(pace=0)
    held = {}
    ada.page.route("**/shoot", lambda route: held.update(shoot=route))

    ada.shoot(**POT_THE_ONE)
    ada.until("spy.frame.shot")
    ada.until(lambda: held)
    held["shoot"].fulfill(status=409, json={"error": "not_your_turn", "message": "Not now."})

    ada.sees("#toast", "Not now.")
    ada.sees("#headline", "Your turn")
    comes_to_rest(ada, ada.status())
    forgive_failed_requests(ada)


def test_a_shot_that_arrives_during_the_last_one_is_shown_after_it(game, server):
    server.arrange(**scene(SPOTS))
    ada, ben = game[0], game[1].open(pace=0)
    ada.strike(**POT_THE_ONE)
    judged(ben)
    ada.strike(**LONG_MISS)
    status = judged(ben, shot_id=2)
    assert ben.drawn("shot.stroke.dy") == -1

    ben.page.evaluate("spy.skip(0.51)")
    ben.until("spy.frame.shot.stroke.dx === -1")
    ben.page.evaluate("spy.pace(30)")
    comes_to_rest(ben, status)
    expect(ben.page.locator("#potted canvas").last).to_have_attribute("aria-label", "1")


def test_a_reload_joins_the_shot_where_it_is_and_does_not_replay_an_old_one(game, server):
    server.arrange(**scene(SPOTS))
    ada = game[0].open(pace=0)
    ada.shoot(**LONG_MISS)
    status = judged(ada)

    def reload_at(age):
        def aged(route):
            reply = ada.status()
            route.fulfill(json=reply | {"now": reply["shot"]["at"] + age})

        ada.page.route("**/get_status?hints=1&quiet=1", aged, times=1)
        ada.page.reload()
        ada.until("spy.frame")
        return ada.page.evaluate("spy.joined")

    assert reload_at(0.5)[0] < 0
    assert 3 <= reload_at(3)[0] < status["shot"]["seconds"]
    ada.sees("#headline", "rolling")
    ada.sees("#seat-0.active", "ada")
    assert reload_at(status["shot"]["seconds"] + 1) == []
    ada.sees("#seat-1.active", "ben")


def test_a_tab_that_gets_no_frames_still_reports_the_shot_and_moves_on(game, server):
    server.arrange(**scene(SPOTS))
    ada, ben = game[0], game[1].open(pace=1)
    ben.page.evaluate(HOLD_FRAMES)
    ada.strike(dx=1, dy=0, power=0.02)
    ben.sees("#headline", "Foul: no ball was hit")
    ben.page.evaluate("spy.held.splice(0).forEach(draw => draw())")
    assert ben.page.evaluate("spy.frame.balls") == ben.status()["balls"]


@pytest.mark.parametrize("outage", ["connection", "server"])
def test_a_shot_taken_during_an_outage_counts_once_it_is_over(game, server, outage):
    server.arrange(**scene(SPOTS))
    ada = game[0].open(pace=0)
    cut, mend = {
        "connection": (lambda: ada.context.set_offline(True), lambda: ada.context.set_offline(False)),
        "server": (server.stop, server.start),
    }[outage]

    cut()
    ada.shoot(**POT_THE_ONE)
    ada.sees("#reconnecting", "Reconnecting")
    ada.until("spy.frame.shot")
    ada.page.evaluate("spy.pace(30)")
    mend()

    expect(ada.page.locator("#reconnecting")).to_be_hidden()
    comes_to_rest(ada, judged(ada))
    ada.sees("#headline", "Your turn")
    assert len(ada.page.evaluate("spy.joined")) == 1
    forgive_failed_requests(ada)
