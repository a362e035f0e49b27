"""What a player who is not at their duel is told, and what it may cost them."""

from contextlib import closing

import pytest

from game.hall.upkeep import deletion, moderation
from game.mace import beacon, room, seat
from game.mace.mace import Mace
from game.mace.rules import match
from game.mace.stored import players
from game.store import Unavailable
from tests.mace.venue import Venue, feed, history, listed, told


def outcome(venue, visitor, login):
    (game,) = history(venue, visitor, login)
    return game["reason"], game["change"]


def hide(client, hidden=True):
    client.send("page", hidden=hidden)
    return client.news()


def test_a_duel_is_listed_from_the_invitation_to_its_end(venue, hall, clock, ada, bo):
    host = venue.enter(ada)
    code = host.ask("create", "room")["code"]
    waiting = listed(venue, ada, game="mace", page="/mace/", state="waiting", opponents=[], watching=True)
    assert waiting["deadline"] == clock.now + 600
    assert ada.get("/api/lobby/mine").json["games"] == [waiting]
    stamps = [hall.store.stamp(key) for key in hall.game(Mace).player_keys(ada.uid)]

    guest = venue.enter(bo)
    guest.ask("join", "room", code=code)
    listed(venue, ada, state="your_turn", opponents=["bo"], calls=True)
    assert [hall.store.stamp(key) for key in hall.game(Mace).player_keys(ada.uid)] != stamps
    venue.lead(host, guest)
    host.drop()
    venue.tick(5 * 30)
    venue.until(lambda: feed(ada)["games"][0]["deadline"] == pytest.approx(clock.now + 10, abs=2))
    assert '"seated": true' in ada.get("/mace/").text

    venue.tick(10 * 30)
    assert told(venue, ada) == ["lost"]
    venue.until(lambda: not hall.store.keys("mace"))
    assert outcome(venue, ada, "ada") == ("walkover", -16)
    assert "Connection lost" in ada.get(feed(ada)["notices"][0]["page"]).text
    assert (feed(ada)["games"], feed(bo)["notices"]) == ([], [])


def test_a_winner_who_was_away_is_told_and_who_gave_up_is_not(venue, ada, bo):
    first, second = venue.fight(ada, bo)
    hide(second)
    first.ask("leave", "left")
    assert (told(venue, bo), feed(ada)["notices"]) == (["won"], [])


def test_so_is_one_whose_line_had_fallen_silent(venue, ada, bo):
    first, _ = venue.fight(ada, bo)
    venue.tick(seat.WATCHING_TICKS)
    first.steer()
    first.ask("leave", "left")
    assert (told(venue, bo), feed(ada)["notices"]) == (["won"], [])


def test_a_hidden_page_pauses_the_match_and_keeps_its_result(venue, ada, bo):
    first, second = venue.fight(ada, bo)
    hide(first)
    venue.tick(room.RETURN_TICKS - 1)
    assert (second.latest("state")["phase"], first.news()) == ("paused", [])
    hide(first, hidden=False)
    venue.tick()
    assert second.latest("state")["phase"] == "countdown"
    hide(first)
    venue.tick(2 * room.RETURN_TICKS)
    (last,) = (message for message in first.news() if message["type"] == "state")
    assert (last["winner"], last["reason"], told(venue, ada)) == (1, "walkover", ["lost"])


def test_no_match_begins_behind_a_hidden_page_and_the_room_waits_ten_minutes(venue, ada, bo):
    host, guest = venue.enter(ada), venue.enter(bo)
    code = host.ask("create", "room")["code"]
    hide(host)
    assert not guest.ask("join", "room", code=code)["players"][0]["connected"]
    venue.tick(600 * 30 - 1)
    assert guest.news() == []
    assert hide(host, hidden=False)[-1]["phase"] == "countdown"


def test_sparring_waits_for_its_player_however_often_they_go(venue, ada):
    alone = venue.enter(ada)
    alone.ask("spar", "room")
    for _ in range(room.PAUSES + 1):
        hide(alone)
        venue.tick(2 * room.RETURN_TICKS)
        assert hide(alone, hidden=False)[-1]["tick"] == 0
    listed(venue, ada, opponents=[], calls=False)


def test_sparring_that_was_left_behind_gives_way_to_an_invitation(venue, ada, bo):
    code = venue.enter(bo).ask("create", "room")["code"]
    venue.enter(ada).ask("spar", "room")
    back = venue.enter(ada)
    back.ask("join", "left", code=code)
    assert (back.next("room")["code"], len(venue.duels.rooms)) == (code, 1)


def test_a_match_that_its_loser_never_saw_is_called_off(venue, ada, bo, monkeypatch):
    for length in ("COUNTDOWN_TICKS", "ROUND_TICKS"):
        monkeypatch.setattr(match, length, 2)
    first, _ = venue.pair(ada, bo)
    first.steer()
    first.news()
    (arena,) = venue.duels.rooms
    fit, other = arena.match.fighters
    arena.match = arena.match._replace(wins=(2, 0), fighters=(fit, other._replace(health=1)))
    venue.tick(4)
    assert (first.latest("state")["winner"], outcome(venue, bo, "bo")) == (None, ("abandoned", None))


def test_so_is_one_that_began_on_a_dead_line(venue, ada, bo):
    first, second = venue.pair(ada, bo)
    first.drop()
    venue.tick(room.RETURN_TICKS)
    assert (told(venue, ada), outcome(venue, ada, "ada")) == (["stayed_away"], ("abandoned", None))
    assert second.latest("room")["no_shows"] == [0], "the other had no chance to send an input"


@pytest.mark.parametrize("way", ["drop", "leave"])
@pytest.mark.parametrize("stall", ["frozen", "clock_ahead", "clock_back"])
def test_nobody_loses_by_going_after_a_stall(venue, clock, ada, bo, stall, way):
    first, _ = venue.fight(ada, bo)
    if stall == "frozen":
        venue.now += 20
    else:
        clock.jump(3600 if stall == "clock_ahead" else -3600)
    if way == "drop":
        first.drop()
    else:
        first.ask("leave", "left")
    venue.tick(room.RETURN_TICKS)
    assert outcome(venue, ada, "ada") == ("abandoned", None)


def test_a_match_that_has_gone_on_after_a_stall_counts(venue, ada, bo):
    first, _ = venue.fight(ada, bo)
    venue.now += 20
    venue.tick(room.AFTERMATH_TICKS + 1)
    first.ask("leave", "left")
    assert outcome(venue, ada, "ada") == ("left", -16)


@pytest.mark.parametrize(
    ("ticks_left", "ending"),
    [(room.WAY_BACK_TICKS - 1, ("abandoned", None)), (room.WAY_BACK_TICKS, ("walkover", -16))],
)
def test_nobody_loses_for_want_of_a_ticket(venue, hall, clock, ada, bo, ticks_left, ending):
    first, _ = venue.fight(ada, bo)
    first.drop()
    venue.tick(room.RETURN_TICKS - ticks_left)
    hall.uptime.halt()
    venue.sync()
    clock.now += 1
    assert ada.get("/healthz").status == 200
    clock.now += 0.5
    venue.sync()
    venue.tick(ticks_left)
    assert outcome(venue, ada, "ada") == ending


def test_a_seat_is_posted_once_the_store_is_back(venue, ada, monkeypatch):
    def fail(*_):
        raise Unavailable("the disk is full")

    with monkeypatch.context() as outage:
        outage.setattr(players, "seat", fail)
        venue.enter(ada).ask("create", "room")
        venue.sync()
        assert feed(ada)["games"] == []
    listed(venue, ada, state="waiting")


@pytest.mark.parametrize("crash", [False, True])
def test_a_restart_calls_a_match_off_and_says_so(venue, hall, ada, bo, monkeypatch, crash):
    venue.fight(ada, bo)
    listed(venue, ada, state="your_turn")
    with monkeypatch.context() as killed:
        if crash:
            killed.setattr(players, "clear_seats", lambda _: None)
        venue.stop()
    assert feed(ada)["games"] == []
    with closing(Venue(hall)) as again:
        assert told(again, ada) == told(again, bo) == ["called_off"]
        again.sync()
    assert (hall.store.keys("results"), hall.store.keys("mace")) == ([], [])


def test_the_hall_clears_the_seats_of_a_process_that_stays_away(hall, clock, ada):
    beacon.send(hall, 4321)
    hall.store.transact(lambda tx: players.seat(tx, {ada.uid: players.Sitting("123456", 0, None, 600, None)}))
    left = []
    for _ in range(2):
        clock.now += 400
        hall.game(Mace).tidy()
        left.append(len(hall.store.keys("mace")))
    assert left == [1, 0]


@pytest.mark.parametrize("removal", [moderation.ban, deletion.delete])
def test_an_absent_host_who_may_no_longer_play_loses_the_room(venue, hall, ada, removal):
    host = venue.enter(ada)
    host.ask("create", "room")
    host.drop()
    listed(venue, ada, watching=False)
    hall.store.transact(lambda tx: removal(hall, tx, ada.uid))
    venue.until(lambda: not hall.store.keys("codes"))
    venue.sync()
    assert (venue.duels.rooms, hall.store.keys("mace")) == ([], [])


@pytest.mark.parametrize("way", ["withdrawing", "hiding", "dropping", "reloading"])
def test_a_wish_for_a_rematch_is_shown_and_lapses(venue, ada, bo, way):
    first, second = venue.pair(ada, bo)
    hide(first)
    venue.tick(room.RETURN_TICKS)
    hide(first, hidden=False)
    first.ask("rematch", "room")
    assert second.latest("room")["rematch"] == [0]
    if way == "withdrawing":
        first.ask("rematch", "room", wanted=False)
    elif way == "hiding":
        hide(first)
        hide(first, hidden=False)
    elif way == "dropping":
        first.drop()
    else:
        venue.enter(ada)
    second.send("rematch")
    assert (second.latest("room")["rematch"], venue.duels.running) == ([1], [])


def test_a_wish_for_a_rematch_passes_to_no_other_opponent(venue, ada, bo, guest):
    first, second = venue.pair(ada, bo)
    hide(first)
    venue.tick(room.RETURN_TICKS)
    second.send("rematch")
    assert second.latest("room")["rematch"] == [1]
    first.ask("leave", "left")
    assert venue.enter(guest()).refusal("join", code=first.code) == "no_room"
    assert second.latest("room")["rematch"] == []
