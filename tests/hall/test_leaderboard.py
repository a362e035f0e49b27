import random

import pytest

from game.hall.scores import leaderboard, ranking
from game.hall.scores.leaderboard import Leaderboard
from game.hall.scores.ratings import NEW_ACCOUNT_DAYS
from game.hall.upkeep import deletion, moderation, sweeper
from game.web.pages.profile_views import LEADERS
from tests.hall.finished import establish, finish, register
from tests.visitor import PASSWORD


def regulars(hall, *logins):
    return establish(hall, *register(hall, *logins))


def listed(browser):
    leaders = browser.get("/api/leaderboard").json["leaders"]
    return [(leader["place"], leader["player"]["login"], leader["rating"]) for leader in leaders]


def test_the_parts_together_are_one_sorted_list(hall):
    chance, ratings = random.Random(1), {}

    def shuffle(tx):
        for _ in range(2000):
            uid = chance.randrange(1, 300)
            ratings[uid] = chance.choice([None, -5, 987, 10_000, *range(1190, 1210)])
            leaderboard.update(tx, "pool", str(uid), ratings[uid])

    hall.store.transact(shuffle)
    board = Leaderboard(hall.store, "pool")
    expected = sorted((-rating, uid) for uid, rating in ratings.items() if rating)
    assert [(-entry.merit, entry.uid) for entry in board.best_first()] == expected
    assert board.place(1200) == 1 + sum(-rating > 1200 for rating, _ in expected)


def test_banned_and_deleted_accounts_leave_and_a_lifted_ban_brings_one_back(hall, clock, visitor):
    ada, bo, cy, di, _ = regulars(hall, "ada", "bo", "cy", "di", "idle")
    finish(hall, ada, bo)
    finish(hall, cy, di)
    clock.now += NEW_ACCOUNT_DAYS * 24 * 3600
    assert listed(visitor()) == [(1, "ada", 1216), (1, "cy", 1216), (3, "bo", 1184), (3, "di", 1184)]
    hall.store.transact(lambda tx: [moderation.ban(hall, tx, ada.uid), deletion.delete(hall, tx, bo.uid)])
    assert listed(visitor()) == [(1, "cy", 1216), (2, "di", 1184)]
    assert visitor().get("/api/players/ada").json["records"][0]["place"] is None
    hall.store.transact(lambda tx: moderation.lift_ban(tx, ada.uid))
    assert listed(visitor()) == [(1, "ada", 1216), (1, "cy", 1216), (3, "di", 1184)]


def test_a_result_that_arrives_after_a_ban_takes_nobodys_place(hall, visitor):
    ada, bo = regulars(hall, "ada", "bo")
    hall.store.transact(lambda tx: moderation.ban(hall, tx, ada.uid))
    finish(hall, ada, bo)
    assert listed(visitor()) == [(1, "bo", 1184)]


def test_a_score_that_is_lost_gives_up_its_place(hall, visitor):
    ada, bo = regulars(hall, "ada", "bo")
    hall.store.transact(
        lambda tx: [
            ranking.set_score(tx, player.uid, "realm", score)
            for player, score in ((ada, 2), (bo, 1), (ada, 0))
        ]
    )
    [leader] = visitor().get("/api/leaderboard?game=realm").json["leaders"]
    assert (leader["place"], leader["player"]["login"]) == (1, "bo")


@pytest.mark.parametrize(
    "damage",
    [lambda _: "{", lambda _: "{}", lambda text: text.replace("1216:", "12x6:")],
    ids=["cut", "bare", "edited"],
)
def test_a_damaged_part_is_named_and_hides_only_its_own_players(hall, visitor, data, damage):
    ada, bo = regulars(hall, "ada", "bo")
    finish(hall, ada, bo)
    part = data / "leaderboard/pool/1.json"
    part.write_text(damage(part.read_text()))
    assert "leaderboard/pool/1.json is damaged" in visitor().get("/leaderboard").text
    assert listed(visitor()) == [(1, "bo", 1184)]
    part.unlink()
    finish(hall, ada, bo)
    assert listed(visitor()) == [(1, "ada", 1231), (2, "bo", 1169)]


def test_a_damaged_part_is_rebuilt_within_the_hour_with_the_games_that_it_missed(hall, visitor, data):
    ada, *others = regulars(hall, *(f"player{number}" for number in range(2 * leaderboard.PARTS + 1)))
    neighbour, banned = others[leaderboard.PARTS - 1], others[-1]
    (data / "leaderboard/pool").mkdir(parents=True)
    (data / "leaderboard/pool/1.json").write_text("{")
    finish(hall, neighbour, ada)
    finish(hall, banned, others[0])
    hall.store.transact(lambda tx: moderation.ban(hall, tx, banned.uid))
    sweeper.tidy(hall)
    assert listed(visitor()) == [(1, neighbour.login, 1216), (2, ada.login, 1184), (2, others[0].login, 1184)]


def test_a_deleted_part_is_back_within_a_day(hall, clock, visitor, data):
    finish(hall, *regulars(hall, "ada", "bo"))
    (data / "leaderboard/pool/1.json").unlink()
    for _ in range(ranking.CHECK_HOURS):
        clock.now += sweeper.TIDY_SECONDS
        sweeper.tidy(hall)
    assert listed(visitor()) == [(1, "ada", 1216), (2, "bo", 1184)]
    assert sorted(hall.store.keys("leaderboard")) == ["leaderboard/pool/1.json", "leaderboard/pool/2.json"]


def test_a_player_far_down_sees_their_place_and_a_longer_list_costs_no_more_reads(hall, visitor, monkeypatch):
    last, *others = regulars(hall, *(f"player{number}" for number in range(LEADERS + 1)))
    for other in others:
        finish(hall, other, last)
    browser, asked, stamp = visitor(), [], hall.store.stamp
    browser.log_in(last.login, PASSWORD)
    monkeypatch.setattr(hall.store, "stamp", lambda key: asked.append(key) or stamp(key))

    def look():
        asked.clear()
        assert "<tfoot>" in browser.get("/leaderboard").text
        return browser.get("/api/players/player0").json["records"][0]["place"], len(asked)

    place, reads = look()
    assert place == LEADERS + 1
    hall.store.transact(
        lambda tx: [leaderboard.update(tx, "pool", str(uid), 1150) for uid in range(100, 2100)]
    )
    assert look() == (place + 2000, reads)
