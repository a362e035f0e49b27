from concurrent.futures import ThreadPoolExecutor
from operator import itemgetter
from threading import Barrier

import pytest

from game.pool import tables
from game.pool.rules.state import Terms
from tests.arrange import set_terms
from tests.pool.players import STRAIGHT_UP, TOUCH_NOTHING, seat_both
from tests.visitor import TABLE

OTHER_TABLE = "/api/pool/2/"


@pytest.fixture
def other_table(hall):
    hall.store.transact(lambda tx: tables.create(tx, Terms(name="Second")))


@pytest.fixture
def finished(endgame):
    endgame.play(**STRAIGHT_UP)
    return endgame


def at_once(*requests):
    """The sorted statuses of requests that are let go together."""
    barrier = Barrier(len(requests))

    def send(request):
        barrier.wait()
        return request[0].post(request[1]).status

    with ThreadPoolExecutor(len(requests)) as pool:
        return sorted(pool.map(send, requests))


def test_a_table_fills_up(ada, bo, visitor):
    assert itemgetter("you", "state")(ada.do(TABLE + "sit")) == (0, "waiting")
    assert ada.post(TABLE + "sit").refusal == (409, "already_seated")
    assert ada.post(TABLE + "start_game").refusal == (409, "no_opponent")
    assert itemgetter("you", "state")(bo.do(TABLE + "sit")) == (1, "ready")
    assert visitor().register("cy").post(TABLE + "sit").refusal == (409, "table_full")
    assert ada.do(TABLE + "leave")["seats"][0] is None


def test_sitting_needs_the_minimum_balance(hall, ada):
    set_terms(hall, min_balance=1001)
    assert ada.post(TABLE + "sit").refusal == (409, "balance_too_low")
    set_terms(hall, min_balance=1000)
    assert ada.post(TABLE + "sit").status == 200


def test_an_account_has_one_seat_until_it_lapses(other_table, ada, clock):
    assert at_once((ada, TABLE + "sit"), (ada, OTHER_TABLE + "sit")) == [200, 409]
    free = TABLE if ada.status()["you"] is None else OTHER_TABLE
    assert ada.post(free + "sit").refusal == (409, "seated_elsewhere")
    clock.now += 30
    assert ada.do(free + "sit")["you"] == 0


def test_under_gunicorn_races_for_the_last_seat_and_for_start_have_one_winner(server):
    ada, *rivals = (server.visitor().register(login) for login in ("ada", "bo", "cy", "di"))
    for number in range(1, 4):
        ada.do(TABLE + "sit")
        assert at_once(*((rival, TABLE + "sit") for rival in rivals)) == [200, 409, 409]
        [opponent] = (rival for rival in rivals if rival.status()["you"] == 1)
        ada.status()
        assert (
            at_once(*[(ada, TABLE + "start_game"), (opponent, TABLE + "start_game")] * 2) == [200] + [409] * 3
        )
        assert (ada.status()["pot"], ada.balance()) == (100, 1000 - 50 * number)
        ada.do(TABLE + "leave")
        opponent.do(TABLE + "leave")
    assert server.audit()


def test_two_clicks_on_start_charge_once(game, ada):
    assert ada.post(TABLE + "start_game").refusal == (409, "already_playing")
    assert game.balances() == [950, 950]


def test_a_game_needs_both_players_heard_within_five_seconds(ada, bo, clock):
    game = seat_both(ada, bo)
    clock.now += 5.1
    assert ada.post(TABLE + "start_game").refusal == (409, "opponent_away")
    assert bo.do(TABLE + "start_game")["state"] == "playing"
    assert game.balances() == [950, 950]


def test_both_balances_are_checked_again_at_the_start(ada, bo, data):
    game = seat_both(ada, bo)
    (data / bo.uid / "stankonta.txt").write_text("49")
    reply = ada.post(TABLE + "start_game")
    assert (reply.refusal, "49" in reply.text) == ((409, "opponent_cannot_pay"), False)
    assert bo.post(TABLE + "start_game").refusal == (409, "balance_too_low")
    assert game.balances() == [1000, 49]


def test_whoever_starts_needs_the_minimum_balance_and_not_just_the_blind(hall, ada, bo, data):
    set_terms(hall, min_balance=500)
    game = seat_both(ada, bo)
    (data / ada.uid / "stankonta.txt").write_text("499")
    assert ada.post(TABLE + "start_game").refusal == (409, "balance_too_low")
    assert game.balances() == [499, 1000]


def test_a_rematch_needs_both(finished, ada, bo):
    for _ in range(2):
        status = ada.do(TABLE + "start_game")
        assert (status["state"], [seat["willing"] for seat in status["seats"]]) == ("finished", [True, False])
    status = bo.do(TABLE + "start_game")
    assert (status["game"], status["next_shot"], status["shot"], status["pocketed"]) == (2, 2, None, [])
    assert finished.balances() == [1000, 900]


def test_a_newcomer_cannot_stake_the_player_who_stayed(finished, ada, bo, visitor):
    bo.do(TABLE + "leave")
    cy = visitor().register("cy")
    assert cy.do(TABLE + "sit")["outcome"] is None
    assert cy.do(TABLE + "start_game")["state"] == "ready"
    assert ada.do(TABLE + "start_game")["state"] == "playing"


def test_keeping_a_willing_opponent_waiting_for_two_minutes_loses_the_seat(finished, ada, clock):
    assert finished.wait(clock, 200)["state"] == "finished"
    assert ada.do(TABLE + "start_game")["start_deadline"] == clock.now + 120
    assert finished.wait(clock, 119)["state"] == "finished"
    assert [bool(seat) for seat in finished.wait(clock, 1)["seats"]] == [True, False]


def test_consent_is_to_the_blind_that_was_shown(hall, ada, bo):
    game = seat_both(ada, bo)
    set_terms(hall, blind=500, min_balance=500)
    assert ada.post(TABLE + "start_game", blind=50).refusal == (409, "blind_changed")
    assert ada.do(TABLE + "start_game")["state"] == "ready"
    assert bo.do(TABLE + "start_game", blind=500)["pot"] == 1000
    assert game.balances() == [500, 500]


def test_changes_to_a_table_apply_from_its_next_game(hall, game, ada):
    set_terms(hall, blind=200, diameter=44, turn_time=5)
    status = game.play(**TOUCH_NOTHING)
    assert (status["blind"], status["diameter"], status["turn_time"]) == (50, 28, 30)
    assert ada.do(TABLE + "leave")["blind"] == 200
    assert game.balances() == [950, 1050]


def test_leaving_is_an_immediate_walkover(game, bo):
    status = bo.do(TABLE + "leave")
    assert (status["outcome"]["winner"], status["outcome"]["reason"], status["state"]) == (
        0,
        "left",
        "waiting",
    )
    assert game.balances() == [1050, 950]


def test_a_rolling_shot_is_judged_before_the_walkover(endgame, ada):
    endgame.shoot(**STRAIGHT_UP)
    assert ada.do(TABLE + "leave")["outcome"]["reason"] == "eight_potted"
    assert endgame.balances() == [1050, 950]


def test_pressing_start_for_an_absent_opponent_does_not_cost_the_seat(finished, ada, bo, clock):
    bo.do(TABLE + "start_game")
    for _ in range(17):
        finished.wait(clock, 8, polling=[0])
        ada.post(TABLE + "start_game")
        assert bo.status()["state"] == "finished"
    assert bo.do(TABLE + "start_game")["state"] == "playing"


def test_sitting_needs_the_blind_even_if_the_minimum_is_lower(hall, ada):
    set_terms(hall, blind=1001)
    assert ada.post(TABLE + "sit").refusal == (409, "balance_too_low")


def test_a_copied_table_file_cannot_touch_its_original(game, visitor, data):
    copy = data / "pool/tables/2.json"
    copy.write_bytes((data / "pool/tables/1.json").read_bytes())
    assert game.players[0].post(OTHER_TABLE + "leave").refusal == (503, "damaged")
    assert [table["state"] for table in visitor().get("/api/pool/tables").json["tables"]] == ["playing"]
    copy.unlink()


def test_a_late_report_from_a_player_who_has_left_is_harmless(game, ada):
    game.shoot(**TOUCH_NOTHING)
    report, version = game.true_report(), ada.do(TABLE + "leave")["version"]
    assert ada.do(TABLE + "shot_result", **report)["version"] == version
