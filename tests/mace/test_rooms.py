"""Codes, matches, pauses and results, through real sockets."""

import math
from contextlib import closing

import pytest

from game.hall import codes
from game.hall.upkeep import moderation
from game.mace import clerk, duels, room, service
from game.mace.rules import match
from game.mace.rules.match import COUNTDOWN_TICKS
from game.store import Unavailable
from tests.mace.venue import Venue, history
from tests.web.routes import as_admin


def beat_up(venue, client):
    """The host runs at an opponent who stands still, and swings."""
    for _ in range(3000):
        venue.tick()
        state = client.latest("state")
        if state["phase"] == "over":
            return state
        own, other = (fighter["body"]["pos"] for fighter in state["fighters"])
        dx, dy, dz = (there - here for here, there in zip(own, other, strict=True))
        gap = math.hypot(dx, dz)
        aim = {"yaw": math.atan2(-dx, -dz), "pitch": math.atan2(dy - 0.4, gap), "seen": state["tick"]}
        client.steer(z=int(gap > 1.5), sprint=True, jump=gap > 3, attack=gap < 2.8, **aim)
    raise AssertionError("the match did not end")


def test_a_match_is_played_rated_listed_and_played_again(venue, ada, bo):
    first, second = venue.pair(ada, bo)
    assert second.refusal("rematch") == "no_rematch"
    venue.until(lambda: ada.get("/api/lobby/get_status").json["games"]["mace"]["playing"] == 2)
    second.steer()
    state = beat_up(venue, first)
    assert (state["winner"], state["wins"]) == (0, [3, 0])
    assert second.next("room")["ratings"] == [{"rating": 1216, "change": 16}, {"rating": 1184, "change": -16}]
    (game,) = history(venue, ada, "ada")
    assert (game["game"], game["outcome"], game["change"]) == ("mace", "won", 16)
    assert f"/mace/games/{game['id']}" in bo.get("/players/bo").text
    assert "Fought to the end" in bo.get(f"/mace/games/{game['id']}").text
    assert bo.get("/api/leaderboard?game=mace").json["needs"] == {"opponents": 2, "days": 2}

    assert second.ask("rematch", "room")["rematch"] == [1]
    first.send("rematch")
    assert first.latest("room")["ratings"] is None
    venue.tick()
    assert second.latest("state")["wins"] == [0, 0]


def test_a_code_leads_from_the_halls_box_until_the_room_is_empty(venue, hall, ada, bo, visitor):
    first, second = venue.pair(ada, bo)
    assert bo.get(f"/join/{first.code}").headers["Location"] == f"/mace/{first.code}"
    assert venue.enter(visitor()).refusal("join", code=first.code) == "full"
    assert first.refusal("create") == first.refusal("spar") == "in_room"
    assert second.ask("join", "room", code=first.code)["you"] == 1
    first.ask("leave", "left")
    assert first.refusal("join", code=first.code) == "no_room"
    second.ask("leave", "left")
    venue.until(lambda: not list(hall.store.keys("codes")))


@pytest.mark.parametrize("settings_given", [{"BANDE_LIMIT_CODES": "3 per hour"}])
def test_wrong_codes_count_together_with_the_halls(venue, ada, bo):
    code, guesser = venue.enter(ada).ask("create", "room")["code"], venue.enter(bo)
    assert guesser.refusal("join", code="12") == "code_invalid"
    assert bo.get("/api/codes/000000").status == 404
    assert [guesser.refusal("join", code="000000") for _ in range(2)] == ["no_room"] * 2
    assert guesser.refusal("join", code=code) == "too_many"


def test_a_start_releases_the_codes_of_a_crashed_process_and_no_others(hall):
    service.issue_code(hall)
    other = hall.store.transact(lambda tx: codes.issue(tx, hall.rng, codes.Destination("pool", "1")))
    with closing(Venue(hall)) as venue:
        venue.until(lambda: list(hall.store.keys("codes")) == [f"codes/{other}.json"])


@pytest.mark.parametrize("limit", ["MOST_ROOMS", "ROOMS_AN_ADDRESS"])
def test_rooms_are_limited(venue, ada, bo, monkeypatch, limit):
    monkeypatch.setattr(duels, limit, 1)
    venue.enter(ada).ask("spar", "room")
    late = venue.enter(bo)
    assert late.refusal("create") == late.refusal("spar") == "busy"


def test_the_sparring_partner_wins_against_no_defence_and_nothing_is_kept(venue, hall, ada):
    alone = venue.enter(ada)
    assert alone.ask("spar", "room")["code"] is None
    for _ in range(100):
        venue.tick(100)
        if (state := alone.latest("state"))["phase"] == "over":
            break
    assert (state["phase"], state["winner"]) == ("over", 1)
    alone.ask("rematch", "room")
    venue.tick()
    assert alone.latest("state")["phase"] == "countdown"
    assert not list(hall.store.keys("results"))


def test_a_dropped_player_returns_to_a_match_that_has_waited(venue, ada, bo):
    first, second = venue.pair(ada, bo)
    second.steer(seq=500)
    second.news()
    venue.tick(5)
    second.drop()
    assert not first.next("room")["players"][1]["connected"]
    venue.tick(room.RETURN_TICKS - 1)
    state = first.latest("state")
    assert (state["phase"], state["left"], state["tick"]) == ("paused", 1, 5)
    back = venue.enter(bo)
    assert back.next("room")["you"] == 1
    back.steer()
    back.news()
    venue.tick()
    state = back.latest("state")
    assert (state["phase"], state["tick"], state["ack"]) == ("countdown", 6, 1)


def test_who_stays_away_loses(venue, ada, bo):
    first, second = venue.pair(ada, bo)
    second.steer()
    second.news()
    second.drop()
    venue.tick(room.RETURN_TICKS)
    state = first.latest("state")
    assert (state["phase"], state["winner"], state["reason"]) == ("over", 0, "walkover")
    (game,) = history(venue, bo, "bo")
    assert (game["outcome"], game["change"]) == ("lost", None)
    assert not venue.enter(bo).hello["resumed"]


def test_nobody_wins_if_both_stay_away(venue, ada, bo):
    for client in venue.fight(ada, bo):
        client.drop()
    venue.tick(room.RETURN_TICKS)
    assert [game["reason"] for game in history(venue, ada, "ada")] == ["abandoned"]
    assert venue.duels.rooms == []


def test_two_who_do_nothing_get_an_unrated_result(venue, ada, bo, monkeypatch):
    for length in ("COUNTDOWN_TICKS", "ROUND_TICKS", "ROUND_OVER_TICKS"):
        monkeypatch.setattr(match, length, 2)
    first, _ = venue.pair(ada, bo)
    venue.tick(20)
    state = first.latest("state")
    assert (state["phase"], state["round"], state["winner"]) == ("over", 3, None)
    (game,) = history(venue, ada, "ada")
    assert (game["outcome"], game["change"]) == ("undecided", None)
    assert "Three rounds drawn" in ada.get("/players/ada").text


def test_a_guest_keeps_their_name_with_their_seat(venue, visitor):
    guest = visitor()
    venue.enter(guest, name="Cy").ask("spar", "room")
    assert venue.enter(guest, name="Eve").next("room")["players"][0]["login"] == "Cy"


def test_the_admin_sees_who_is_duelling_until_they_stop(venue, ada, bo, visitor):
    def overview(part):
        return admin.get("/admin/").text.partition(f'id="{part}"')[2].partition("</section>")[0]

    admin, sparring = as_admin(visitor()), venue.enter(visitor(), name="Cy")
    first, _ = venue.pair(ada, bo)
    sparring.ask("spar", "room")
    venue.until(lambda: overview("running").count("Mace Duel") == 2)
    assert all(name in overview("running") for name in (">ada<", ">bo<", "Cy – Computer"))
    assert overview("online").count("Mace Duel") == 3
    first.ask("leave", "left")
    venue.until(lambda: overview("running").count("Mace Duel") == 1)
    assert ">ada<" not in overview("running")


def test_dropping_again_and_again_stops_pausing_the_match(venue, ada, bo):
    first, second = venue.pair(ada, bo)
    phases = []
    for _ in range(room.PAUSES + 1):
        second.drop()
        venue.tick()
        phases.append(first.latest("state")["phase"])
        second = venue.enter(bo)
    assert phases == ["paused"] * room.PAUSES + ["countdown"]


def test_a_match_waits_for_a_host_who_is_passing_the_code_on(venue, ada, bo):
    host, guest = venue.enter(ada), venue.enter(bo)
    code = host.ask("create", "room")["code"]
    host.drop()
    guest.ask("join", "room", code=code)
    venue.tick(2 * room.RETURN_TICKS)
    assert guest.news() == []
    venue.enter(ada)
    venue.tick()
    assert guest.latest("state")["left"] == COUNTDOWN_TICKS - 1


def test_an_idle_room_closes(venue, ada, monkeypatch):
    monkeypatch.setattr(room, "IDLE_TICKS", 3)
    host = venue.enter(ada)
    host.ask("create", "room")
    venue.tick(3)
    assert (host.news(), venue.duels.rooms) == ([{"type": "left", "reason": "idle"}], [])


def test_a_second_connection_takes_the_seat_over(venue, ada, bo):
    first, _ = venue.pair(ada, bo)
    again = venue.enter(ada)
    assert (first.next("refused")["error"], first.close_code()) == ("replaced", 1008)
    venue.tick()
    assert again.latest("state")["phase"] == "countdown"


def test_a_ban_ends_the_match(venue, hall, ada, bo):
    first, second = venue.pair(ada, bo)
    hall.store.transact(lambda tx: moderation.ban(hall, tx, bo.uid))
    assert (second.next("refused")["error"], second.close_code()) == ("banned", 1008)
    assert first.latest("state")["winner"] == 0
    assert history(venue, ada, "ada")[0]["outcome"] == "won"


def test_a_result_is_kept_once_though_the_store_fails_around_it(venue, ada, bo, monkeypatch):
    finish, tries = service.finish, []

    def unsteady(*arguments):
        tries.append(arguments)
        if len(tries) > 1:
            finish(*arguments)
        if len(tries) < 3:
            raise Unavailable("the disk is full")

    monkeypatch.setattr(clerk, "RETRY_SECONDS", (0, 0))
    monkeypatch.setattr(service, "finish", unsteady)
    venue.pair(ada, bo)[0].ask("leave", "left")
    venue.until(lambda: len(tries) == 3)
    assert [game["outcome"] for game in history(venue, bo, "bo")] == ["won"]
