import pytest

from app import create_app
from game.hall.money.audit import audit
from game.hall.upkeep import sweeper
from game.web.config import Config
from tests.arrange import arrange, set_terms
from tests.pool.players import STRAIGHT_UP, TOUCH_NOTHING, start_game
from tests.visitor import TABLE, Visitor, through_app


def test_running_out_of_time_gives_the_opponent_ball_in_hand(endgame, clock):
    assert endgame.wait(clock, 29.9)["turn"] == 0
    status = endgame.wait(clock, 0.2)
    assert (status["turn"], status["ball_in_hand"], status["foul"]) == (
        1,
        True,
        {"seat": 0, "reason": "time"},
    )
    assert status["deadline"] == clock.now + 30


def test_a_shot_after_the_deadline_is_too_late(endgame, ada, clock):
    endgame.wait(clock, 29)
    clock.now += 1.5
    assert ada.post(TABLE + "shoot", shot_id=1, **STRAIGHT_UP).refusal == (409, "not_your_turn")


def test_so_is_one_whose_deadline_passes_while_it_waits_for_the_store(endgame, ada, hall, clock, monkeypatch):
    endgame.wait(clock, 29)
    transact = hall.store.transact

    def late(change):
        monkeypatch.setattr(hall.store, "transact", transact)
        clock.now += 1.5
        return transact(change)

    monkeypatch.setattr(hall.store, "transact", late)
    assert ada.post(TABLE + "shoot", shot_id=1, **STRAIGHT_UP).refusal == (409, "not_your_turn")


def test_three_time_fouls_in_a_row_forfeit(endgame, clock):
    endgame.wait(clock, 4 * 30)
    endgame.play(**TOUCH_NOTHING)
    status = endgame.wait(clock, 35)
    assert (status["outcome"]["winner"], status["outcome"]["reason"]) == (0, "time_fouls")
    assert endgame.balances() == [1050, 950]


def test_a_shot_breaks_the_row_of_time_fouls(endgame, clock):
    endgame.wait(clock, 4 * 30)
    for _ in range(2):
        endgame.play(**TOUCH_NOTHING)
    status = endgame.wait(clock, 35)
    assert (status["state"], status["foul"]) == ("playing", {"seat": 0, "reason": "time"})


@pytest.mark.parametrize("delay", [0.1, 100])
def test_no_report_early_or_late_takes_time_from_the_next_turn(endgame, bo, clock, delay):
    shot = endgame.shoot(dx=1, dy=0, power=0.5)["shot"]
    assert endgame.wait(clock, delay)["deadline"] is None
    status = bo.do(TABLE + "shot_result", **endgame.true_report())
    assert status["deadline"] == max(clock.now, shot["at"] + shot["seconds"]) + 30


def test_an_unreported_shot_counts_after_150_seconds_with_a_time_foul(hall, endgame, clock):
    arrange(
        hall,
        groups=("stripes", "solids"),
        pocketed=[],
        balls=[(500, 300), *[None] * 8, (500, 110), *[None] * 6],
    )
    endgame.shoot(**STRAIGHT_UP)
    assert endgame.wait(clock, 149)["phase"] == "rolling"
    status = endgame.wait(clock, 1)
    assert (status["pocketed"], status["turn"], status["foul"]["reason"]) == ([[9, 2]], 1, "time")


def test_the_time_foul_for_an_unreported_miss_is_the_shooters(endgame, clock):
    endgame.shoot(dx=1, dy=0, power=0.1)
    status = endgame.wait(clock, 150)
    assert (status["foul"], status["turn"]) == ({"seat": 0, "reason": "time"}, 1)
    assert status["ball_in_hand"]


def test_an_unreported_winning_shot_wins(endgame, clock):
    endgame.shoot(**STRAIGHT_UP)
    assert endgame.wait(clock, 150)["outcome"]["winner"] == 0


def test_a_seat_is_freed_after_thirty_quiet_seconds(ada, bo, clock):
    ada.do(TABLE + "sit")
    clock.now += 29.9
    assert bo.status()["seats"][0]
    clock.now += 0.2
    assert bo.status()["seats"] == [None, None]


def test_the_player_who_stayed_wins_by_walkover(game, clock):
    assert game.wait(clock, 29, polling=[1])["state"] == "playing"
    status = game.wait(clock, 1, polling=[1])
    assert (status["outcome"]["winner"], status["outcome"]["reason"], status["seats"][0]) == (
        1,
        "walkover",
        None,
    )
    assert game.balances() == [950, 1050]


def test_a_player_who_pots_the_eight_and_drops_out_still_wins(endgame, clock):
    endgame.shoot(**STRAIGHT_UP)
    assert endgame.wait(clock, 30, polling=[1])["outcome"]["winner"] == 0


def test_a_time_foul_does_not_count_for_an_absent_opponent(hall, ada, bo, clock):
    set_terms(hall, turn_time=10)
    game = start_game(ada, bo)
    turn = game.status["turn"]
    status = game.wait(clock, 12, polling=[turn])
    assert (status["turn"], status["foul"]) == (turn, None)
    assert status["deadline"] > clock.now


@pytest.mark.parametrize("first_back", [0, 1])
def test_after_a_minutes_outage_nobody_wins_by_being_first_back(endgame, data, clock, first_back):
    clock.jump(60)
    restarted = create_app(Config(data=data), clock=clock)
    sweeper.sweep(restarted.extensions["hall"])
    returning = Visitor(through_app(restarted))
    returning.cookies = endgame.players[first_back].cookies
    status = returning.status()
    assert (status["state"], status["turn"], status["foul"]) == ("playing", 0, None)
    assert status["deadline"] == clock.now + 30
    assert endgame.wait(clock, 29, polling=[first_back])["state"] == "playing"
    assert endgame.wait(clock, 1, polling=[first_back])["outcome"]["winner"] == first_back


@pytest.mark.parametrize("gap", [3.1, 4.9, 64, 3600])
def test_a_turn_stands_still_through_an_outage(endgame, bo, clock, gap):
    endgame.wait(clock, 20)
    clock.jump(gap)
    status = bo.status()
    assert (status["turn"], status["foul"], status["deadline"]) == (0, None, pytest.approx(clock.now + 10))


def test_a_spectator_does_not_make_a_deadline_count(endgame, visitor, clock):
    clock.now += 60
    status = visitor().register("cy").status()
    assert (status["state"], status["foul"]) == ("playing", None)


def test_a_shot_that_rolled_through_an_outage_brings_no_time_foul(endgame, clock):
    endgame.shoot(dx=0.2, dy=-1, power=0.05)
    clock.now += 140
    assert endgame.wait(clock, 20)["phase"] == "rolling"


@pytest.mark.parametrize("noticed_by", ["sweeper", "visit"])
def test_after_ten_minutes_with_neither_the_stakes_go_back(hall, game, ada, data, clock, noticed_by):
    notice = (lambda: sweeper.sweep(hall)) if noticed_by == "sweeper" else ada.session
    for seconds, balance in ((599, "950\n"), (1, "1000\n")):
        clock.now += seconds
        notice()
        assert (data / "2/stankonta.txt").read_text() == balance
    assert game.status["outcome"].items() >= {"winner": None, "reason": "abandoned", "prize": 100}.items()
    assert game.status["seats"] == [None, None]


def test_the_ten_minutes_count_from_the_last_to_go(hall, game, clock):
    game.wait(clock, 20, polling=[1])
    for seconds, pots in ((599, 100), (1, 0)):
        clock.now += seconds
        sweeper.sweep(hall)
        assert audit(hall).pots == pots
