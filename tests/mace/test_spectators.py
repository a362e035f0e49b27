"""Watching a booked duel."""

import pytest
from websockets.exceptions import InvalidStatus

from game.hall.people import accounts
from game.mace import door, protocol, room
from game.mace.spectators import stands
from game.mace.stored import bookings
from game.matches.rules.state import Origin
from tests.mace.test_bookings import come, wait
from tests.mace.venue import feed


@pytest.fixture
def book(hall, ada, bo):
    pair = [accounts.find(hall.store, login).player for login in ("ada", "bo")]
    return lambda: hall.store.transact(lambda tx: bookings.book(hall, tx, pair, Origin("", "")))


@pytest.fixture
def duel(book):
    return book()


def bill(visitor, duel):
    return visitor.get(f"/api/mace/watch/{duel}")


def watch(venue, visitor, duel):
    return venue.open(bill(visitor, duel).json["url"])


def test_a_visitor_sees_the_wait_the_fight_and_the_result(venue, hall, duel, ada, bo, visitor):
    stranger = visitor()
    assert [player["login"] for player in bill(stranger, duel).json["players"]] == ["ada", "bo"]
    early = watch(venue, stranger, duel)
    venue.tick(30)
    assert early.next("waiting") == {"type": "waiting"}

    first, second = come(venue, duel.code, ada, bo)
    assert first.room["booked"]
    venue.lead(first, second)
    late = watch(venue, stranger, duel)
    venue.tick()
    seen, fought = early.next("state"), first.latest("state")
    assert late.next("state") == seen
    assert (seen["tick"], seen["wins"]) == (1, [0, 1])
    for figure, fighter in zip(seen["fighters"], fought["fighters"], strict=True):
        assert figure.keys() == {"body", "yaw", "pitch", "health"}
        assert figure["body"]["pos"] == pytest.approx(fighter["body"]["pos"], abs=0.005)

    second.ask("page", "room", hidden=True)
    second.news()
    venue.tick()
    assert early.next("state")["phase"] == "paused"
    first.ask("leave", "left")
    assert early.next("state").items() >= {"phase": "over", "winner": 1, "reason": "left"}.items()
    assert (early.next("refused")["error"], early.close_code()) == ("over", 1008)
    venue.stop()
    assert bill(stranger, duel).json["result"] == {"winner": 1, "reason": "left"}
    assert (stranger.session()["user"], hall.store.keys("mace")) == (None, [])


def test_neither_a_rematch_nor_another_duel_is_shown(venue, hall, book, duel, ada, bo):
    other, url = watch(venue, ada, book()), bill(ada, duel).json["url"]
    first, second = come(venue, duel.code, ada, bo)
    first.ask("page", "room", hidden=True)
    first.news()
    venue.tick(room.RETURN_TICKS)
    venue.until(lambda: "result" in bill(ada, duel).json)
    first.send("page", hidden=False)
    for client in first, second:
        client.send("rematch")
        client.news()
    lingering = venue.open(url)
    venue.tick(5)
    assert first.latest("state")["tick"] == 5
    assert lingering.through("refused") == [{"type": "refused", "error": "over"}]
    other.send("leave")
    assert {message["type"] for message in other.through("refused")} == {"waiting", "refused"}


@pytest.mark.parametrize("kind", ["leave", "join", "input"])
def test_a_fighter_who_also_watches_keeps_the_seat_and_has_no_say_from_the_stands(venue, duel, ada, bo, kind):
    first, _ = come(venue, duel.code, ada, bo)
    first.news()
    watcher = watch(venue, ada, duel)
    watcher.send(kind)
    assert (watcher.next("refused")["error"], watcher.close_code()) == ("bad_message", 1008)
    venue.tick()
    assert [(message["type"], message["phase"]) for message in first.news()] == [("state", "countdown")]


def test_a_wrong_name_says_nothing_of_the_code_and_a_right_one_gives_no_seat(venue, duel, guest):
    stranger, free = guest(), "100000" if duel.code != "100000" else "100001"
    names = f"{duel.code}-{'0' * 12}", f"{free}-{'0' * 12}", f"{free}-{duel.record}", duel.code, "ä-" * 99
    assert {(reply.status, reply.json["error"]) for reply in (bill(stranger, name) for name in names)} == {
        (404, "no_such_game")
    }
    assert {stranger.get(f"/mace/watch/{name}").status for name in names} == {200}
    assert venue.enter(stranger).refusal("join", code=duel.code) == "full"


def test_a_pass_is_no_ticket_and_expires(venue, clock, duel, ada):
    def refusal(url):
        with pytest.raises(InvalidStatus) as refused:
            venue.open(url)
        return refused.value.response.body.decode()

    url = bill(ada, duel).json["url"]
    assert (
        refusal(url.replace("pass=", "ticket="))
        == refusal(url.replace("pass=", "pass=x"))
        == "ticket_invalid"
    )
    clock.now += 31
    assert refusal(url) == "ticket_expired"


@pytest.mark.parametrize("limit", ["SPECTATORS_A_DUEL", "SPECTATORS_AN_ADDRESS", "MOST_SPECTATORS"])
def test_full_stands_keep_out_the_next_spectator_but_no_fighter(venue, duel, ada, bo, monkeypatch, limit):
    monkeypatch.setattr(stands, limit, 2)
    monkeypatch.setattr(door, "MOST_CONNECTIONS", 2)
    leaving, _, surplus = (watch(venue, ada, duel) for _ in range(3))
    assert surplus.next("refused")["error"] == "stands_full"
    come(venue, duel.code, ada, bo)
    venue.run(leaving.socket.close())
    heir = watch(venue, ada, duel)
    venue.tick()
    assert heir.next("state")["tick"] == 1


def test_a_slow_spectator_misses_states_and_each_is_encoded_once(venue, duel, ada, bo, monkeypatch):
    first, _ = come(venue, duel.code, ada, bo)
    first.news()
    slow, quick = watch(venue, ada, duel), watch(venue, ada, duel)
    slow.socket.transport.pause_reading()
    encoded, encode = [], protocol.encode
    monkeypatch.setattr(protocol, "encode", lambda message: encoded.append(message) or encode(message))
    venue.tick(1500)
    assert len(encoded) == 2 * 1500  # For the fighters, and for the stands.
    assert [message["tick"] for message in first.news()] == list(range(1, 1501))
    for watcher in slow, quick:
        watcher.socket.transport.resume_reading()
        watcher.send("leave")
    assert len(slow.through("refused")) < 1200 < len(quick.through("refused"))


def test_spectators_learn_that_a_duel_is_called_off(venue, hall, duel, ada):
    watcher = watch(venue, ada, duel)
    wait(hall, 600)
    assert (watcher.next("refused")["error"], bill(ada, duel).status) == ("over", 404)


@pytest.mark.usefixtures("built_client")
def test_a_tournament_of_two_is_fought_and_watched(venue, ada, bo, visitor):
    cup = f"/api/tournaments/{ada.do('/api/tournaments', name='Cup', game='mace', format='knockout')['id']}/"
    for player, action in (ada, "join"), (bo, "join"), (ada, "start"), (ada, "ready"), (bo, "ready"):
        player.do(cup + action)
    stranger = visitor()
    (pairing,) = stranger.get(cup + "get_status").json["pairings"]
    assert stranger.get(pairing["watch"]).status == 200
    watcher = venue.open(stranger.get("/api" + pairing["watch"]).json["url"])
    page = next(game["page"] for game in feed(ada)["games"] if game["game"] == "mace")
    first, second = come(venue, page.removeprefix("/mace/"), ada, bo)
    first.ask("leave", "left")
    assert watcher.through("refused")[-2]["winner"] == second.room["you"]
    status = stranger.get(cup + "get_status").json
    assert (status["state"], status["standings"][0]["login"]) == ("finished", "bo")
