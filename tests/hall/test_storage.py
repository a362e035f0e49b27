"""What one address can make the hall store and compute."""

from itertools import count

import pytest

from game.hall.upkeep import deletion, expiry, sweeper
from tests.kniffel.parties import gather, load_dice, play_out
from tests.matches.games import wait
from tests.pool.players import TOUCH_NOTHING, Game, start_game
from tests.rooms.players import FOOLS_MATE, books_hold, open_room, play, start

SMALL = {"BANDE_LIMIT_FILES": "40 per day", "BANDE_PROXIES": "1"}
GAME_FOLDERS = ("results", "pool/games", "rooms/games", "rooms/kniffel/games")


def tidy_for(hall, hours):
    for _ in range(hours):
        hall.clock.now += 3600
        sweeper.tidy(hall)


def kept_games(hall):
    return [len(hall.store.keys(folder)) for folder in GAME_FOLDERS]


def test_games_expire_once_no_account_refers_to_them(hall, clock, guest, ada):
    one, other = guest(), guest()
    load_dice(hall)
    for white in (one, ada):
        play(start(white, other), white, other, FOOLS_MATE)
    play_out(gather(one), one)
    pool = Game([one, one], f"/api/pool/{one.do('/api/pool/computer', level=1)['id']}/")
    if pool.status["turn"] == 0:
        pool.shoot(**TOUCH_NOTHING)
    wait(clock, 20, pool.table, one)
    one.do(pool.table + "leave")
    tidy_for(hall, expiry.SHARES)
    assert kept_games(hall) == [4, 1, 2, 1]
    clock.now += expiry.LIFETIME_SECONDS
    tidy_for(hall, expiry.SHARES)
    assert kept_games(hall) == [1, 0, 1, 0]
    hall.store.transact(lambda tx: deletion.delete(hall, tx, ada.uid))
    tidy_for(hall, expiry.SHARES)
    assert (kept_games(hall), books_hold(hall)) == ([0, 0, 0, 0], True)


@pytest.mark.parametrize("settings_given", [SMALL])
def test_an_address_that_has_stored_its_share_begins_nothing_new_but_plays_on(clock, visitor, ada, bo):
    game = start_game(ada, bo)
    refused = next(reply for _ in count() if (reply := ada.post("/api/rooms", game="chess")).status != 200)
    assert (refused.refusal, refused.headers["Retry-After"]) == ((429, "stored_too_much"), "86400")
    assert game.play(**TOUCH_NOTHING)["state"] == "playing"
    open_room(visitor(X_Forwarded_For="192.0.2.1").register("cy"))
    clock.now += 24 * 3600
    open_room(ada)


@pytest.mark.parametrize("settings_given", [SMALL])
def test_onlookers_leave_no_more_files_than_that(data, guest):
    for _ in range(60):
        guest().get("/pool/1")
    assert len(list((data / "_live/pool-1").iterdir())) == 32


@pytest.mark.parametrize("settings_given", [{"BANDE_LIMIT_THINKING": "1 per minute"}])
def test_the_computer_waits_once_it_has_thought_enough_for_an_address(monkeypatch, clock, ada):
    ticks = count(step=0.6)
    monkeypatch.setattr("game.matches.computer.time.thread_time", lambda: next(ticks))
    room = open_room(ada, computer=True)
    assert ada.do(room + "move", move="g1f3", ply=0)["ply"] == 2
    assert (ada.do(room + "move", move="f3g1", ply=2)["ply"], ada.status(room)["ply"]) == (3, 3)
    clock.now += 60
    assert ada.status(room)["ply"] == 4
