from itertools import combinations, count

import pytest

from game.hall import stakes
from game.hall.money.audit import audit
from game.hall.scores import standings
from game.hall.scores.ratings import NEW_ACCOUNT_DAYS, PAIRING_LIMIT, PROVISIONAL_CEILING
from game.hall.scores.standings import Needs, Standing
from game.hall.upkeep import deletion
from tests.admin.panel import log_in, screen, words
from tests.hall.finished import establish, finish, register

DAY = 24 * 3600
POTS = count()


@pytest.fixture
def cheat(hall):
    return register(hall, "cheat")[0]


@pytest.fixture
def puppets(hall):
    return register(hall, "one", "two", "three", "four")


@pytest.fixture
def board(visitor):
    def listed():
        leaders = visitor().get("/api/leaderboard").json["leaders"]
        return {one["player"]["login"]: one["rating"] for one in leaders}

    return listed


def standing(hall, player):
    return standings.load(hall.store, player.uid, "pool")


def farm(hall, winner, losers):
    for loser in losers * PAIRING_LIMIT:
        finish(hall, winner, loser)


def delete(hall, *players):
    for player in players:
        hall.store.transact(lambda tx, uid=player.uid: deletion.delete(hall, tx, uid))


def win_coins(hall, winner, loser, stake):
    pot = f"pool-1-{next(POTS)}"
    hall.store.transact(lambda tx: stakes.collect(tx, pot, [winner.uid, loser.uid], stake, hall.clock()))
    finish(hall, winner, loser, pot_name=pot, pot=2 * stake)


def test_four_of_them_give_no_place_and_their_points_go_with_them(hall, board, cheat, puppets):
    farm(hall, cheat, puppets)
    assert (standing(hall, cheat).rating, board()) == (PROVISIONAL_CEILING, {})
    delete(hall, *puppets)
    done = standing(hall, cheat)
    assert (done.rating, done.best, done.needs) == (1200, 1200, Needs(opponents=3, days=2))


def test_those_that_are_tended_for_days_still_take_everything_with_them(hall, clock, board, cheat, puppets):
    for _ in range(4):
        for pair in combinations(puppets, 2):
            finish(hall, *pair)
        farm(hall, cheat, puppets)
        clock.now += DAY
    assert board()["cheat"] > PROVISIONAL_CEILING
    delete(hall, *puppets)
    assert (standing(hall, cheat).rating, board()) == (1200, {})


def test_a_provisional_opponent_moves_no_established_rating(hall, cheat, puppets):
    establish(hall, cheat)
    assert finish(hall, cheat, puppets[0]) == (0, -16)
    assert finish(hall, puppets[1], cheat) == (16, 0)


def test_a_club_of_four_is_on_the_board_on_its_third_evening(hall, clock, board, puppets):
    a, b, c, d = puppets
    for evening in (((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c))):
        assert board() == {}
        clock.now += 7 * DAY
        for pair in evening:
            finish(hall, *pair)
    assert list(board()) == ["one", "two", "three", "four"]
    before = board()
    clock.now += NEW_ACCOUNT_DAYS * DAY
    delete(hall, d)
    assert board() == {login: before[login] for login in ("one", "two", "three")}


def test_deleting_a_winner_gives_no_points_back(hall, cheat, puppets):
    finish(hall, puppets[0], cheat)
    delete(hall, puppets[0])
    assert standing(hall, cheat).rating == 1184


def test_a_rating_from_format_1_needs_no_proof(hall, board, cheat, puppets):
    hall.store.transact(lambda tx: standings.save(tx, cheat.uid, "pool", Standing(rated=1, rating=1400)))
    finish(hall, cheat, puppets[0])
    delete(hall, puppets[0])
    assert board() == {"cheat": 1400}


def test_an_opponents_damaged_standings_keep_nobody_from_leaving(hall, data, cheat, puppets):
    for winner in (cheat, puppets[1]):
        finish(hall, winner, puppets[0])
    (data / cheat.uid / "standings.json").write_text("{")
    delete(hall, puppets[0])
    assert standing(hall, puppets[1]).rating == 1200


def test_the_pages_say_what_is_still_needed(hall, visitor, cheat, puppets):
    for puppet in puppets[:2]:
        finish(hall, cheat, puppet)
    browser = visitor()
    browser.log_in("cheat")
    for path in ("/leaderboard", "/players/cheat"):
        assert "Different opponents 2 of 3 Days with a rated game 1 of 3" in words(browser.get(path))
    assert browser.get("/api/leaderboard").json["needs"] == {"opponents": 1, "days": 2}
    assert browser.get("/api/leaderboard?game=kniffel").json["needs"] is None


def test_the_admin_sees_where_the_coins_went_after_the_givers_are_gone(hall, clock, visitor, cheat, puppets):
    ada, bo = register(hall, "ada", "bo")
    for winner, loser in ((ada, bo), (bo, ada), (ada, bo), (ada, bo)):
        win_coins(hall, winner, loser, 300)
    for puppet in puppets:
        win_coins(hall, puppet, cheat, 10)
        win_coins(hall, cheat, puppet, 210)
    delete(hall, *puppets[:3])
    page = screen(log_in(visitor()), "/flows")
    assert ("cheat 800" in page, "Former account 2 Lost 1, won 1" in page) == (True, True)
    assert ("four Lost 1" in page, "ada" in page, audit(hall).problems) == (True, False, [])
    clock.now += 31 * DAY
    admin = log_in(visitor())
    assert "Nobody stands out" in screen(admin, "/flows")
    assert "cheat 800" in screen(admin, "/flows?all=1")


def test_the_flows_span_sealed_segments_and_outlive_damage(hall, data, visitor, cheat, puppets):
    for _ in range(110):
        win_coins(hall, cheat, puppets[0], 5)
    for key in ("counters/accounts.json", "3/ledger.json"):
        (data / key).write_text("{")
    page = screen(log_in(visitor()), "/flows")
    assert "3/ledger.json cannot be read. cheat 550 one Lost 110, won 0" in page
