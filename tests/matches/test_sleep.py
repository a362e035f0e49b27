"""How long a seat waits for a phone that has gone to sleep."""

import pytest

from game.hall.upkeep import sweeper
from tests.kniffel.parties import gather, take_turn
from tests.matches.games import KNIFFEL, games, notices
from tests.rooms.players import open_room

DAY = 24 * 3600
PLACES = {
    "kniffel, waiting": (lambda ada: gather(ada, started=False), 600),
    "pool, waiting": (lambda ada: f"/api/pool/{ada.do('/api/pool/invite', table=1)['id']}/", 600),
    "chess, waiting": (open_room, 3600),
    "kniffel, alone": (lambda ada: gather(ada, size=1), DAY),
    "pool, computer": (lambda ada: f"/api/pool/{ada.do('/api/pool/computer', level=1)['id']}/", DAY),
    "chess, computer": (lambda ada: open_room(ada, computer=True), DAY),
}


@pytest.mark.parametrize("place", PLACES)
def test_a_seat_waits_for_as_long_as_the_feed_says(place, hall, clock, ada):
    begin, seconds = PLACES[place]
    address = begin(ada)
    assert games(ada)[0]["deadline"] == pytest.approx(clock.now + seconds)
    clock.now += seconds - 1
    sweeper.sweep(hall)
    assert ada.status(address)["you"] is not None
    clock.now += seconds
    sweeper.sweep(hall)
    assert games(ada) == []


def test_a_kniffel_game_that_both_sleep_through_is_as_they_left_it(hall, clock, ada, bo):
    room = KNIFFEL.begin(hall, ada, bo)
    before = take_turn(room, ada, "sixes")
    clock.now += 590
    sweeper.sweep(hall)
    after = bo.status(room)
    assert (after["seats"], after["ply"], notices(ada)) == (before["seats"], before["ply"], [])


def test_leaving_kniffel_is_recorded(hall, ada, bo):
    room = KNIFFEL.begin(hall, ada, bo)
    take_turn(room, ada, "sixes")
    ada.do(room + "leave")
    (game,) = ada.get("/api/players/ada/history").json["games"]
    assert (game["game"], game["reason"]) == ("kniffel", "left")
    assert ada.get(f"/api/rooms/games/{game['id']}").json["seats"][0]["card"]["sixes"] == 30
