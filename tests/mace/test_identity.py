"""Logging out, and guests who become accounts."""

import pytest

from game.mace import room
from tests.admin.panel import log_in
from tests.mace.venue import feed, history, listed, told


def dismissal(client):
    return client.next("refused")["error"], client.close_code()


def test_logging_out_ends_that_browsers_play_and_logging_in_resumes_it(venue, ada, bo):
    first, second = venue.fight(ada, bo)
    ada.do("/api/logout")
    assert dismissal(first) == ("login_required", 1008)
    hello = venue.enter(ada).hello
    assert (hello["kind"], hello["resumed"]) == ("guest", False)
    venue.tick()
    assert second.latest("state")["phase"] == "paused"
    ada.log_in("ada")
    assert venue.enter(ada).next("room")["you"] == 0


def test_logging_out_in_another_browser_changes_nothing(venue, ada, bo, visitor):
    first, _ = venue.fight(ada, bo)
    other = visitor()
    other.log_in("ada")
    other.do("/api/logout")
    venue.sync()
    assert first.news() == []


def test_a_new_session_for_the_same_player_gets_the_seat_back(venue, ada, bo):
    first, _ = venue.fight(ada, bo)
    log_in(ada)
    assert dismissal(first) == ("login_required", 1008)
    assert venue.enter(ada).hello["resumed"]


@pytest.mark.parametrize("is_posted", [True, False])
def test_a_waiting_host_who_registers_keeps_the_room_and_meets_no_ghost(venue, hall, guest, bo, is_posted):
    cy = guest()
    code = venue.enter(cy, name="Someone").ask("create", "room")["code"]
    if is_posted:
        listed(venue, cy)
    cy.register("cy")
    assert feed(cy)["games"] or not is_posted
    back = venue.enter(cy)
    back.next("room")
    host, empty = back.ask("join", "room", code=code)["players"]
    assert (host["login"], host["kind"], empty) == ("cy", "account", None)
    venue.enter(bo).ask("join", "room", code=code)
    listed(venue, cy, opponents=["bo"])
    venue.sync()
    assert sorted(hall.store.keys("mace")) == sorted(f"mace/players/{one.uid}.json" for one in (cy, bo))


def test_a_guest_who_logs_in_fights_on_and_the_match_stays_unrated(venue, ada, bo, guest):
    browser = guest()
    first, second = venue.fight(ada, browser)
    browser.log_in("bo")
    assert dismissal(second) == ("login_required", 1008)
    listed(venue, ada, opponents=["bo"])
    back = venue.enter(browser)
    assert (back.next("room")["you"], back.next("state")["wins"]) == (1, [0, 1])
    first.ask("leave", "left")
    (game,) = history(venue, bo, "bo")
    assert (game["outcome"], game["change"]) == ("won", None)


def test_the_account_is_told_how_it_ended(venue, ada, guest):
    cy = guest()
    venue.fight(cy, ada)[0].drop()
    cy.register("cy")
    venue.sync()
    venue.tick(room.RETURN_TICKS)
    assert told(venue, cy) == ["lost"]


def test_a_guest_who_logs_in_as_their_opponent_ends_the_match(venue, ada, guest):
    browser = guest()
    first, _ = venue.fight(ada, browser)
    browser.log_in("ada")
    assert [game["reason"] for game in history(venue, ada, "ada")] == ["abandoned"]
    assert first.latest("room")["players"][1] is None


@pytest.mark.parametrize(("own", "guests"), [("spar", "create"), ("create", "spar")])
def test_of_two_rooms_the_account_keeps_the_one_for_people(venue, ada, guest, own, guests):
    browser = guest()
    rooms = [venue.enter(one).ask(wish, "room") for one, wish in ((ada, own), (browser, guests))]
    browser.log_in("ada")
    assert venue.enter(browser).next("room")["code"] == (rooms[0]["code"] or rooms[1]["code"])
    assert len(venue.duels.rooms) == 1


def test_a_seat_goes_to_no_other_guest_of_the_same_name(venue, ada, guest):
    host = venue.enter(guest(), name="Someone")
    code = host.ask("create", "room")["code"]
    venue.enter(ada).ask("join", "room", code=code)
    host.drop()
    namesake = venue.enter(guest(), name="Someone")
    assert (namesake.hello["resumed"], namesake.refusal("join", code=code)) == (False, "full")


def test_nothing_is_stored_for_a_guest_where_the_duel_does_not_run(hall, guest):
    cy = guest()
    cy.do("/api/pool/computer", level=1)
    cy.register("cy")
    assert hall.store.keys("mace") == []
