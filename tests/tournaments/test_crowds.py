"""With many players, a change is not told to all of them at once, but still reaches each."""

from concurrent.futures import ThreadPoolExecutor

from game.hall.news import HINT_SECONDS, News
from game.tournaments import documents
from game.tournaments.rules import state
from tests.matches.games import ME
from tests.tournaments.evening import Evening, fixture


def test_a_crowds_change_wakes_no_own_feed_but_shows_in_its_hint(evening, hall, clock, monkeypatch):
    cup = evening(3)
    player, key = cup.players["p1"], documents.document(cup.id, "open").key

    def hint():
        return player.get(ME.replace("me", "lobby") + "?hints=1").headers["Bande-News"]

    assert key in News(hall).topics("", player.uid)
    monkeypatch.setattr(state, "CROWD", 2)
    assert key not in News(hall).topics("", player.uid)
    before = hint()
    cup.start()
    clock.now += HINT_SECONDS
    assert hint() != before
    assert fixture(player)["state"] != "entered"
    assert cup.play_out()["standings"][0]["login"] == "p1"


def test_a_crowds_poll_gets_all_the_changes_of_its_wait_in_one_reply(server):
    host = server.visitor().register("host")
    cup = Evening(
        host, {number: server.visitor().register(f"p{number}") for number in range(state.CROWD + 1)}
    )
    with ThreadPoolExecutor() as pool:
        held = pool.submit(host.get, f"{cup.api}get_status?since=1&wait=3")
        begun = host.do(cup.api + "start")
        assert held.result().json["version"] == begun["version"]
