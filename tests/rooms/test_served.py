"""Under gunicorn, with real threads and real time."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.rooms.players import FOOLS_MATE, ONE_MINUTE, ending, open_room, play, run_down, start
from tests.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("rooms")) as running:
        yield running


def at_once(visitors, path, **body):
    ready = Barrier(len(visitors))

    def send(visitor):
        ready.wait()
        return visitor.post(path, **body).status

    with ThreadPoolExecutor(len(visitors)) as threads:
        return list(threads.map(send, visitors))


def test_one_of_those_who_join_at_once_plays_and_the_game_survives_a_crash(server):
    host, *friends = (server.visitor().register(f"player{number}") for number in range(5))
    room = open_room(host, stake=100)
    joined = at_once(friends, room + "join", stake=100)
    assert sorted(joined) == [200, 409, 409, 409]
    assert [friend.balance() for friend in friends] == [900 if status == 200 else 1000 for status in joined]
    assert sorted(at_once([host] * 3, room + "move", move=FOOLS_MATE[0], ply=0)) == [200, 409, 409]
    server.stop()
    server.start()
    friend = friends[joined.index(200)]
    assert ending(play(room, host, friend, FOOLS_MATE[1:])) == (1, "checkmate")
    assert (friend.balance(), server.audit()) == (1100, True)


def test_a_held_poll_ends_with_the_fallen_flag(server):
    ada, bo = server.visitor().register("ada"), server.visitor().register("bo")
    room, hall = start(ada, bo, clock=ONE_MINUTE), server.hall()
    status = bo.status(room)
    run_down(hall, status["id"], 0.5)
    assert ending(bo.get(room + f"get_status?since={status['version']}&wait=3").json) == (1, "time")
