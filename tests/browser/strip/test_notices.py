import pytest
from playwright.sync_api import expect

from tests.browser import audit
from tests.browser.players import forgive_failed_requests
from tests.browser.rooms import Desktop
from tests.browser.strip import games


def won_in_absence(ada, ben):
    path = games.chess(ada, ben, stake=100)
    for ply, (player, move) in enumerate(((ada, "e2e4"), (ben, "e7e5"))):
        player.post(f"/api{path}/move", move=move, ply=ply)
    ada.post(f"/api{path}/away")
    ben.post(f"/api{path}/resign")
    return path


def test_a_notice_arrives_with_the_balance_and_goes_once_its_replay_is_seen(ada, ben):
    ada.visit("/leaderboard")
    won_in_absence(ada, ben)
    for part in "#strip-first", "#strip-spoken":
        ada.sees(part, "Chess: you won against ben. You gained 100 coins.")
    ada.sees("#own-balance", "1,100")
    ada.page.get_by_role("link", name="View").click()
    ada.page.wait_for_url("**/rooms/games/*")
    ada.until(lambda: games.notices_of(ada) == [])
    expect(ada.page.locator("#strip-pill")).to_be_hidden()


def test_the_room_that_shows_the_result_dismisses_only_its_own_notice(ada, ben, server):
    games.tell(server, ada)
    path = won_in_absence(ada, ben)
    assert len(games.notices_of(ada)) == 2
    ada.visit(path).until(lambda: [told["kind"] for told in games.notices_of(ada)] == ["seat_lost"])
    ada.hit("#strip-pill")
    expect(ada.page.locator("#strip-all li")).to_have_count(1)
    ada.push("Dismiss")
    expect(ada.page.locator("#strip-dialog")).to_be_hidden()
    ada.until(lambda: games.notices_of(ada) == [])


def test_many_lines_fold_away_and_work_by_keyboard(ada, ben, server):
    games.tell(server, ada, 4)
    path = games.timed_chess(ada, ben)
    ada.visit("/leaderboard").sees("#strip-more", "3 more")
    expect(ada.page.locator("#strip-first li")).to_have_count(2)
    expect(ada.page.locator("#strip-spoken")).not_to_contain_text("9:")
    assert audit.faults(ada.page) == []
    ada.keys("Tab Tab Tab Enter")
    expect(ada.page.locator("#strip-all li")).to_have_count(5)
    assert audit.faults(ada.page) == []

    ada.keys("Tab Tab Enter")
    expect(ada.page.locator("#strip-all li")).to_have_count(4)
    expect(ada.page.locator("#strip-all button").first).to_be_focused()
    ada.until(lambda: len(games.notices_of(ada)) == 3)
    ada.keys("Shift+Tab Enter")
    ada.page.wait_for_url(server.url + path)


def test_a_notice_that_could_not_be_dismissed_comes_back(ada, server):
    games.tell(server, ada)
    ada.visit("/leaderboard").page.route("**/dismiss", lambda route: route.abort())
    ada.push("Dismiss")
    ada.sees("#toast", "cannot be reached")
    ada.sees("#strip-first", "your seat was given up")

    games.tell(server, ada, 3)
    ada.sees("#strip-more", "more")
    ada.hit("#strip-more")
    ada.hit("#strip-all button >> nth=0")
    ada.sees("#strip-dialog #toast", "cannot be reached")
    ada.keys("Escape")
    expect(ada.page.locator("body > .notices #toast")).to_be_attached()
    forgive_failed_requests(ada)


@pytest.mark.parametrize("path", ["/realm/", "/nowhere"])
def test_a_guests_name_stays_text_in_german_too(arrive, path):
    ada = arrive(Desktop, "ada", locale="de").register()
    games.chess(ada, arrive(Desktop, "<b>bo</b>"))
    ada.visit(path).sees("#strip-first", "Schach · <b>bo</b> Du bist am Zug")
    forgive_failed_requests(ada)
