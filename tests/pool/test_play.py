import math
import random

import pytest

from game.hall.player import Player
from game.pool.rules import geometry, match, placement
from game.pool.rules.state import Terms
from tests.arrange import arrange, layout, set_terms
from tests.pool.players import SOLIDS_CLEARED, SOLIDS_FIRST, STRAIGHT_UP, TOUCH_NOTHING
from tests.visitor import TABLE

LIE = {"balls": [[500, 300]], "pocketed": [[8, 2], [99, -1]], "first_hit": 10**30, "rails": [7] * 50}


def test_a_game_begins_racked_with_the_blinds_in_the_pot(game, clock):
    status = game.status
    assert (status["state"], status["phase"], status["pot"], game.balances()) == (
        "playing",
        "aim",
        100,
        [950, 950],
    )
    assert (status["balls"][0], status["deadline"]) == ([260, 300], clock.now + 30)
    assert (status["ball_in_hand"], status["shot"], status["outcome"]) == (True, None, None)


def test_the_server_draws_who_breaks():
    players = (Player("1", "ada"), Player("2", "bo"))
    begun = [match.begin(Terms(name="t"), players, None, random.Random(seed), 0) for seed in range(20)]
    assert {each.turn for each in begun} == {0, 1}
    assert len({each.balls for each in begun}) == 20


def test_the_breaker_may_move_the_cue_ball_behind_the_line_only(game):
    assert game.shooter.post(TABLE + "place_cue", x=261, y=300).refusal == (422, "beyond_line")
    assert game.waiter.post(TABLE + "place_cue", x=200, y=200).refusal == (409, "not_your_turn")
    for spot in ([200, 200], [150.125, 400]):
        assert game.shooter.do(TABLE + "place_cue", x=spot[0], y=spot[1])["balls"][0] == spot


@pytest.mark.parametrize(
    ("x", "y", "error"),
    [(10, 300, "off_cloth"), (1e300, 0, "off_cloth"), (68, 68, "near_pocket"), (690, 300, "on_ball")],
)
def test_ball_in_hand_has_its_limits(game, x, y, error):
    version = game.play(**TOUCH_NOTHING)["version"]
    assert game.shooter.post(TABLE + "place_cue", x=x, y=y).refusal == (422, error)
    assert game.status["version"] == version
    assert game.shooter.do(TABLE + "place_cue", x=600, y=100)["ball_in_hand"]


def test_without_ball_in_hand_the_cue_ball_stays(endgame, ada):
    assert ada.post(TABLE + "place_cue", x=200, y=200).refusal == (409, "no_ball_in_hand")


def test_only_the_player_to_move_can_shoot_and_only_once(game, visitor):
    shot, shooter = {"shot_id": 1, **TOUCH_NOTHING}, game.shooter
    assert game.waiter.post(TABLE + "shoot", **shot).refusal == (409, "not_your_turn")
    assert visitor().register("cy").post(TABLE + "shoot", **shot).refusal == (403, "not_seated")
    status = shooter.do(TABLE + "shoot", **shot)
    assert (status["phase"], status["shot"]["balls"], status["next_shot"]) == ("rolling", status["balls"], 2)
    assert shooter.post(TABLE + "shoot", **shot).refusal == (409, "stale_shot")
    assert shooter.post(TABLE + "shoot", **{**shot, "shot_id": 2}).refusal == (409, "balls_rolling")


@pytest.mark.parametrize("change", [{"power": 0}, {"power": 1.01}, {"dx": 0}, {"spin_x": -2}, {"dy": None}])
def test_an_impossible_stroke_is_refused(game, change):
    reply = game.shooter.post(TABLE + "shoot", shot_id=1, **{**TOUCH_NOTHING, **change})
    assert (reply.refusal, game.status["phase"]) == ((400, "bad_request"), "aim")


def test_a_pot_takes_the_group_and_keeps_the_turn(hall, game):
    arrange(hall, balls=layout(cue=(500, 300), b11=(500, 110), b8=(800, 450)), turn=1)
    status = game.play(**STRAIGHT_UP)
    assert (status["pocketed"], status["turn"], status["ball_in_hand"]) == ([[11, 2]], 1, False)
    assert [seat["group"] for seat in status["seats"]] == ["solids", "stripes"]


def test_potting_the_opponents_last_ball_counts_for_them_and_names_their_pocket(hall, game):
    balls = layout(cue=(500, 300), b7=(500, 110), b8=(800, 450), b9=(200, 450))
    arrange(hall, balls=balls, pocketed=SOLIDS_CLEARED[:6], groups=SOLIDS_FIRST, turn=1)
    status = game.play(**STRAIGHT_UP)
    assert (status["turn"], status["ball_in_hand"], status["balls"][7]) == (0, True, None)
    assert [seat["eight_pocket"] for seat in status["seats"]] == [5, None]


def test_the_eight_in_its_pocket_wins_the_pot(endgame):
    status = endgame.play(**STRAIGHT_UP)
    assert status["outcome"].items() >= {"winner": 0, "reason": "eight_potted", "prize": 100}.items()
    assert (status["state"], status["pot"], status["balls"][9]) == ("finished", 0, [800, 450])
    assert endgame.balances() == [1050, 950]


def test_the_cue_ball_following_the_eight_in_loses(endgame):
    status = endgame.play(dx=0, dy=-1, power=0.8, spin_y=1)
    assert (status["pocketed"][-2:], status["outcome"]["reason"]) == ([[8, 2], [0, 2]], "eight_foul")
    assert endgame.balances() == [950, 1050]


def test_after_a_scratch_with_only_the_eight_left_the_opponent_can_place_and_shoot(hall, game, bo):
    pocketed = SOLIDS_CLEARED + [(ball, 5) for ball in range(9, 16)]
    arrange(hall, balls=layout(cue=(500, 300), b8=(260, 300)), pocketed=pocketed, groups=SOLIDS_FIRST, turn=0)
    status = game.play(**STRAIGHT_UP)
    assert (status["foul"], status["turn"]) == ({"seat": 0, "reason": "scratch"}, 1)
    assert (
        placement.problem(status["balls"], status["balls"][0], geometry.table(28), behind_line=False) is None
    )
    bo.do(TABLE + "place_cue", x=400, y=300)
    status = game.play(dx=-1, dy=0, power=0.15)
    assert (status["state"], status["turn"], status["foul"]) == ("playing", 0, None)


@pytest.mark.parametrize("reporter", [0, 1])
def test_a_forged_report_is_logged_and_changes_nothing_about_the_result(endgame, reporter, caplog):
    endgame.shoot(**TOUCH_NOTHING)
    truth = endgame.true_report()
    reply = endgame.players[reporter].post(TABLE + "shot_result", shot_id=1, **LIE)
    assert reply.refusal == (409, "result_mismatch")
    status = endgame.status
    assert (status["balls"][0], status["turn"], status["outcome"]) == (list(truth["balls"][0]), 1, None)
    assert "wrong result for shot 1" in caplog.text


@pytest.mark.parametrize("field", LIE)
def test_every_part_of_a_report_is_checked(endgame, ada, field):
    endgame.shoot(**STRAIGHT_UP)
    assert ada.post(TABLE + "shot_result", **{**endgame.true_report(), field: LIE[field]}).status == 409
    assert endgame.balances() == [1050, 950]


def test_only_a_players_well_formed_report_of_the_rolling_shot_concludes_it(game, ada, visitor):
    game.play(**TOUCH_NOTHING)
    version = game.shoot(**TOUCH_NOTHING)["version"]
    report = game.true_report()
    assert visitor().register("cy").post(TABLE + "shot_result", **report).refusal == (403, "not_seated")
    assert ada.post(TABLE + "shot_result", **{**report, "balls": "none"}).refusal == (400, "bad_request")
    assert ada.post(TABLE + "shot_result", **{**report, "shot_id": 3}).refusal == (409, "no_such_shot")
    assert ada.do(TABLE + "shot_result", shot_id=1, **LIE)["version"] == version


def test_a_game_ends_although_the_winners_wallet_is_frozen(endgame, data):
    (data / "1/stankonta.txt").write_text("oops")
    assert endgame.play(**STRAIGHT_UP)["state"] == "finished"
    (data / "1/stankonta.txt").write_text("950")
    assert endgame.balances() == [1050, 950]


@pytest.fixture
def standard(hall):
    set_terms(hall, rules="standard")


def test_under_the_standard_rules_the_eight_needs_a_call(standard, endgame, ada):
    assert (endgame.status["rules"], endgame.status["seats"][0]["eight_pocket"]) == ("standard", None)
    assert ada.post(TABLE + "shoot", shot_id=1, **STRAIGHT_UP).refusal == (422, "call_pocket")
    assert ada.post(TABLE + "shoot", shot_id=1, pocket=6, **STRAIGHT_UP).refusal == (400, "bad_request")
    status = endgame.play(pocket=2, **STRAIGHT_UP)
    assert (status["outcome"]["reason"], status["seats"][0]["eight_pocket"]) == ("eight_potted", 2)


def test_under_the_classic_rules_a_call_changes_nothing(endgame):
    assert endgame.play(pocket=5, **STRAIGHT_UP)["outcome"]["reason"] == "eight_potted"


def test_an_eight_potted_on_a_standard_break_is_spotted_clear_of_other_balls(standard, hall, game):
    arrange(hall, balls=layout(cue=(500, 300), b2=(500, 200), b8=(500, 110), b1=(700, 300)), turn=0, shots=0)
    status = game.play(**STRAIGHT_UP)
    assert (status["state"], status["turn"], status["pocketed"]) == ("playing", 0, [])
    assert 28 <= math.dist(status["balls"][8], (700, 300)) < 45


def test_a_spotted_eight_keeps_clear_of_the_cue_ball_too(standard, hall, game):
    arrange(hall, balls=layout(cue=(650, 350), b2=(720, 280), b8=(915, 85)), turn=0, shots=0)
    balls = game.play(dx=1, dy=-1, power=0.3)["balls"]
    assert math.dist(balls[0], (700, 300)) < 28 <= math.dist(balls[0], balls[8])


def test_an_agreed_draw_refunds_the_stakes(game, ada, bo):
    assert ada.do(TABLE + "offer_draw")["draw_offer"] == 0
    outcome = bo.do(TABLE + "offer_draw")["outcome"]
    assert (outcome["winner"], outcome["reason"], game.balances()) == (None, "draw", [1000, 1000])


def test_a_draw_is_offered_once_a_shot_and_lapses_with_the_next(game, ada, bo):
    ada.do(TABLE + "offer_draw")
    assert ada.post(TABLE + "decline_draw").refusal == (409, "no_draw_offer")
    assert bo.do(TABLE + "decline_draw")["draw_offer"] is None
    assert ada.post(TABLE + "offer_draw").refusal == (409, "draw_already_offered")
    bo.do(TABLE + "offer_draw")
    game.play(**TOUCH_NOTHING)
    assert ada.do(TABLE + "offer_draw")["state"] == "playing"


def test_a_placed_cue_ball_stays_placed_through_a_reload(game):
    assert game.status["placed"] is False
    game.shooter.do(TABLE + "place_cue", x=200, y=250)
    status = game.shooter.status()
    assert (status["placed"], status["ball_in_hand"], status["balls"][0]) == (True, True, [200, 250])
    assert game.play(**TOUCH_NOTHING)["placed"] is False
