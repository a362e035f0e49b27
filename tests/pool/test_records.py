import pytest

from game.pool.rules.physics import simulation
from tests import places
from tests.arrange import arrange
from tests.hall.finished import establish
from tests.pool.players import STRAIGHT_UP, TOUCH_NOTHING
from tests.visitor import PASSWORD, TABLE


def record_of(player, status):
    return player.get(f"/api/pool/games/{status['outcome']['record']}").json


@pytest.mark.parametrize("shots", [0, 7, 8, 17])
def test_every_shot_is_kept_with_its_positions_and_outcome(game, ada, visitor, shots):
    seen = [game.play(dx=(-1) ** number, dy=0.1, power=0.02) for number in range(shots)]
    record = record_of(visitor(), ada.do(TABLE + "leave"))
    assert ([player["login"] for player in record["players"]], record["winner"]) == (["ada", "bo"], 1)
    assert len(record["shots"]) == shots
    for kept, status in zip(record["shots"], seen, strict=True):
        assert (kept["start"], kept["result"]["balls"]) == (status["shot"]["balls"], status["balls"])
        assert (kept["by"], kept["stroke"]["dx"], kept["foul"]) == (
            1 - status["turn"],
            status["shot"]["dx"],
            "no_contact",
        )


def test_other_physics_cannot_change_an_old_game(endgame, ada, monkeypatch):
    status = endgame.play(**STRAIGHT_UP)
    before = record_of(ada, status)
    assert (before["shots"][0]["result"]["pocketed"], before["shots"][0]["eight_pockets"]) == (
        [[8, 2]],
        [2, None],
    )
    monkeypatch.setattr(simulation, "FULL_SPEED", 100)
    assert record_of(ada, status) == before


@pytest.mark.parametrize(("shots", "ratings"), [(7, None), (8, [-1, 1])])
def test_a_very_short_game_is_unrated(game, ada, shots, ratings):
    for number in range(shots):
        game.play(**{**TOUCH_NOTHING, "dx": (-1) ** number})
    moved = ada.do(TABLE + "leave")["outcome"]["ratings"]
    assert (moved and [change // abs(change) for change in moved]) == ratings


@pytest.mark.parametrize(("reason", "rated"), [("draw", 2), ("abandoned", 0), ("table_closed", 0)])
def test_a_long_game_that_is_called_off_is_unrated(hall, game, ada, bo, clock, reason, rated):
    establish(hall, ada, bo)
    arrange(hall, shots=8)
    if reason == "draw":
        for player in (ada, bo):
            player.do(TABLE + "offer_draw")
    elif reason == "abandoned":
        clock.now += 600
    else:
        hall.store.transact(lambda tx: places.close(hall, tx, 1))
    assert game.balances() == [1000, 1000]
    assert len(ada.get("/api/leaderboard?game=pool").json["leaders"]) == rated


def test_a_deleted_accounts_name_is_nowhere_in_the_data(game, ada, bo, data):
    game.play(**TOUCH_NOTHING)
    ada.do(TABLE + "chat", text="hello")
    ada.do("/api/delete_account", password=PASSWORD)
    assert [player["login"] for player in record_of(bo, bo.status())["players"]] == ["–", "bo"]
    assert [path for path in data.rglob("*.json") if '"ada"' in path.read_text()] == []


@pytest.mark.parametrize("record", ["0" * 12, "..", "x" * 300])
def test_an_unknown_game_is_refused(ada, record):
    assert ada.get(f"/api/pool/games/{record}").status == 404
