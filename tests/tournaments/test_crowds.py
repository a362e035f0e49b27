"""With many players, a change is not told to all of them at once, but still reaches each."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from game.hall.news import HINT_SECONDS, News
from game.tournaments import documents
from game.tournaments.rules import state
from game.tournaments.tournaments import Tournaments
from tests.matches.games import ME
from tests.server import wait_for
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


@pytest.mark.parametrize("game", ["chess", "nineball"])
def test_those_who_get_ready_together_share_a_commit_and_a_refusal_spoils_nothing(evening, hall, game):
    cup, desk = evening(4, game=game).start(), hall.game(Tournaments).desk
    everyone, before = [cup.organiser, *cup.players.values()], cup.status()["version"]

    def keep_the_desk(_tx, tournament, _now):
        replies.extend(pool.submit(one.post, cup.api + "ready") for one in everyone)
        wait_for(lambda: len(desk._queue) == len(everyone), "all to queue")
        return tournament

    with ThreadPoolExecutor(len(everyone)) as pool:
        replies = []
        desk.change(cup.id, keep_the_desk)
    assert [reply.result().status for reply in replies] == [403, 200, 200, 200, 200]
    assert (len(cup.pairings("playing")), cup.status()["version"]) == (2, before + 1)
    for pairing in cup.pairings("playing"):
        assert [seat["login"] for seat in cup.organiser.status(pairing["api"])["seats"]] == pairing["players"]
