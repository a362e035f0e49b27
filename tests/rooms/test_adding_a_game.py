import pytest

from game.boards.catalogue import ENGINES
from tests.rooms.nim import Nim
from tests.rooms.players import api, ending, play, start


@pytest.fixture(autouse=True)
def _listed():
    ENGINES.append(Nim())
    yield
    ENGINES.pop()


def test_one_module_and_one_line_bring_rooms_stakes_ratings_and_history(ada, bo, monkeypatch):
    monkeypatch.setattr("game.rooms.boards.RATED_FROM_PLY", 3)
    status = play(start(ada, bo, "nim", stake=10, rated=True), ada, bo, ["2", "1", "2"])
    assert (ending(status), status["labels"], ada.balance()) == ((0, "last_match"), ["-2", "-1", "-2"], 1010)
    assert "Nim · Took the last match" in bo.get("/players/ada").text
    assert len(bo.get("/api/rooms/games/" + status["outcome"]["record"]).json["positions"]) == 4
    assert bo.get("/api/players/ada").json["records"][0]["rating"] == 1216
    assert "Nim" in bo.get("/").text


def test_the_computer_can_play_it(ada):
    status = ada.do("/api/rooms", game="nim", side="black", computer=True)
    assert status["moves"] == ["2"]
    assert ending(ada.do(api(status["code"]) + "move", move="1", ply=1)) == (0, "last_match")
