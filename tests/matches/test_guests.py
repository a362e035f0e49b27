"""A guest's seat stays with the person: through registering, and from one browser to another."""

import pytest

from game.hall.scores import standings
from tests.matches.games import CHESS, KNIFFEL, games, notices, wait
from tests.rooms.players import FOOLS_MATE, open_room, play
from tests.visitor import PASSWORD


def become(person, how):
    if how == "register":
        person.register("cy")
    else:
        person.session()
        person.do("/api/login", login="bo", password=PASSWORD)
    return "cy" if how == "register" else "bo"


@pytest.mark.parametrize("how", ["register", "log in"])
@pytest.mark.parametrize("game", ["chess", "kniffel", "pool"])
def test_a_guests_game_passes_to_the_account(game, how, hall, guest, ada, bo):
    person = guest()
    api = {
        "chess": lambda: CHESS.begin(hall, person, ada, stake=0),
        "kniffel": lambda: KNIFFEL.begin(hall, person, ada),
        "pool": lambda: f"/api/pool/{person.do('/api/pool/computer', level=1)['id']}/",
    }[game]()
    login = become(person, how)
    status = person.status(api)
    assert (status["state"], status["seats"][status["you"]]["login"]) == ("playing", login)
    assert [one["api"] for one in games(person)] == [api]


def test_the_guest_that_a_player_was_is_no_spectator(hall, guest, ada):
    person = guest()
    api = CHESS.begin(hall, person, ada, stake=0)
    before = [one.status(api)["live"] for one in (person, ada)]
    person.register("cy")
    assert ada.status(api)["live"] == before[1]
    assert not (before[1] or {}).get("spectators")


def test_a_waiting_host_who_registers_does_not_play_their_own_ghost(guest):
    host = guest()
    room = open_room(host)
    host.register("cy")
    status = host.do(room + "join")
    assert (status["state"], status["you"], status["seats"][1]) == ("waiting", 0, None)


def test_logging_in_as_the_opponent_gives_nobody_both_seats(guest, bo):
    person = guest()
    room = open_room(person, name="Anna")
    bo.do(room + "join")
    become(person, "log in")
    assert [seat["login"] for seat in person.status(room)["seats"]] == ["Anna", "bo"]


@pytest.fixture
def silent(clock, guest, ada):
    """Anna's browser, and her room, in which she has not been heard for ten seconds."""
    anna = guest()
    room = open_room(anna, name="Anna")
    ada.do(room + "join")
    anna.status(room)
    wait(clock, 10, room, ada)
    return anna, room


@pytest.mark.parametrize("typed", [None, "", "Berta", "ada"])
def test_the_code_alone_takes_no_seat(silent, guest, bo, typed):
    for stranger in (guest(), bo):
        assert stranger.post(silent[1] + "join", name=typed).json["error"] == "which_seat"


@pytest.mark.parametrize("typed", ["Anna", " anna ", "ANNA"])
def test_the_name_does_and_the_first_browser_is_told_and_can_take_it_back(silent, guest, typed):
    (anna, room), other = silent, guest()
    assert other.do(room + "join", name=typed)["you"] == 0
    assert (anna.status(room)["taken_over"], [one["kind"] for one in notices(anna)]) == (True, ["seat_taken"])
    assert anna.do(room + "join")["you"] == 0
    assert (other.status(room)["you"], notices(anna)) == (None, [])


def test_an_account_does_not_keep_it_for_good(silent, bo):
    anna, room = silent
    bo.do(room + "join", name="Anna")
    status = anna.do(room + "join")
    assert (status["you"], status["seats"][0]["login"], games(bo)) == (0, "Anna", [])


def test_a_free_seat_comes_first(clock, guest):
    host = guest()
    room = open_room(host, name="Anna")
    clock.now += 60
    assert guest().do(room + "join", name="Anna")["you"] == 1
    assert host.status(room)["you"] == 0


@pytest.mark.parametrize(("reclaimed", "wins"), [(False, 1), (True, 0)])
def test_a_game_with_a_reclaimed_seat_counts_in_nobodys_wins(silent, guest, hall, ada, reclaimed, wins):
    anna, room = silent
    if reclaimed:
        (anna := guest()).do(room + "join", name="Anna")
    assert play(room, anna, ada, FOOLS_MATE)["outcome"]["winner"] == 1
    assert standings.load(hall.store, ada.uid, "chess").wins == wins
