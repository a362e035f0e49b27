"""The time that a slow game's days run on."""

import pytest

from game.hall.live import uptime
from game.hall.upkeep import sweeper
from game.matches.rules.absence import GRACE_SECONDS
from game.matches.rules.days import DAY_SECONDS as DAY
from tests.matches.disk import full_disk
from tests.rooms.players import books_hold, ending, open_room, play, serve_for, start, told


@pytest.fixture
def room(ada, bo):
    return start(ada, bo, days=3, stake=100)


@pytest.fixture
def look(clock, bo, room):
    """The opponent has the page open for a few seconds. Gives what they see in the end."""

    def look():
        bo.status(room)
        clock.now += GRACE_SECONDS
        return bo.status(room)

    return look


def test_each_move_has_its_full_days(hall, clock, ada, bo, room):
    serve_for(hall, 2 * DAY)
    assert play(room, ada, bo, ["e2e4"])["due"] == {"at": clock.now + 3 * DAY, "grace": False}
    serve_for(hall, 3 * DAY)
    assert bo.post(room + "move", move="e7e5", ply=1).refusal == (409, "not_playing")
    assert (ending(bo.status(room)), ada.balance(), books_hold(hall)) == ((0, "time"), 1100, True)


def test_the_hourly_tidying_ends_a_game_that_both_have_left(hall, room):
    serve_for(hall, 3 * DAY)
    sweeper.tidy(hall)
    assert len(hall.store.keys("results")) == 1


def test_on_shared_hosting_the_days_pass_without_requests_and_end_in_one_of_grace(clock, ada, look):
    deadline = clock.now + 3 * DAY
    clock.jump(2 * DAY)
    assert look()["due"] == {"at": deadline, "grace": False}
    clock.jump(DAY)
    assert look()["due"] == {"at": clock.now + DAY, "grace": True}
    assert told(ada) == ["your_turn"]
    clock.jump(DAY - 60)
    assert look()["state"] == "playing"
    clock.jump(60)
    assert (ending(look()), told(ada)) == ((1, "time"), ["lost"])


def test_however_long_the_outage_a_day_is_left_after_it(hall, clock, ada, bo, room, look):
    clock.jump(20 * DAY)
    look()
    serve_for(hall, DAY - 60)
    assert play(room, ada, bo, ["e2e4"])["due"] == {"at": clock.now + 3 * DAY, "grace": False}


def test_the_day_of_grace_waits_for_a_full_disk(hall, clock, ada, room, look):
    with full_disk(hall):
        assert ada.post(room + "move", move="e2e4", ply=0).status == 503
        for _ in range(5):
            clock.now += DAY
            assert look()["due"]["grace"] is False
    clock.now += 1
    due = look()["due"]
    assert (due["grace"], due["at"] - clock.now) == (True, pytest.approx(DAY, abs=GRACE_SECONDS))


def test_a_short_restart_is_given_back_and_earns_no_grace(hall, clock, look):
    deadline = clock.now + 3 * DAY
    clock.jump(300)
    assert look()["due"]["at"] == deadline + 300
    serve_for(hall, deadline + 300 - clock.now)
    assert ending(look()) == (1, "time")


def test_under_bande_serve_every_outage_is_given_back_in_full(hall, clock, look):
    hall.uptime.longest_gap = uptime.STEADY_GAP_SECONDS
    deadline = clock.now + 3 * DAY
    clock.jump(5 * DAY)
    assert look()["due"] == {"at": deadline + 5 * DAY, "grace": False}
    serve_for(hall, 3 * DAY)
    grace = look()["due"]
    clock.jump(2 * DAY)
    assert look()["due"] == {"at": grace["at"] + 2 * DAY, "grace": True}
    serve_for(hall, DAY)
    assert ending(look()) == (1, "time")


def test_a_restored_hall_gives_the_turn_its_days_again_and_keeps_an_invitation(hall, clock, ada, bo, room):
    clock.jump(10 * DAY)  # The uptime now lags far behind the calendar.
    waiting, closes = open_room(ada, days=1), clock.now + 7 * DAY
    clock.jump(DAY)
    hall.store.transact(hall.uptime.begin)
    assert bo.status(room)["due"] == {"at": clock.now + 3 * DAY, "grace": False}
    serve_for(hall, 60)
    assert ada.status(waiting)["due"]["at"] == closes
