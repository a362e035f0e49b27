"""Who is here, friendships and blocks, through the API."""

import json

import pytest

from game.friends.friends import Friends
from game.hall.live.headcount import CENSUS_SECONDS
from game.hall.live.online import GONE_SECONDS
from game.hall.people import accounts
from game.hall.upkeep import deletion
from tests.admin.panel import carry_out, log_in
from tests.company.test_challenges import CHALLENGES, feed, send, stay
from tests.hall.finished import finish, register
from tests.pool.players import start_game
from tests.rooms.players import start


@pytest.fixture
def cy(visitor):
    return visitor().register("cy")


def seen_by(player, typed=""):
    return {one["login"]: one for one in player.get(f"/api/players?q={typed}").json["players"]}


def befriend(one, other, logins):
    one.do(f"/api/players/{logins[1]}/befriend")
    other.do(f"/api/players/{logins[0]}/befriend")


def test_the_list_has_those_who_are_online_until_they_go(ada, bo, cy, visitor, clock):
    stay(clock, 6, ada, bo)
    assert (list(seen_by(ada)), list(seen_by(visitor()))) == (["bo"], ["ada", "bo"])
    stay(clock, GONE_SECONDS + 6, ada)
    assert seen_by(ada) == {}


def test_it_tells_what_they_play_and_leads_only_to_games_that_are_not_private(ada, bo, cy, visitor, clock):
    di = visitor().register("di")
    room = start(cy, di)
    game = start_game(ada, bo)
    stay(clock, 2, ada, cy)
    ada.status(game.table)
    cy.status(room)
    seen = seen_by(visitor())
    assert (seen["ada"]["playing"], seen["cy"]["playing"]) == (
        {"game": "pool", "page": "/pool/1"},
        {"game": "chess", "page": None},
    )


def test_a_game_by_challenge_can_be_watched(ada, bo, cy):
    address = bo.do(send(ada, to="bo") + "accept")
    ada.status(address["api"])
    assert seen_by(cy, "ada")["ada"]["playing"]["page"] == address["page"]


def test_someone_who_appears_offline_is_neither_listed_nor_named_on_a_games_card(ada, bo, cy, clock):
    ada.do("/api/me/visibility", hidden=True)
    start(ada, bo)
    stay(clock, CENSUS_SECONDS + 1, ada, bo)
    assert list(seen_by(cy)) == ["bo"]
    assert (seen_by(cy, "ada")["ada"]["online"], seen_by(cy, "ada")["ada"]["playing"]) == (False, None)
    assert "ada" not in json.dumps(cy.get("/api/lobby/get_status").json["games"]["rooms"])
    assert "Online" not in cy.get("/players/ada").text


def test_the_search_finds_any_part_of_a_name_as_people_type_it(ada, visitor):
    for login in ("Juergen", "xjuer", "bo"):
        visitor().register(login)
    assert list(seen_by(ada, "%20Jür")) == ["Juergen", "xjuer"]
    assert seen_by(ada, "ada") == seen_by(ada, "../%00<b>") == {}


def test_a_friendship_takes_a_request_and_consent_and_friends_come_first(ada, bo, cy, clock):
    for _ in range(2):
        ada.do("/api/players/cy/befriend")
    assert [notice["text"] for notice in feed(cy)["notices"]] == ["ada would like to be your friend."]
    assert (seen_by(ada)["cy"]["tie"], seen_by(cy)["ada"]["tie"]) == ("asked", "asking")
    cy.do("/api/players/ada/befriend")
    assert (feed(cy)["notices"], feed(ada)["notices"][0]["kind"]) == ([], "friend_added")
    stay(clock, 6, bo, cy)
    assert [(login, one["tie"]) for login, one in seen_by(ada).items()] == [("cy", "friend"), ("bo", None)]
    cy.do("/api/players/ada/unfriend")
    assert seen_by(ada)["cy"]["tie"] is None


def test_a_block_ends_the_friendship_and_all_challenges_and_lets_no_more_through(ada, bo):
    befriend(ada, bo, ("ada", "bo"))
    direct, anyones = send(bo, to="ada"), send(bo, game="morris")
    ada.do("/api/players/bo/block")
    assert (feed(ada)["challenges"], feed(ada)["notices"], seen_by(bo, "ada")["ada"]["tie"]) == ([], [], None)
    assert bo.post(CHALLENGES, to="ada", game="chess").refusal == (403, "not_reachable")
    assert bo.post("/api/players/ada/befriend").refusal == (403, "not_reachable")
    assert bo.post(send(ada) + "accept").status == ada.post(direct + "accept").status == 404
    assert ada.post(anyones + "accept").status == 404
    assert ada.get("/api/players").json["blocked"] == ["bo"]
    ada.do("/api/players/bo/unblock")
    assert send(bo, to="ada")


def test_requests_are_limited_and_need_an_account_and_someone_else(ada, bo, visitor):
    stranger = visitor()
    stranger.session()
    assert stranger.post("/api/players/bo/befriend").status == 401
    assert (ada.post("/api/players/ada/block").status, ada.post("/api/players/x9/block").status) == (409, 404)
    statuses = [ada.post("/api/players/bo/befriend").status for _ in range(31)]
    assert statuses == [200] * 30 + [429]


def test_a_deleted_account_leaves_its_friends_lists_and_the_download_names_them_until_then(hall, ada, bo, cy):
    befriend(ada, bo, ("ada", "bo"))
    bo.do("/api/players/cy/befriend")
    assert hall.game(Friends).export("2")["friends"] == ["ada"]
    hall.store.transact(lambda tx: deletion.delete(hall, tx, "2"))
    assert (seen_by(ada, "bo"), feed(cy)["notices"], hall.store.read("1/ties.json")) == ({}, [], b"{}\n")


def test_a_profile_shows_ones_record_against_that_player(hall, visitor):
    viewer = visitor().register("ada")
    ada, (bo, cy) = accounts.find(hall.store, "ada").player, register(hall, "bo", "cy")
    for players, fields in [
        ((ada, bo), {}),
        ((bo, ada), {"winner": 1}),
        ((bo, ada), {}),
        ((ada, cy), {}),
        ((ada, bo), {"winner": None, "reason": "draw"}),
        ((ada, bo), {"winner": None, "reason": "abandoned"}),
    ]:
        finish(hall, *players, **fields)
    assert "You against bo: 2 won, 1 drawn, 1 lost" in viewer.get("/players/bo").text


def test_a_silenced_player_sends_neither_requests_nor_challenges_but_may_answer_them(visitor, ada, bo, cy):
    bo.do("/api/players/ada/befriend")
    offered = bo.do("/api/challenges", game="chess", to="ada")["id"]
    carry_out(log_in(visitor()), f"/players/{ada.uid}/silence", hours="1")
    refused = ada.post("/api/players/cy/befriend"), ada.post("/api/challenges", game="chess", to="cy")
    assert [reply.json["error"] for reply in refused] == ["silenced"] * 2
    ada.do("/api/players/bo/befriend")
    assert ada.do(f"/api/challenges/{offered}/accept")["page"].startswith("/rooms/")
