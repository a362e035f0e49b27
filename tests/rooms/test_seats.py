import pytest

from game.matches import player_index
from tests.rooms.players import api, open_room, page_of, play, start
from tests.web.routes import routes


def test_reloading_as_the_game_starts_keeps_both_seats(guest):
    host, friend = guest(), guest()
    room = open_room(host, name="Anna")
    page = page_of(room)
    assert friend.get(page).status == 200
    assert host.do(room + "join")["state"] == "waiting"
    begun = friend.do(room + "join", name="Ben")
    for seat, player in enumerate((host, friend)):
        assert player.get(page).status == 200
        again = player.do(room + "join")
        assert (again["you"], again["version"], again["seats"]) == (seat, begun["version"], begun["seats"])


def test_a_code_is_taken_as_typed_and_the_one_box_leads_to_the_room(ada, bo):
    code = ada.do("/api/rooms", game="morris")["code"]
    typed = f"{code[:3]}%20{code[3:]}"
    assert bo.get(f"/join?code={typed}").headers["Location"] == f"/rooms/{code}"
    assert bo.get(f"/api/codes/{code}").json == {"game": "rooms", "room": code}
    assert bo.do(api(typed) + "join")["state"] == "playing"


@pytest.mark.parametrize("settings_given", [{"BANDE_LIMIT_CODES": "2 per minute"}])
def test_every_route_counts_wrong_codes_and_then_hides_the_right_one(app, clock, ada, bo):
    status = ada.do("/api/rooms", game="chess")
    body = '{"move": "e2e4", "ply": 0, "text": "hi", "field": "ones", "number": 1, "reason": "spam"}'
    named = [route for route in routes(app, "GET", "POST") if "rooms/<name>" in route.rule]
    assert len(named) == 25
    for route in named:

        def ask(code, route=route):
            path = route.path(code) + f"?since={status['version']}"
            return bo.request(route.method, path, body, {"X-CSRFToken": bo.csrf}).status

        clock.now += 61
        assert [ask(code) for code in ("000001", "000002", "000003", status["code"])] == [
            404,
            404,
            429,
            429,
        ], route
        assert ada.status(api(status["code"]))["you"] is not None, "the host shares the guesser's address"


def test_the_spectators_link_gives_neither_code_nor_seat(app, clock, ada, guest):
    status, watcher = ada.do("/api/rooms", game="chess", side="white"), guest()
    room = api(status["id"])
    assert watcher.post(room + "join").refusal == (422, "code_invalid")
    assert not watcher.status(room)["can_join"]
    guest().do(api(status["code"]) + "join")
    clock.now += 60
    for route in routes(app, "GET"):
        if "rooms/<name>" in route.rule and not route.rule.endswith("/hint"):
            reply = watcher.get(route.path(status["id"]))
            assert (reply.status, status["code"] in reply.text) == (200, False), route
    seen = watcher.status(room)
    assert (seen["you"], seen["legal"], seen["invite"], seen["can_join"]) == (None, [], None, False)
    assert watcher.post(room + "move", move="e2e4", ply=0).refusal == (403, "not_in_room")


def test_a_guests_seat_comes_back_only_while_it_is_disconnected(clock, ada, guest):
    old, new = guest(), guest()
    room = open_room(old, name="Anna")
    version = ada.do(room + "join")["version"]
    clock.now += 9
    assert old.get(room + f"get_status?since={version}").json["unchanged"]
    clock.now += 9
    assert new.post(room + "join").refusal == (409, "room_full")
    clock.now += 1
    assert new.status(room)["can_join"]
    back = new.do(room + "join", name="Anna")
    assert (back["you"], back["seats"][0]["login"]) == (0, "Anna")
    assert old.post(room + "move", move="e2e4", ply=0).refusal == (403, "not_in_room")
    assert old.get("/api/lobby/mine").json == {"games": []}
    assert play(room, new, ada, ["e2e4"])["ply"] == 1


def test_an_accounts_seat_goes_back_only_to_that_account(clock, ada, bo, guest):
    room, other_device = start(ada, bo), guest()
    clock.now += 600
    assert other_device.post(room + "join").refusal == (409, "room_full")
    other_device.log_in("bo")
    assert other_device.do(room + "join")["you"] == 1


def test_the_name_tells_two_disconnected_guests_apart(clock, guest):
    room = open_room(guest(), name="Anna")
    clock.now += 60
    assert guest().do(room + "join", name="Ben")["you"] == 1
    clock.now += 60
    assert guest().post(room + "join").refusal == (409, "which_seat")
    assert guest().do(room + "join", name="ben")["you"] == 1


def test_a_guests_name_is_readable_and_nobodys_login(ada, guest):
    player = guest()
    refused = {
        "name_invalid": ["x" * 21, "a\0b", "a\u202eb", "ad\u200ba", "ada\u3164", "–", "\x1b[1m"],
        "name_taken": ["ada", " ADA ", "\u0430da", "\uff41da", "ada ★", "Computer", "admin"],
    }
    for error, names in refused.items():
        for name in names:
            assert player.post("/api/rooms", game="chess", name=name).json.get("error") == error, name
    for name in ("Zoë O'Neil", "Ада", "<b>x</b>"):
        status = player.do("/api/rooms", game="chess", side="white", name=name)
        assert (status["seats"][0]["login"], status["seats"][0]["kind"]) == (name, "guest")
    assert "<b>x" not in player.get(status["watch"]).text


def test_a_player_has_a_limit_of_open_games(monkeypatch, ada, bo):
    monkeypatch.setattr(player_index, "MOST_PLACES", 2)
    first, _, bos = start(ada, bo), open_room(ada), open_room(bo)
    assert ada.post("/api/rooms", game="chess").refusal == (409, "too_many_rooms")
    assert ada.post(bos + "join").refusal == (409, "too_many_rooms")
    ada.do(first + "resign")
    assert ada.do(bos + "join")["state"] == "playing"
