import shutil
from datetime import UTC, datetime

import pytest

from game.hall.upkeep import moderation, sweeper
from game.rooms.boards import Boards
from tests.rooms.players import (
    FOOLS_MATE,
    ONE_MINUTE,
    books_hold,
    ending,
    open_room,
    play,
    run_down,
    serve_for,
    start,
)


def test_a_move_costs_its_time_and_earns_the_increment(hall, ada, bo):
    room = start(ada, bo, clock=ONE_MINUTE)
    serve_for(hall, 10)
    play(room, ada, bo, ["e2e4"])
    serve_for(hall, 4)
    assert bo.status(room)["clock"] == {**ONE_MINUTE, "left": [52, 56], "running": 1}


def test_walking_away_loses_even_if_nobody_watches(hall, ada, bo):
    room = start(ada, bo, stake=100, clock=ONE_MINUTE)
    serve_for(hall, 58)
    assert hall.game(Boards).overviews()[0].pot == 200
    serve_for(hall, 2)
    assert ada.post(room + "move", move="e2e4", ply=0).refusal == (409, "not_playing")
    assert (ending(ada.status(room)), ada.balance(), bo.balance()) == ((1, "time"), 900, 1100)


def test_without_a_sweeper_the_opponents_polls_run_the_clock(clock, ada, bo):
    room = start(ada, bo, clock=ONE_MINUTE)
    poll = room + f"get_status?since={bo.status(room)['version']}"
    for _ in range(29):
        clock.now += 2
        assert bo.get(poll).json["unchanged"]
    clock.now += 2
    assert ending(bo.get(poll).json) == (1, "time")


@pytest.mark.parametrize("first_back", ["sweeper", "opponent", "lobby"])
def test_an_outage_costs_no_time(hall, clock, ada, bo, first_back):
    room = start(ada, bo, stake=100, clock=ONE_MINUTE)
    serve_for(hall, 20)
    clock.jump(900)
    {"sweeper": lambda: sweeper.sweep(hall), "opponent": lambda: bo.status(room), "lobby": bo.session}[
        first_back
    ]()
    serve_for(hall, 10)
    assert ada.status(room)["clock"]["left"] == [30, 60]


@pytest.mark.parametrize("lost", ["_live", "uptime.json"])
def test_losing_count_of_the_uptime_charges_nobody_and_stops_no_clock(hall, clock, data, ada, bo, lost):
    start(ada, bo, clock=ONE_MINUTE)
    serve_for(hall, 100)
    room = start(ada, bo, clock=ONE_MINUTE)
    clock.jump(900)
    shutil.rmtree(data / lost) if lost == "_live" else (data / lost).write_text("{")
    assert ada.status(room)["clock"]["left"] == [60, 60]
    serve_for(hall, 60)
    assert ending(ada.status(room)) == (1, "time")


def test_a_flag_against_a_side_that_cannot_win_is_a_draw(monkeypatch, hall, ada, bo):
    monkeypatch.setattr("game.boards.chess.Chess.can_win", lambda _self, _state, seat: seat == 0)
    room = start(ada, bo, stake=100, clock=ONE_MINUTE)
    serve_for(hall, 60)
    assert (ending(ada.status(room)), ada.balance()) == ((None, "time_draw"), 1000)


def test_a_flag_that_fell_unnoticed_comes_before_a_ban(hall, ada, bo):
    room = start(ada, bo, stake=100, clock=ONE_MINUTE)
    run_down(hall, ada.status(room)["id"], 0)
    hall.store.transact(lambda tx: moderation.ban(hall, tx, bo.uid))
    assert (ending(ada.status(room)), ada.balance()) == ((1, "time"), 900)


def test_a_flag_that_falls_while_a_move_is_being_served_still_counts(monkeypatch, hall, ada, bo):
    room, transact = start(ada, bo, clock=ONE_MINUTE), hall.store.transact
    room_id = ada.status(room)["id"]

    def late(change):
        monkeypatch.undo()
        run_down(hall, room_id, 0)
        return transact(change)

    monkeypatch.setattr(hall.store, "transact", late)
    assert ada.post(room + "move", move="e2e4", ply=0).refusal == (409, "not_playing")
    assert ending(ada.status(room)) == (1, "time")


def test_a_long_clock_is_not_cut_short_by_idleness(hall, ada, bo):
    room = start(ada, bo, stake=100, clock={"minutes": 62})
    serve_for(hall, 61 * 60)
    serve_for(hall, 60)
    assert ending(bo.status(room)) == (1, "time")


def test_idle_rooms_go_with_their_codes_and_chats(hall, clock, ada, bo):
    start(ada, bo)
    ada.do(open_room(ada) + "chat", text="hello")
    clock.now += 3599
    assert len(hall.store.keys("rooms/open")) == 2
    clock.now += 1
    sweeper.sweep(hall)
    assert [hall.store.keys(folder) for folder in ("rooms/open", "rooms/players", "codes", "chat")] == [
        []
    ] * 4
    assert books_hold(hall)


def test_a_player_keeps_a_room_open_and_a_spectator_does_not(clock, ada, bo):
    room = open_room(ada)
    for viewer, status in ((ada, 200), (bo, 200), (bo, 404)):
        clock.now += 3599
        assert viewer.get(room + "get_status").status == status


def test_a_restored_game_begins_its_turn_again(hall, clock, ada, bo):
    room = start(ada, bo, clock=ONE_MINUTE)
    serve_for(hall, 50)
    clock.jump(86_400)
    hall.store.transact(hall.uptime.begin)
    assert ada.status(room)["clock"]["left"] == [60, 60]


@pytest.mark.parametrize(("resigning", "outcome"), [(0, (None, "resigned_draw")), (1, (0, "resigned"))])
def test_resigning_against_a_side_that_cannot_win_is_a_draw(monkeypatch, ada, bo, resigning, outcome):
    monkeypatch.setattr("game.boards.chess.Chess.can_win", lambda _self, _state, seat: seat == 0)
    room = start(ada, bo, stake=100)
    assert ending((ada, bo)[resigning].do(room + "resign")) == outcome


def test_a_game_that_runs_past_midnight_is_exported_with_the_date_of_its_start(clock, ada, bo):
    clock.now = datetime(2027, 2, 1, 23, 59, tzinfo=UTC).timestamp()
    room = start(ada, bo)
    clock.now += 120
    record = play(room, ada, bo, FOOLS_MATE)["outcome"]["record"]
    for path in (room + "export", f"/api/rooms/games/{record}/export"):
        assert '[Date "2027.02.01"]' in ada.get(path).text
