"""Both kinds of room, from start to end, with a database as the store."""

import pytest

from tests.kniffel.parties import gather, load_dice, play_out
from tests.rooms.players import FOOLS_MATE, books_hold, ending, play, start


@pytest.fixture
def settings_given(new_database):
    return {"BANDE_DATABASE_URL": new_database("postgres")}


def test_a_staked_duel_and_a_party_are_played_out(ada, bo, hall, data):
    assert ending(play(start(ada, bo, stake=100), ada, bo, FOOLS_MATE)) == (1, "checkmate")
    assert (ada.balance(), bo.balance(), books_hold(hall)) == (900, 1100, True)
    load_dice(hall)
    party = gather(ada, bo)
    assert play_out(party, ada, bo)["outcome"]["winners"] == [0, 1]
    for player in ada, bo:
        player.do(party + "leave")
    assert ada.get("/api/kniffel/games").json == {"games": []}
    assert not (data / "rooms").exists()
