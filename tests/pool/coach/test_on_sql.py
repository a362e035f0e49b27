"""All that a player does alone, on a database: as a guest, with an account, banned and deleted."""

import pytest

from game.hall.money.audit import audit
from game.hall.player import Player
from game.hall.upkeep import deletion, moderation
from game.pool import opponent
from tests.arrange import layout
from tests.pool.career.scripted import Script
from tests.pool.coach.asking import review_of
from tests.pool.training.tries import DAILY, pass_drill, solve
from tests.rooms.players import api

CAREER = "/api/pool/career"
POSITION = {"discipline": "pool", "equipment": "classic", "balls": layout(cue=(500, 300), b3=(500, 130))}


@pytest.fixture(params=["sqlite", "postgres"])
def settings_given(request, new_database):
    return {"BANDE_DATABASE_URL": new_database(request.param)}


def test_progress_follows_a_guest_into_an_account_and_goes_with_it(hall, guest, visitor):
    def kept():
        return [*hall.store.keys("training/players"), *hall.store.keys("pool/careers")]

    def solvers():
        return [one["login"] for one in visitor().get(DAILY).json["solvers"]]

    player = guest()
    for drill in ("aim", "power", "spin"):
        pass_drill(player, drill)
    solve(hall, player)
    assert player.do("/api/pool/hint", **POSITION)["ball"] == 3
    seated = Player(player.get("/api/me/get_status").json["player"], "Guest 1", kind="guest")
    record = Script(players=(seated, opponent.player(1))).play((1,), (2,), (9,)).keep(hall)
    review = review_of(player, path := f"/api/pool/games/{record}/review")
    room = api(player.do("/api/rooms", game="chess", side="white", computer=True, level=1)["code"])
    player.do(room + "move", move=player.do(room + "hint", ply=0)["move"], ply=0)

    player.register("ada")
    assert player.do(room + "take_back", ply=player.status(room)["take_back"])["ply"] == 0
    career = player.get(CAREER).json
    assert career["games"] == 1
    assert {"first_pot", "tutorial"} <= {one["id"] for one in career["achievements"] if one["earned"]}
    assert player.do(CAREER + "/look", cloth="tournament")["cloth"] == "tournament"
    assert (player.get(DAILY).json["streak"], solvers()) == (1, ["ada"])
    uid = player.uid
    assert kept() == [f"training/players/{uid}.json", f"pool/careers/{uid}.json"]

    hall.store.transact(lambda tx: moderation.ban(hall, tx, uid))
    assert solvers() == []
    hall.store.transact(lambda tx: deletion.delete(hall, tx, uid))
    assert (kept(), visitor().get(DAILY).json["solver_count"]) == ([], 0)
    assert visitor().get(path).json["shots"] == review["shots"]
    assert audit(hall).problems == []
