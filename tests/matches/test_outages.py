"""Time stands still whenever a move could not have been accepted."""

import pytest

from game.hall.live import uptime
from game.hall.upkeep import sweeper
from tests.matches.disk import full_disk
from tests.matches.games import CHESS, POOL, begin_seen, every_kind, finished, staked_kinds, wait
from tests.rooms.players import ending, start
from tests.visitor import TABLE


@pytest.fixture(params=["files", "sqlite"])
def settings_given(request, new_database):
    return {"BANDE_DATABASE_URL": new_database(request.param)}


def seconds_left(status):
    return status["clock"]["left"][0] if "clock" in status else status["deadline"] - status["now"]


@every_kind
@pytest.mark.parametrize("jump", [4, 64, 3660, 20 * 86_400, -3600])
def test_a_turn_has_the_same_time_left_after_an_outage_or_a_jump(kind, jump, hall, clock, ada, bo):
    api = begin_seen(kind, hall, ada, bo)
    before = seconds_left(wait(clock, 10, api, ada, bo))
    clock.jump(jump)
    sweeper.sweep(hall)
    status = bo.status(api)
    assert (status["state"], seconds_left(status)) == ("playing", pytest.approx(before, abs=0.5))
    assert seconds_left(wait(clock, 6, api, ada, bo)) == pytest.approx(before - 6, abs=0.5)


@every_kind
def test_a_full_disk_stops_the_time_and_fails_the_health_check(kind, hall, clock, ada, bo):
    api = begin_seen(kind, hall, ada, bo)
    mover, action, body = kind.move(api, (ada, bo))
    before = seconds_left(wait(clock, 10, api, ada, bo))
    with full_disk(hall):
        assert mover.post(api + action, **body).status == 503
        assert seconds_left(wait(clock, 200, api, ada, bo)) == pytest.approx(before, abs=0.5)
        assert ada.get("/healthz").status == 503
    clock.now += 2
    assert ada.get("/healthz").status == 200
    assert mover.do(api + action, **body)["state"] == "playing"


def test_the_health_check_notices_a_full_disk_by_itself(hall, visitor):
    with full_disk(hall):
        assert visitor().get("/healthz").status == 503


def test_a_move_turned_away_in_its_last_second_can_be_sent_again(hall, clock, ada, bo):
    api = begin_seen(CHESS, hall, ada, bo)
    wait(clock, 58, api, ada, bo)
    clock.now += 1.9
    with full_disk(hall):
        assert ada.post(api + "move", move="e2e4", ply=0).status == 503
        wait(clock, 20, api, bo)
    wait(clock, 2, api, bo)
    assert ada.do(api + "move", move="e2e4", ply=0)["state"] == "playing"


@staked_kinds
def test_after_the_clock_is_set_back_absence_still_loses_in_its_time(kind, hall, clock, ada, bo):
    api = begin_seen(kind, hall, ada, bo)
    clock.jump(-3600)
    assert wait(clock, kind.patience - 2, api, bo)["state"] == "playing"
    assert wait(clock, 4, api, bo)["outcome"]["winner"] == 1


def test_both_seats_outlast_an_outage_between_games(hall, clock, ada, bo):
    finished(POOL, hall, ada, bo)
    clock.jump(35)
    sweeper.sweep(hall)
    assert [player.status()["you"] for player in (ada, bo)] == [0, 1]


def test_a_game_without_a_clock_outlasts_a_long_outage(hall, clock, ada, bo):
    room = start(ada, bo)
    clock.jump(7200)
    sweeper.sweep(hall)
    assert ada.status(room)["state"] == "playing"


def test_after_a_long_outage_a_pool_game_is_not_lost_to_whoever_came_back(hall, clock, ada, bo):
    begin_seen(POOL, hall, ada, bo)
    clock.jump(3600)
    assert ending(wait(clock, 32, TABLE, bo)) == (None, "abandoned")


def test_a_poll_hints_at_the_time_that_stood_still(hall, clock, ada, bo):
    poll = begin_seen(CHESS, hall, ada, bo) + "get_status?hints=1"
    before = int(ada.get(poll).headers["Bande-Downtime"])
    clock.jump(59)
    assert int(ada.get(poll).headers["Bande-Downtime"]) == before + 59


def test_under_bande_serve_a_freeze_of_two_seconds_costs_no_turn(hall, clock, ada, bo):
    hall.uptime.longest_gap = uptime.STEADY_GAP_SECONDS
    api = begin_seen(POOL, hall, ada, bo)
    wait(clock, 28, api, ada, bo)
    clock.now += 1
    clock.jump(2)
    status = bo.status(api)
    assert (status["foul"], seconds_left(status)) == (None, pytest.approx(1))
