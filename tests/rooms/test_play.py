import io

import chess.pgn
import pytest

from tests import places
from tests.rooms.players import FOOLS_MATE, api, ending, open_room, play, start
from tests.web.routes import documents


@pytest.mark.parametrize(("game", "choices"), [("chess", 20), ("checkers", 7), ("morris", 24)])
def test_only_the_player_to_move_is_told_the_legal_moves(ada, bo, guest, game, choices):
    room = start(ada, bo, game)
    assert [len(viewer.status(room)["legal"]) for viewer in (ada, bo, guest())] == [choices, 0, 0]


def test_a_move_sent_twice_is_played_once(ada, bo):
    room = start(ada, bo)
    play(room, ada, bo, ["g1f3"])
    assert ada.post(room + "move", move="g1f3", ply=0).refusal == (409, "stale_move")
    play(room, ada, bo, ["g8f6", "f3g1", "f6g8"])
    assert ada.post(room + "move", move="g1f3", ply=0).refusal == (409, "stale_move")
    assert ada.status(room)["labels"] == ["Nf3", "Nf6", "Ng1", "Ng8"]


def test_a_refused_action_changes_nothing(hall, ada, bo, visitor):
    room, cy = start(ada, bo), visitor().register("cy")
    before = documents(hall)
    for who, action, body, error in [
        (bo, "move", {"move": "e7e5", "ply": 0}, "not_your_turn"),
        (ada, "move", {"move": "e2e5", "ply": 0}, "illegal_move"),
        (ada, "move", {"move": 5, "ply": 0}, "bad_request"),
        (cy, "move", {"move": "e2e4", "ply": 0}, "not_in_room"),
        (cy, "resign", {}, "not_in_room"),
        (cy, "chat", {"text": "hi"}, "not_in_room"),
        (cy, "join", {}, "room_full"),
        (ada, "rematch", {}, "not_finished"),
        (ada, "leave", {}, "already_playing"),
        (ada, "decline_draw", {}, "no_draw_offer"),
    ]:
        assert who.post(room + action, **body).json["error"] == error
    for terms in ({"game": "go"}, {"side": "red"}, {"stake": -1}, {"clock": {"minutes": 0}}):
        assert ada.post("/api/rooms", **{"game": "chess", **terms}).status in (400, 422)
    assert documents(hall) == before


def test_a_draw_is_offered_once_a_move_and_lapses_with_the_reply(ada, bo):
    room = start(ada, bo)
    ada.do(room + "offer_draw")
    assert bo.do(room + "decline_draw")["draw_offer"] is None
    assert ada.post(room + "offer_draw").refusal == (409, "draw_offered_already")
    play(room, ada, bo, ["e2e4"])
    assert ada.do(room + "offer_draw")["draw_offer"] == 0
    assert play(room, ada, bo, ["e7e5"])["draw_offer"] is None
    bo.do(room + "offer_draw")
    assert ending(ada.do(room + "offer_draw")) == (None, "agreed")


def test_an_offer_outlasts_ones_own_move_and_only_that_move_allows_another(ada, bo):
    room = start(ada, bo)
    ada.do(room + "offer_draw")
    assert play(room, ada, bo, ["e2e4"])["draw_offer"] == 0
    bo.do(room + "decline_draw")
    ada.do(room + "offer_draw")
    play(room, ada, bo, ["e7e5"])
    assert ada.post(room + "offer_draw").refusal == (409, "draw_offered_already")


def test_a_rematch_needs_both_and_swaps_the_colours(ada, bo):
    room = start(ada, bo)
    assert ending(ada.do(room + "resign")) == (1, "resigned")
    ada.do(room + "rematch")
    assert ada.do(room + "leave")["rematch"] == []
    assert bo.do(room + "rematch")["state"] == "finished"
    again = ada.do(room + "rematch")
    assert (again["state"], again["round"], again["you"], again["ply"]) == ("playing", 2, 1, 0)


def test_the_computer_answers_in_the_same_request(guest):
    player = guest()
    status = player.do("/api/rooms", game="morris", side="black", computer=True)
    assert (status["ply"], status["turn"], status["seats"][0]["kind"]) == (1, 1, "computer")
    room = api(status["code"])
    assert player.do(room + "move", move=status["legal"][0], ply=1)["ply"] == 3
    assert player.post(room + "offer_draw").refusal == (409, "computer_plays_on")
    player.do(room + "resign")
    assert player.do(room + "rematch")["you"] == 0


def test_a_poll_takes_over_from_a_search_that_died(hall, clock, ada):
    status = ada.do("/api/rooms", game="morris", side="white", computer=True)
    room = api(status["code"])
    hall.counts.add(f"think/rooms-{status['id']}", 1, 5, clock())
    waiting = ada.do(room + "move", move="a1", ply=0)
    assert waiting["ply"] == 1
    clock.now += 6
    assert ada.get(room + f"get_status?since={waiting['version']}").json["ply"] == 2


@pytest.mark.parametrize("terms", [{"stake": 5}, {"rated": True}])
def test_the_computer_plays_only_casual_games(ada, terms):
    assert ada.post("/api/rooms", game="chess", computer=True, **terms).refusal == (422, "computer_is_casual")


def test_a_game_can_be_stepped_through_and_exported_after_its_room_is_gone(clock, ada, bo):
    room = start(ada, bo)
    status = play(room, ada, bo, FOOLS_MATE)
    positions, live_export = ada.get(room + "positions").json["positions"], ada.get(status["export"]).text
    assert (len(positions), positions[-1]) == (5, status["position"])
    clock.now += 3600
    assert ada.get(room + "get_status").status == 404
    record = ada.get("/api/rooms/games/" + status["outcome"]["record"]).json
    assert (record["moves"], record["positions"], record["winner"]) == (FOOLS_MATE, positions, 1)
    assert ada.get("/rooms/games/" + record["id"]).status == 200
    assert ada.get(record["export"]).text == live_export
    game = chess.pgn.read_game(io.StringIO(live_export))
    assert (game.headers["Black"], game.headers["Result"]) == ("bo", "0-1")
    assert game.end().board().is_checkmate()


def test_a_game_that_was_called_off_is_exported_without_a_result(hall, ada, bo):
    room = start(ada, bo)
    room_id = play(room, ada, bo, FOOLS_MATE[:2])["id"]
    hall.store.transact(lambda tx: places.close(hall, tx, room_id))
    [played] = ada.get("/api/players/ada/history").json["games"]
    reply = ada.get(f"/api/rooms/games/{played['id']}/export")
    tags = chess.pgn.read_headers(io.StringIO(reply.text))
    assert (tags["Result"], tags["Termination"]) == ("*", "abandoned")
    assert reply.headers["Content-Disposition"] == "attachment; filename=chess-2027-01-15.pgn"


def test_only_an_engine_with_a_format_exports(ada, bo):
    room = start(ada, bo, "morris")
    assert ada.status(room)["export"] is None
    assert ada.get(room + "export").refusal == (404, "no_export")


def test_chat_reaches_a_poll_without_moving_the_version(ada, bo):
    room = start(ada, bo)
    version = bo.status(room)["version"]
    ada.do(room + "chat", text="good luck")
    poll = bo.get(room + f"get_status?since={version}").json
    [message] = bo.get(room + "chat").json["messages"]
    assert (poll["unchanged"], poll["live"]["chat"], message["text"]) == (
        True,
        message["number"],
        "good luck",
    )


def test_a_player_and_the_lobby_see_what_is_under_way(ada, bo):
    start(ada, bo)
    start(bo, ada)
    ada.do(start(ada, bo, "checkers") + "resign")
    ada.do(open_room(ada, "checkers") + "leave")
    open_room(ada, "morris")
    mine = [(one["game"], one["opponents"], one["state"]) for one in ada.get("/api/lobby/mine").json["games"]]
    assert mine == [
        ("chess", ["bo"], "your_turn"),
        ("chess", ["bo"], "their_turn"),
        ("morris", [], "waiting"),
    ]
    listing, nobody = ada.get("/api/lobby/get_status").json["games"]["rooms"], {"playing": 0, "names": []}
    assert listing.pop("kniffel") == {**nobody, "games": []}
    assert listing == {"chess": {"playing": 2, "names": ["ada", "bo"]}, "checkers": nobody, "morris": nobody}
