"""A player's own feed."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from game.hall.news import HINT_SECONDS
from game.hall.people import notices as stored
from game.hall.upkeep import deletion, sweeper
from tests.matches.games import (
    CHESS,
    ME,
    POOL,
    begin_seen,
    every_kind,
    games,
    notices,
    staked_kinds,
    wait,
)
from tests.rooms.players import open_room
from tests.server import wait_for


@pytest.fixture(params=["files", "sqlite"])
def settings_given(request, new_database):
    return {"BANDE_DATABASE_URL": new_database(request.param)}


def lose_by_absence(hall, loser, winner, kind=CHESS):
    api = begin_seen(kind, hall, loser, winner)
    return wait(hall.clock, kind.patience + 2, api, winner)


@every_kind
def test_it_lists_a_game_with_the_time_at_which_staying_away_loses_it(kind, hall, clock, ada, bo):
    api = begin_seen(kind, hall, ada, bo)
    deadline = clock.now + kind.patience
    wait(clock, 10, api, bo)
    (game,) = games(ada)
    assert (game["game"], game["api"], game["opponents"]) == (kind.name, api, ["bo"])
    assert (game["deadline"], game["calls"], game["watching"]) == (pytest.approx(deadline), True, False)
    wait(clock, kind.patience - 12, api, bo)
    assert len(games(ada)) == 1
    wait(clock, 2, api, bo)
    assert (games(ada), ada.get(game["page"]).status) == ([], 200)


@staked_kinds
def test_it_tells_the_absent_how_a_game_ended_until_they_dismiss_that(kind, hall, ada, bo):
    lose_by_absence(hall, ada, bo, kind)
    (notice,) = notices(ada)
    title = hall.title_of(kind.name)
    assert notice["text"] == f"{title}: you lost to bo while you were away. It cost you 50 coins."
    assert (notice["kind"], ada.get(notice["page"]).status, notices(bo)) == ("lost", 200, [])
    assert "gegen bo verloren" in ada.get(ME, **{"Accept-Language": "de"}).json["notices"][0]["text"]
    for _ in range(2):
        assert ada.do("/api/me/dismiss", number=notice["number"])["notices"] == []


def test_the_newest_come_first_and_old_ones_go(hall, clock, ada, bo):
    for kind in (CHESS, POOL):
        lose_by_absence(hall, ada, bo, kind)
    assert [notice["text"].split(":")[0] for notice in notices(ada)] == ["8-ball", "Chess"]
    clock.now += stored.LIFETIME_SECONDS + 1
    sweeper.tidy(hall)
    assert notices(ada) == []


def test_a_deleted_account_leaves_no_notices_and_is_named_in_none(hall, ada, bo):
    lose_by_absence(hall, ada, bo)
    hall.store.transact(lambda tx: deletion.delete(hall, tx, bo.uid))
    assert " Deleted account " in notices(ada)[0]["text"]
    assert b'"bo"' not in hall.store.read(stored.document(ada.uid).key)
    hall.store.transact(lambda tx: deletion.delete(hall, tx, ada.uid))
    assert hall.store.keys(stored.FOLDER) == []


def test_someone_without_a_session_has_nothing(visitor):
    status = visitor().get(ME).json
    assert (status["player"], status["games"], status["challenges"], status["notices"]) == (None, [], [], [])


def test_its_version_stays_while_one_plays_on_and_moves_with_a_logout(hall, clock, ada, bo):
    api = begin_seen(POOL, hall, ada, bo)
    poll = f"{ME}?since={ada.get(ME).json['version']}"
    wait(clock, 10, api, ada, bo)
    assert ada.get(poll).json["unchanged"]
    ada.do("/api/logout")
    assert ada.get(poll).json["player"] is None


def test_a_games_poll_hints_at_news_from_elsewhere_and_not_at_its_own(hall, clock, ada, bo):
    api, other = begin_seen(CHESS, hall, ada, bo), open_room(ada)

    def hint():
        clock.now += HINT_SECONDS
        return ada.get(api + "get_status?hints=1").headers["Bande-News"]

    before = hint()
    ada.do(api + "move", move="e2e4", ply=0)
    assert hint() == before
    bo.do(other + "join")
    assert hint() != before


def test_a_held_poll_ends_with_the_commit_that_concerns_its_player(server):
    ada, bo = server.visitor().register("ada"), server.visitor().register("bo")
    room = open_room(ada)
    with ThreadPoolExecutor(1) as pool:
        held = pool.submit(ada.get, f"{ME}?since={ada.get(ME).json['version']}&wait=3")
        wait_for(held.running, "the poll")
        bo.do(room + "join")
        assert [game["opponents"] for game in held.result().json["games"]] == [["bo"]]
