"""Slow games: their terms, their notices, and their place in the hall."""

from unittest.mock import patch

import pytest

from game.hall.people import notices
from game.hall.refusal import Refusal
from game.hall.upkeep import deletion, moderation, sweeper
from game.matches import player_index
from game.matches.rules.days import DAY_SECONDS as DAY
from tests.matches.cup import Cup
from tests.rooms.players import (
    ONE_MINUTE,
    SLOWER_MATE,
    books_hold,
    ending,
    feed,
    open_room,
    page_of,
    play,
    serve_for,
    start,
    told,
)


@pytest.mark.parametrize("days", [0, 15, 1.5, "3", True])
def test_days_are_a_whole_number_from_1_to_14(ada, days):
    assert ada.post("/api/rooms", game="chess", days=days).refusal == (400, "bad_request")


def test_it_takes_no_clock_no_computer_and_no_guest(ada, guest):
    assert ada.post("/api/rooms", game="chess", days=3, clock=ONE_MINUTE).refusal == (400, "bad_request")
    assert ada.post("/api/rooms", game="chess", days=3, computer=True).refusal == (422, "computer_is_quick")
    assert guest().post("/api/rooms", game="chess", days=3, name="Gus").refusal == (403, "accounts_only")
    assert guest().post(open_room(ada, days=3) + "join", name="Gus").refusal == (403, "accounts_only")


@pytest.mark.parametrize("back_end", ["files", "sqlite"])
class TestInEachStore:
    @pytest.fixture
    def settings_given(self, new_database, back_end):
        return {"BANDE_DATABASE_URL": new_database(back_end)}

    def test_a_staked_and_rated_game_lasts_for_weeks(self, hall, ada, bo):
        room = start(ada, bo, days=3, stake=100, rated=True)
        for move in SLOWER_MATE:
            serve_for(hall, 3 * DAY - 1)
            sweeper.tidy(hall)
            status = play(room, ada, bo, [move])
        assert (ending(status), status["clock"], status["due"]) == ((1, "checkmate"), None, None)
        assert status["outcome"]["ratings"] is not None
        assert (ada.balance(), bo.balance(), books_hold(hall)) == (900, 1100, True)
        assert '[TimeControl "1/259200"]' in ada.get(room + "export").text
        serve_for(hall, 3600)
        sweeper.tidy(hall)
        assert hall.store.keys("rooms/slow") == hall.store.keys("codes") == []


@pytest.mark.parametrize("game", ["chess", "checkers", "morris"])
def test_an_origin_starts_one_and_hears_its_end(hall, ada, bo, game):
    cup = Cup(hall)
    room = cup.pair([ada.uid, bo.uid], game=game, days=2, stake=10)
    assert (told(ada), told(bo), ada.status(room)["days"]) == (["your_turn"], [], 2)
    serve_for(hall, 2 * DAY)
    assert told(bo) == ["won"]
    assert [(result.winner, result.reason) for _, result in cup.heard()] == [(1, "time")]


def test_the_player_to_move_is_told_unless_they_are_watching(hall, ada, bo):
    room = start(ada, bo, days=3)
    play(room, ada, bo, ["e2e4"])
    assert (told(ada), told(bo)) == ([], [])
    serve_for(hall, 60)
    bo.do(room + "move", move="e7e5", ply=1)
    bo.do(room + "offer_draw")
    [notice] = feed(ada)["notices"]
    assert notice["text"] == "Chess: it is your turn against bo."
    assert notice["page"] == page_of(room)
    serve_for(hall, 60)
    play(room, ada, bo, ["d2d4"])
    assert (told(ada), told(bo)) == ([], ["your_turn"])
    ada.do(room + "resign")
    assert (told(ada), told(bo)) == ([], ["won"])


def test_many_turns_push_no_result_out(hall, ada, bo):
    cup = Cup(hall)
    bo.do(cup.pair([ada.uid, bo.uid], game="morris", days=1) + "resign")
    for _ in range(notices.KEPT):
        cup.pair([ada.uid, bo.uid], game="morris", days=1)
    assert told(ada) == ["your_turn"] * (notices.KEPT - 1) + ["won"]


def test_a_full_inbox_still_takes_a_turn(hall, ada, bo):
    cup = Cup(hall)
    for _ in range(notices.KEPT):
        bo.do(cup.pair([ada.uid, bo.uid], game="morris", days=1) + "resign")
    cup.pair([ada.uid, bo.uid], game="morris", days=1)
    assert told(ada) == ["your_turn"] + ["won"] * (notices.KEPT - 1)


def test_it_calls_only_when_the_deadline_is_near(hall, clock, ada, bo):
    start(ada, bo, days=1)
    deadline = clock.now + DAY
    seen = []
    for hours in (20, 1):
        serve_for(hall, hours * 3600)
        seen += [
            (one["slow"], one["calls"], one["deadline"]) for who in (ada, bo) for one in feed(who)["games"]
        ]
    assert seen == [(True, False, deadline), (True, False, None), (True, True, deadline), (True, False, None)]


def test_a_room_waits_a_week_and_begins_without_its_host(hall, ada, bo):
    taken, left = open_room(ada, days=1, stake=50), open_room(ada, days=1)
    serve_for(hall, 7 * DAY - 1)
    assert bo.do(taken + "join", stake=50)["state"] == "playing"
    serve_for(hall, 1)
    sweeper.tidy(hall)
    assert (len(hall.store.keys("rooms/slow")), bo.post(left + "join").status) == (1, 404)
    assert (told(ada), ada.balance()) == (["your_turn"], 950)


def test_a_game_that_was_never_seen_costs_nothing(hall, ada, bo):
    room = open_room(ada, days=1, stake=50, rated=True)
    serve_for(hall, DAY)
    bo.do(room + "join", stake=50)
    assert told(ada) == ["your_turn"]
    serve_for(hall, DAY)
    assert (told(ada), ada.balance(), bo.balance(), books_hold(hall)) == (["stayed_away"], 1000, 1000, True)


@pytest.mark.parametrize("removal", ["ban", "deletion"])
def test_removing_a_player_ends_their_game(hall, ada, bo, removal):
    room = start(ada, bo, days=5, stake=100)
    serve_for(hall, DAY)
    play(room, ada, bo, ["e2e4"])
    remove = {"ban": moderation.ban, "deletion": deletion.delete}[removal]
    hall.store.transact(lambda tx: remove(hall, tx, ada.uid))
    assert (told(bo), bo.balance(), books_hold(hall)) == (["won"], 1100, True)


def test_they_count_towards_a_players_limit_however_they_begin(hall, ada, bo):
    with patch.object(player_index, "MOST_PLACES", 2):
        open_room(bo, days=1)
        start(ada, bo, days=1)
        assert bo.post("/api/rooms", game="chess", days=1).refusal == (409, "too_many_rooms")
        with pytest.raises(Refusal, match="too_many_rooms"):
            Cup(hall).pair([ada.uid, bo.uid], game="chess", days=1)


def test_sweeps_the_lobby_and_strangers_never_look_at_them(hall, clock, ada, bo, visitor):
    start(ada, bo, days=3)
    open_room(ada, days=3)
    cy, store = visitor().register("cy"), hall.store
    clock.now += 60
    with (
        patch.object(store, "stamp", wraps=store.stamp) as stamp,
        patch.object(store, "keys", wraps=store.keys) as keys,
    ):
        sweeper.sweep(hall)
        assert cy.get("/api/lobby/get_status").json["games"]["rooms"]["chess"]["playing"] == 0
        assert feed(cy)["games"] == []
    looked_at = [call.args[0] for call in stamp.call_args_list + keys.call_args_list]
    assert "rooms/open" in looked_at
    assert [key for key in looked_at if key.startswith("rooms/slow")] == []


def test_the_gate_answers_a_spectators_poll(app, ada, bo, guest):
    status, watcher = ada.status(start(ada, bo, days=3)), guest()
    with patch.dict(app.view_functions, {"rooms.get_status": None}):
        assert watcher.get(f"/api/rooms/{status['id']}/get_status?since={status['version']}").json[
            "unchanged"
        ]


def test_a_challenge_begins_one_without_its_sender(hall, ada, bo):
    challenge = ada.do("/api/challenges", to="bo", game="checkers", days=7, stake=20)["id"]
    serve_for(hall, DAY)
    status = bo.status(bo.do(f"/api/challenges/{challenge}/accept", stake=20)["api"])
    assert (status["days"], status["clock"], status["pot"]) == (7, None, 40)


@pytest.mark.parametrize("order", [list, lambda two: two[::-1]], ids=["white", "black"])
def test_the_sender_of_a_challenge_hears_once_that_it_has_begun(hall, ada, bo, order):
    challenge = ada.do("/api/challenges", to="bo", game="chess", days=7)["id"]
    with patch.object(hall.rng, "sample", lambda two, _: order(two)):
        room = bo.do(f"/api/challenges/{challenge}/accept")["api"]
    if order is not list:
        (notice,) = feed(ada)["notices"]
        assert notice["text"] == "Chess: bo has accepted your challenge, and moves first."
        bo.do(room + "move", move="e2e4", ply=0)
    assert told(ada) == ["your_turn"]
