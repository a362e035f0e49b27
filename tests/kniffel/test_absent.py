"""What those who stay are told of an absent player, and how they play on without them."""

import pytest

from tests.kniffel.parties import gather, load_dice, pass_time, play_out, take_turn


@pytest.fixture(autouse=True)
def dice(hall):
    return load_dice(hall)


def logins(status):
    return [seat["login"] for seat in status["seats"]]


def test_the_others_are_told_when_an_absent_players_turn_is_played(ada, bo, hall, clock):
    room, last_heard = gather(ada, bo), clock.now
    assert bo.status(room)["live"] is None
    pass_time(hall, 32, room, bo)
    assert bo.status(room)["live"]["deadline"] == pytest.approx(last_heard + 33)
    pass_time(hall, 2)
    status = bo.status(room)
    assert (status["turn"], "deadline" in status["live"]) == (1, False)


def test_a_wish_to_play_again_outlasts_the_seat_that_it_frees(ada, bo, visitor, hall):
    cem = visitor().register("cem")
    room = gather(ada, bo, cem)
    play_out(room, ada, bo, cem)
    pass_time(hall, 36, room, ada, bo)
    status = ada.do(room + "rematch")
    assert (logins(status), status["rematch"]) == (["ada", "bo"], [0])
    assert bo.do(room + "rematch")["state"] == "playing"


def test_whoever_waits_for_an_absent_player_is_asked_again_without_them(ada, bo, hall):
    room = gather(ada, bo)
    play_out(room, ada, bo)
    ada.do(room + "rematch")
    pass_time(hall, 32, room, ada)
    assert ada.status(room)["rematch"] == [0]
    pass_time(hall, 4, room, ada)
    status = ada.status(room)
    assert (logins(status), status["rematch"], status["state"]) == (["ada"], [], "finished")


def test_an_unfinished_record_names_who_left(ada, bo):
    room = gather(ada, bo)
    for player in ada, bo:
        take_turn(room, player, "sixes")
    bo.do(room + "leave")
    [game] = bo.get("/api/players/bo/history").json["games"]
    sheet = bo.get(f"/api/rooms/games/{game['id']}").json
    assert (sheet["unfinished_by"], sheet["winners"]) == (1, [])
