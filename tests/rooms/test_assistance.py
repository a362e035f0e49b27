"""The computer's levels, hints and taking moves back."""

import json

import pytest

from game.boards import search
from game.hall.scores import standings
from game.matches import computer
from tests.rooms.players import FOOLS_MATE, ONE_MINUTE, api, ending, open_room, play, start

GAMES = "chess", "checkers", "morris"


@pytest.fixture
def script(monkeypatch):
    """What the computer is to play next."""
    moves = []
    monkeypatch.setattr(search, "choose", lambda *_, **__: moves.pop(0))
    return moves


def move(player, room, chosen):
    return player.do(room + "move", move=chosen, ply=player.status(room)["ply"])


@pytest.fixture
def levels_played(monkeypatch):
    levels = []

    def choose(engine, state, *_, level):
        levels.append(level)
        return engine.legal(state)[0]

    monkeypatch.setattr(search, "choose", choose)
    return levels


@pytest.mark.parametrize(("asked", "level", "name"), [({"level": 2}, 2, "Computer ★★"), ({}, 4, "Computer")])
def test_the_level_is_played_named_and_kept_for_a_rematch(ada, levels_played, asked, level, name):
    room = open_room(ada, computer=True, **asked)
    move(ada, room, "e2e4")
    record = ada.do(room + "resign")["outcome"]["record"]
    assert ada.get(f"/api/rooms/games/{record}").json["players"][1]["login"] == name
    again = ada.do(room + "rematch")
    assert (again["level"], again["seats"][0]["login"], again["take_back"]) == (level, name, None)
    assert (ada.status(room)["ply"], levels_played) == (1, [level, level])


def test_a_room_that_was_stored_without_a_level_plays_on_at_the_strongest(data, ada, levels_played):
    room = open_room(ada, computer=True, level=1)
    [file] = (data / "rooms/open").glob("*.json")
    stored = json.loads(file.read_text())
    del stored["level"], stored["match"]["own_turns"]
    file.write_text(json.dumps(stored))
    assert (move(ada, room, "e2e4")["take_back"], levels_played) == (0, [4])


def test_only_the_computer_has_a_level_and_only_one_of_four(ada):
    for asked in {"level": 2}, *({"computer": True, "level": level} for level in (0, 5, "1")):
        refused = ada.post("/api/rooms", game="chess", **asked)
        assert (refused.refusal[1], "level" in refused.json["message"]) == ("bad_request", True)


@pytest.mark.parametrize("game", GAMES)
def test_a_hinted_move_is_played_and_taken_back(guest, game):
    player = guest()
    before = player.do("/api/rooms", game=game, side="black", computer=True, level=1)
    room = api(before["code"])
    assert player.post(room + "take_back", ply=0).refusal == (409, "nothing_to_take_back")
    assert player.post(room + "hint", ply=0).refusal == (409, "stale_move")
    hint = player.do(room + "hint", ply=1)
    played = move(player, room, hint["move"])
    assert (played["ply"], played["labels"][1], played["take_back"]) == (3, hint["label"], 1)
    after = player.do(room + "take_back", ply=1)
    for field in "position", "moves", "labels", "legal", "turn", "take_back":
        assert after[field] == before[field]
    assert player.do(room + "hint", ply=1) == hint


def test_the_hint_is_the_strongest_levels_whatever_the_opponents(ada, monkeypatch):
    room = open_room(ada, computer=True, level=1)
    with monkeypatch.context() as patch:
        for own, answer in ("e2e4", "f7f6"), ("d2d4", "g7g5"):
            patch.setattr(search, "choose", lambda *_, answer=answer, **__: answer)
            move(ada, room, own)
    assert ada.do(room + "hint", ply=4) == {"ply": 4, "move": "d1h5", "label": "Qh5#"}


def test_a_repeated_request_takes_back_one_move(ada):
    room = open_room(ada, computer=True, level=1)
    move(ada, room, "a2a3")
    move(ada, room, "h2h3")
    assert ada.post(room + "take_back", ply=0).refusal == (409, "stale_move")
    assert ada.do(room + "take_back", ply=2)["ply"] == 2
    assert ada.post(room + "take_back", ply=2).refusal == (409, "stale_move")
    assert ada.do(room + "take_back", ply=0)["ply"] == 0


def test_a_move_that_the_computer_was_thinking_of_lapses(ada, monkeypatch):
    room = open_room(ada, computer=True)

    def think(*_):
        assert ada.post(room + "hint", ply=1).refusal == (409, "not_your_turn")
        ada.do(room + "take_back", ply=0)
        return "e7e5"

    monkeypatch.setattr(computer, "think", think)
    status = move(ada, room, "e2e4")
    assert (status["moves"], status["turn"]) == ([], 0)


def test_a_hint_is_refused_while_the_computer_has_no_time(hall, clock, ada):
    room = open_room(ada, computer=True)
    hall.counts.add(f"think/rooms-{ada.status(room)['id']}", 1, 5, clock())
    assert ada.post(room + "hint", ply=0).refusal == (503, "busy")


def test_the_clocks_go_back_with_the_move(clock, ada):
    room = open_room(ada, computer=True, level=1, clock=ONE_MINUTE)
    clock.now += 4
    began = move(ada, room, "a2a3")["clock"]
    clock.now += 3
    assert move(ada, room, "h2h3")["clock"]["left"] == [57, 64]
    clock.now += 3
    assert ada.do(room + "take_back", ply=2)["clock"] == began
    clock.now += 1
    assert ada.status(room)["clock"]["left"] == [57, 62]


def test_what_was_taken_back_counts_for_no_repetition_and_is_in_no_record(ada, script):
    room = open_room(ada, computer=True)
    script += "g8f6", "f6g8", "f6g8", "g8f6", "f6g8"
    move(ada, room, "g1f3")
    move(ada, room, "f3g1")
    ada.do(room + "take_back", ply=2)
    assert [ending(move(ada, room, one)) for one in ("f3g1", "g1f3", "f3g1")] == [
        None,
        None,
        (None, "repetition"),
    ]
    record = ada.get("/api/rooms/games/" + ada.status(room)["outcome"]["record"]).json
    assert "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 1/2-1/2" in ada.get(record["export"]).text


def test_a_win_is_final_and_counts_for_nothing(hall, ada, script):
    script += FOOLS_MATE[::2]
    room = open_room(ada, computer=True, level=1, side="black")
    move(ada, room, "e7e5")
    won = move(ada, room, "d8h4")
    assert (ending(won), won["outcome"]["ratings"], won["take_back"]) == ((1, "checkmate"), None, None)
    assert ada.post(room + "take_back", ply=3).refusal == (409, "not_playing")
    assert ada.post(room + "hint", ply=4).refusal == (409, "not_playing")
    standing = standings.load(hall.store, ada.uid, "chess")
    assert (standing.wins, standing.rated) == (0, 0)


def test_there_is_no_help_between_people_and_none_for_a_spectator(ada, bo):
    room, solo = start(ada, bo), open_room(ada, computer=True, level=1)
    status = play(room, ada, bo, FOOLS_MATE[:2])
    assert (status["level"], status["take_back"]) == (None, None)
    move(ada, solo, "e2e4")
    assert bo.status(solo)["take_back"] is None
    for action, ply in ("hint", 2), ("take_back", 0):
        assert ada.post(room + action, ply=ply).refusal == (409, "computer_only")
        assert bo.post(solo + action, ply=ply).refusal[1] == "not_in_room"
