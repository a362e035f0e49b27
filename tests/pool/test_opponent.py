"""Games against the computer, through the API and with no background process."""

import math

import pytest

from game.hall.money.audit import audit
from game.hall.upkeep import sweeper
from game.matches.rules.absence import SOLO_SECONDS
from tests.arrange import arrange, set_terms
from tests.pool.players import TOUCH_NOTHING, Game
from tests.visitor import TABLE

COMPUTER = "/api/pool/computer"


@pytest.fixture
def guest(visitor):
    guest = visitor()
    guest.session()
    return guest


def challenge(player, level=1):
    return Game([player], f"/api/pool/{player.do(COMPUTER, level=level)['id']}/")


def test_a_guest_is_playing_at_once_for_no_coins(guest):
    status = challenge(guest, 2).status
    assert (status["state"], status["kind"], status["you"]) == ("playing", "computer", 0)
    assert (status["pot"], status["balance"]) == (0, None)
    assert [seat["kind"] for seat in status["seats"]] == ["guest", "computer"]
    assert guest.session()["user"] is None


@pytest.mark.parametrize("rules", ["classic", "standard"])
def test_the_computer_plays_a_game_to_its_end_through_its_opponents_polls(hall, ada, clock, rules):
    set_terms(hall, rules=rules)
    game = challenge(ada, 2)
    for _ in range(3000):
        status = game.status
        if status["outcome"]:
            break
        if status["phase"] == "rolling":
            ada.do(game.table + "shot_result", **game.true_report())
        elif status["turn"] == 0:
            game.shoot(pocket=0, **TOUCH_NOTHING)
        else:
            clock.now += 2
    assert status["outcome"]["reason"].startswith("eight")
    assert (status["outcome"]["ratings"], ada.balance(), audit(hall).problems) == (None, 1000, [])
    assert ada.do(game.table + "start_game")["game"] == 2


def test_the_computer_shows_its_cue_and_then_strikes_that_way(hall, guest, clock):
    game = challenge(guest)
    arrange(hall, int(game.table.split("/")[3]), turn=1, intent=None)
    status = game.status
    cue, since = status["live"]["cue"], f"{game.table}get_status?since={status['version']}"
    assert guest.get(since).json["unchanged"]
    clock.now += 1
    shot = guest.get(since).json["shot"]
    assert (shot["by"], shot["dx"], shot["dy"], shot["power"]) == (1, cue["dx"], cue["dy"], cue["power"])
    assert math.hypot(cue["dx"], cue["dy"]) == pytest.approx(1)


def test_nobody_else_moves_the_computer_or_takes_a_seat(hall, guest, ada, clock):
    game = challenge(guest)
    arrange(hall, int(game.table.split("/")[3]), turn=1)
    clock.now += 2
    assert ada.status(game.table)["shot"] is None
    assert ada.post(game.table + "sit").refusal == (409, "table_full")
    assert guest.post(game.table + "shoot", shot_id=1, **TOUCH_NOTHING).refusal == (409, "not_your_turn")
    assert guest.post(game.table + "offer_draw").refusal == (409, "computer_plays_on")


def test_the_game_waits_for_an_absent_player_and_is_cleared_away_in_the_end(hall, guest, clock):
    game = challenge(guest)
    clock.now += SOLO_SECONDS - 10
    sweeper.sweep(hall)
    assert (game.status["state"], game.status["foul"]) == ("playing", None)
    for seconds in (SOLO_SECONDS, 600):
        clock.now += seconds
        sweeper.sweep(hall)
    assert hall.store.keys("pool/hosted") + hall.store.keys("pool/players") == []


def test_a_player_has_one_such_game_at_each_level_and_it_leaves_their_seat_free(hall, ada):
    first = challenge(ada)
    assert challenge(ada).table == first.table
    assert ada.do(TABLE + "sit")["you"] == 0
    second = challenge(ada, 3)
    assert first.status["state"] == "playing"
    assert [ada.do(game.table + "leave")["outcome"]["winner"] for game in (first, second)] == [1, 1]
    assert (hall.store.keys("pool/hosted"), ada.status()["you"]) == ([], 0)


@pytest.mark.parametrize("seconds", [2, 6])
def test_the_computer_finishes_its_shot_however_seldom_it_is_polled_and_with_no_report(
    hall, guest, clock, seconds
):
    game = challenge(guest)
    arrange(hall, int(game.table.split("/")[3]), turn=1, intent=None)
    for _ in range(20):
        clock.now += seconds
        status = game.status
        if status["shot"] and status["phase"] != "rolling":
            break
    assert (status["shot"]["by"], status["phase"] == "rolling") == (1, False)
    assert (status["foul"] or {}).get("reason") != "time"


def test_a_game_without_a_shot_leaves_only_a_notice_even_where_no_sweeper_runs(hall, guest, clock):
    before = set(hall.store.keys())
    for level in (1, 2):
        guest.do(COMPUTER, level=level)
    for _ in range(2):
        clock.now += SOLO_SECONDS
        guest.get("/")
    assert [key.split("/")[0] for key in set(hall.store.keys()) - before] == ["notices"]
