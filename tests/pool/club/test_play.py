"""8-ball on a club table, through the API."""

import pytest

from game.hall.money.audit import audit
from tests.arrange import arrange, layout, set_terms
from tests.pool.players import SOLIDS_CLEARED, SOLIDS_FIRST, Game, start_game
from tests.visitor import TABLE

HEAD_LINE, MIDDLE = 0.635, 1.27
BREAK = {"dx": 1, "dy": 0, "speed": 11}
TAP = {"dx": 1, "dy": 0, "speed": 0.9}
MISS = {"dx": -1, "dy": 0, "speed": 0.1}


@pytest.fixture
def game(hall, ada, bo):
    set_terms(hall, equipment="9ft", rules="standard")
    game = start_game(ada, bo)
    arrange(hall, turn=0, shots=0)
    yield game
    assert audit(hall).problems == []


def test_the_status_is_in_metres_and_names_the_equipment(game):
    status = game.status
    assert (status["equipment"], status["discipline"], status["diameter"]) == ("9ft", "pool", 0.05715)
    assert status["balls"][0] == [HEAD_LINE, 0.635]
    assert game.shooter.post(TABLE + "place_cue", x=0.7, y=0.5).json["error"] == "beyond_line"
    assert game.shooter.do(TABLE + "place_cue", x=0.5, y=0.5)["balls"][0] == [0.5, 0.5]


def test_a_good_break_leaves_the_table_open_and_cannot_be_played_again(game):
    status = game.play(**BREAK)
    assert not status["may_rerack"]
    assert [seat["group"] for seat in status["seats"]] == [None, None]
    assert game.shooter.post(TABLE + "rerack").json["error"] == "no_rerack"


def test_after_a_weak_break_the_opponent_may_play_on(game):
    status = game.play(**TAP)
    assert (status["turn"], status["may_rerack"], status["foul"]) == (1, True, None)
    assert (status["ball_in_hand"], status["breaking"]) == (False, False)
    status = game.play(**MISS)
    assert (status["may_rerack"], status["ball_in_hand"], status["behind_line"]) == (False, True, False)


def test_after_a_weak_break_the_opponent_may_break_anew_once(game):
    disturbed = game.play(**TAP)["balls"]
    assert game.waiter.post(TABLE + "rerack").json["error"] == "not_your_turn"
    status = game.shooter.do(TABLE + "rerack")
    assert (status["turn"], status["breaking"], status["behind_line"], status["ball_in_hand"]) == (
        1,
        True,
        True,
        True,
    )
    assert status["balls"] != disturbed
    assert game.shooter.post(TABLE + "rerack").json["error"] == "no_rerack"
    assert game.play(**TAP)["may_rerack"]


def test_after_a_foul_on_the_break_the_cue_ball_goes_behind_the_line(game):
    status = game.play(dx=0.635, dy=-0.635, speed=1.5)
    assert (status["turn"], status["ball_in_hand"], status["behind_line"]) == (1, True, True)
    assert status["foul"]["seat"] == 0
    assert status["balls"][0][0] <= HEAD_LINE
    assert game.shooter.post(TABLE + "place_cue", x=1, y=0.5).json["error"] == "beyond_line"


@pytest.mark.parametrize(
    ("ball", "dx", "foul"),
    [((0.1, 0.635), -1, "behind_line"), ((0.1, 0.635), 1, None), ((0.7, 0.635), 1, None)],
)
def test_from_behind_the_line_the_cue_ball_must_cross_it_before_it_hits(hall, game, ball, dx, foul):
    arrange(hall, balls=layout(cue=(0.4, 0.635), b1=ball, b8=(2, 0.2)), in_kitchen=True)
    status = game.play(dx=dx, dy=0, speed=4)
    assert (status["foul"] and status["foul"]["reason"]) == foul
    assert not status["behind_line"]


def test_running_out_of_time_before_the_break_leaves_the_opponent_behind_the_line(game, clock):
    status = game.wait(clock, 32)
    assert (status["turn"], status["behind_line"], status["breaking"]) == (1, True, True)


def test_the_called_eight_wins_the_pot_and_the_replay_has_the_stroke(hall, game):
    balls = layout(cue=(MIDDLE, 0.6), b8=(MIDDLE, 0.2), b9=(2, 1))
    arrange(hall, balls=balls, pocketed=SOLIDS_CLEARED, groups=SOLIDS_FIRST, ball_in_hand=False)
    outcome = game.play(dx=0, dy=-1, power=0.5, spin_y=-0.6, elevation=5, pocket=2)["outcome"]
    assert (outcome["reason"], game.balances()) == ("eight_potted", [1050, 950])
    record = game.players[0].get(f"/api/pool/games/{outcome['record']}").json
    assert record["equipment"] == "9ft"
    assert record["shots"][0]["stroke"]["elevation"] == 5
    assert record["shots"][0]["stroke"]["speed"] == pytest.approx(1.8)


@pytest.mark.parametrize(
    "fields",
    [{}, {"speed": 12.1}, {"speed": 0}, {"speed": 1, "elevation": 76}, {"speed": 1, "elevation": -1}],
)
def test_a_stroke_that_no_cue_can_give_is_refused(game, fields):
    assert game.shooter.post(TABLE + "shoot", shot_id=1, dx=1, dy=0, **fields).json["error"] == "bad_request"
    assert game.status["shots"] == 0


@pytest.mark.parametrize("fields", [{"speed": 2}, {"power": 0.5, "elevation": 10}])
def test_the_classic_table_refuses_what_only_a_club_table_has(ada, bo, fields):
    refusal = start_game(ada, bo).shooter.post(TABLE + "shoot", shot_id=1, dx=1, dy=0, **fields).json
    assert "classic table" in refusal["message"] or "club table" in refusal["message"]


def test_an_invitation_needs_no_table_of_the_admins(hall, ada, bo):
    assert ada.do("/api/pool/invite", equipment="7ft", discipline="pool")["blind"] == 0
    table = ada.do("/api/pool/invite", equipment="9ft", stake=30)
    assert ada.do("/api/pool/invite", equipment="9ft", stake=30)["id"] == table["id"]
    game = Game([ada, bo], f"/api/pool/{table['id']}/")
    bo.do(game.table + "sit", blind=30)
    status = bo.do(game.table + "start_game")
    assert (status["equipment"], status["rules"], status["pot"]) == ("9ft", "standard", 60)
    assert audit(hall).problems == []


@pytest.mark.parametrize(
    "asked",
    [
        {},
        {"table": 1, "equipment": "9ft"},
        {"table": 1, "stake": 5},
        {"equipment": "12ft"},
        {"equipment": "7ft", "stake": -1},
    ],
)
def test_an_unclear_invitation_is_refused(ada, asked):
    assert ada.post("/api/pool/invite", **asked).json["error"] == "bad_request"


def test_nobody_invites_to_a_stake_that_they_do_not_have(ada):
    assert ada.post("/api/pool/invite", equipment="7ft", stake=1001).status == 409


def test_quick_play_keeps_to_the_kind_of_table_that_was_asked_for(hall, ada):
    assert ada.post("/api/pool/quick_play", equipment="7ft").json["error"] == "no_free_table"
    set_terms(hall, equipment="9ft", rules="standard")
    assert ada.post("/api/pool/quick_play", equipment="classic").json["error"] == "no_free_table"
    assert ada.do("/api/pool/quick_play", equipment="7ft")["equipment"] == "9ft"
