"""Drills and the daily shot, through the API."""

import json

import pytest

from app import create_app
from game.hall.people import renaming
from game.hall.player import Player
from game.hall.upkeep import deletion, moderation
from game.hall.upkeep.orphans import GUEST_SECONDS
from game.pool.training import days, players
from game.pool.training.rules import solvers
from game.pool.training.rules.course import TABLE
from game.pool.training.rules.solvers import Solver, Solvers
from game.pool.training.training import Training
from game.web.config import from_environment
from tests.pool.training.tries import DAILY, FEEBLE, pass_drill, solution, solve
from tests.server import environment
from tests.visitor import Visitor, through_app

DAY = days.DAY_SECONDS


def standing(player, *names):
    seen = player.get(DAILY).json
    return tuple(seen[name] for name in names or ("tries", "solved", "streak"))


def listed(player):
    return [(one["login"], one["tries"]) for one in player.get(DAILY).json["solvers"]]


def stars(player):
    return {
        one["name"]: one["stars"] for one in player.get("/api/pool/drills").json["drills"] if one["stars"]
    }


def test_a_drill_keeps_its_best_result_and_a_run_is_judged_shot_by_shot(ada, visitor):
    first = pass_drill(ada, "aim")
    assert (first["verdict"]["stars"], first["stars"]) == (3, 3)
    missed = ada.do("/api/pool/drills/aim", strokes=[FEEBLE])
    assert (missed["verdict"]["text"], missed["stars"]) == ("The cue ball never reached the 1.", 3)

    run = visitor().get("/api/pool/drills").json["drills"][-1]
    begun = ada.do("/api/pool/drills/clearance", strokes=run["solution"][:2])["verdict"]
    ended = ada.do("/api/pool/drills/clearance", strokes=[*run["solution"][:3], FEEBLE])["verdict"]
    assert [(one["stars"], one["goes_on"]) for one in (begun, ended)] == [(1, True), (2, False)]
    assert stars(ada) == {"aim": 3, "clearance": 2}
    assert "5 of 60 stars" in ada.get("/").text


def test_bad_tries_are_refused_and_count_for_nothing(ada):
    for strokes in ([], [FEEBLE] * 2, [{"dx": 1, "dy": 0}], [{**FEEBLE, "spin_x": 2}]):
        assert ada.post("/api/pool/drills/aim", strokes=strokes).refusal == (400, "bad_request")
    assert ada.post("/api/pool/drills/juggling", strokes=[FEEBLE]).status == 404
    for stroke in ({}, {"dx": 0, "dy": 0, "power": 1}, {**FEEBLE, "speed": 13}, {**FEEBLE, "day": "soon"}):
        assert ada.post(DAILY, **stroke).refusal == (400, "bad_request")
    assert (stars(ada), standing(ada)) == ({}, (0, False, 0))


def test_the_shot_is_the_same_for_all_in_a_hall_and_another_in_the_next_hall(
    hall, ada, visitor, tmp_path, clock
):
    seen = ada.get(DAILY).json
    assert (seen["day"], seen["equipment"]) == ("2027-01-15", "7ft")
    assert visitor().get(DAILY).json == seen
    other = create_app(from_environment(environment(tmp_path / "other")), clock=clock)
    assert Visitor(through_app(other)).get(DAILY).json["balls"] != seen["balls"]
    hall.store.transact(lambda tx: tx.put(days.SECRET_KEY, b"another secret"))
    assert visitor().get(DAILY).json == seen


def test_tries_count_until_one_solves_it_and_once_if_sent_twice(hall, ada):
    headers = {"X-CSRFToken": ada.csrf, "Idempotency-Key": "once"}
    replies = [ada.request("POST", DAILY, json.dumps(FEEBLE), headers).json for _ in range(2)]
    assert replies[0] == replies[1]
    assert (replies[0]["tries"], replies[0]["solved"], replies[0]["verdict"]["flaw"]) == (
        1,
        False,
        "no_contact",
    )
    assert ada.do(DAILY, shot_id=7, **FEEBLE)["tries"] == 2
    solve(hall, ada)
    solve(hall, ada)
    ada.do(DAILY, **FEEBLE)
    assert (standing(ada), listed(ada), standing(ada, "solver_count")) == ((3, True, 1), [("ada", 3)], (1,))


def test_a_streak_lasts_until_a_day_goes_unsolved(hall, clock, ada):
    for streak in (1, 2):
        assert standing(ada) == (0, False, streak - 1)
        assert solve(hall, ada)["streak"] == streak
        clock.now += DAY
    clock.now += DAY
    assert (standing(ada), listed(ada)) == ((0, False, 0), [])
    assert solve(hall, ada)["streak"] == 1
    own = players.load(hall.store, ada.uid)
    assert (len(own.solved), own.best_streak) == (3, 2)


def test_a_try_across_midnight_is_not_judged(hall, clock, ada, bo):
    clock.now = (days.today(hall) + 1) * DAY - 5
    day = ada.get(DAILY).json["day"]
    clock.now += 10
    assert ada.post(DAILY, **FEEBLE).refusal == (409, "new_day")
    assert bo.post(DAILY, day=day, **FEEBLE).refusal == (409, "new_day")
    assert standing(ada) == standing(bo) == (0, False, 0)
    assert ada.do(DAILY, **FEEBLE)["tries"] == 1


def test_the_solution_is_shown_on_the_next_day_and_never_before(hall, clock, ada):
    secret, day = solution(hall), solve(hall, ada)["day"]
    paths = f"{DAILY}/{day}", f"/pool/daily/{day}"
    for path in (DAILY, "/pool/daily", "/pool/drills", "/"):
        assert (ada.get(path).status, str(secret["dx"]) in ada.get(path).text) == (200, False)
    assert [ada.get(path).status for path in paths] == [404, 404]
    assert ada.post(paths[0], **secret).refusal == (404, "no_solution")
    clock.now += DAY
    assert ada.get(paths[0]).json["solution"] == secret
    assert str(secret["dx"]) in ada.get(paths[1]).text
    assert paths[1] in ada.get("/pool/daily").text
    assert ada.do(paths[0], **secret)["verdict"]["stars"] == 3
    assert standing(ada) == (0, False, 1)


def test_yesterdays_solution_is_there_though_nobody_came_that_day(hall, ada):
    assert "/pool/daily/2027-01-14" in ada.get("/pool/daily").text
    shown = ada.get(f"{DAILY}/2027-01-14").json
    assert ada.do(f"{DAILY}/2027-01-14", **shown["solution"])["verdict"]["stars"] == 3
    assert ada.get(f"{DAILY}/2027-01-13").refusal == (404, "no_solution")


def test_the_coach_gives_no_hint_for_the_shot_until_the_next_day(hall, clock, ada):
    def hint(balls):
        return ada.post("/api/pool/hint", discipline="nineball", equipment="7ft", balls=balls)

    hall.store.transact(lambda tx: tx.put(days.SECRET_KEY, b"a known secret"))
    balls = ada.get(DAILY).json["balls"]
    mirrored = [at and (TABLE.right - at[0], at[1]) for at in balls]
    for same in (balls, mirrored, balls[:2], [balls[0], None, balls[1]]):
        assert hint(same).refusal == (409, "daily_position")
    assert hint([balls[1], balls[0], *balls[2:]]).status == 200
    clock.now += DAY
    assert hint(balls).status == 200


def test_the_list_follows_blocks_bans_renaming_and_deletion(hall, visitor, ada, bo):
    for player in (ada, bo):
        solve(hall, player)
    anyone = visitor()
    ada.do("/api/players/bo/block")
    assert (listed(ada), listed(bo)) == ([("ada", 1)], [("bo", 1)])
    hall.store.transact(lambda tx: renaming.rename(hall, tx, bo.uid, "bob"))
    assert listed(anyone) == [("ada", 1), ("bob", 1)]
    hall.store.transact(lambda tx: moderation.ban(hall, tx, ada.uid))
    assert listed(anyone) == [("bob", 1)]
    hall.store.transact(lambda tx: deletion.delete(hall, tx, bo.uid))
    assert [one.player.uid for one in days.solvers(hall.store, days.today(hall)).first] == [ada.uid]
    assert hall.store.keys(players.FOLDER) == [players.document(ada.uid).key]


def test_guests_cannot_crowd_accounts_off_the_list():
    full = Solvers()
    for number in range(solvers.LISTED + 5):
        full = full.added(Solver(Player(f"g{number}", "Guest", kind="guest"), 1))
    after = full.added(late := Solver(Player("7", ""), 2))
    assert (after.count, after.first) == (solvers.LISTED + 6, (*full.first[: solvers.LISTED - 1], late))


@pytest.mark.parametrize("back_end", ["files", "sqlite"])
def test_a_guest_keeps_everything_on_registering_or_logging_in(back_end, new_database, data, clock):
    app = create_app(
        from_environment(environment(data, BANDE_DATABASE_URL=new_database(back_end))), clock=clock
    )
    hall = app.extensions["hall"]
    first, second = Visitor(through_app(app)), Visitor(through_app(app))
    for guest, drill in ((first, "aim"), (second, "draw")):
        guest.session()
        pass_drill(guest, drill)
    solve(hall, second)
    clock.now += DAY
    for guest in (first, second):
        guest.get(DAILY)
        solve(hall, guest)
    assert [login.split()[0] for login, _ in listed(first)] == ["Guest", "Guest"]

    first.register("ada")
    assert (stars(first), standing(first), listed(first)[0]) == ({"aim": 3}, (1, True, 1), ("ada", 1))
    second.log_in("ada")
    assert (stars(first), standing(first)) == ({"aim": 3, "draw": 3}, (1, True, 2))
    assert (listed(first), standing(first, "solver_count")) == ([("ada", 1)], (1,))
    assert hall.store.keys(players.FOLDER) == [players.document(first.uid).key]
    assert first.get("/account/data/download").json["training"]["solved"] == ["2027-01-15", "2027-01-16"]


def test_old_days_and_vanished_guests_are_tidied_away(hall, clock, ada, guest):
    def left_after(seconds):
        clock.now += seconds
        hall.game(Training).tidy()
        return [key.split("/")[1] for key in sorted(hall.store.keys("training"))]

    for player in (ada, guest()):
        solve(hall, player)
    assert left_after(0) == ["players", "players", "shots", "solvers"]
    assert left_after(DAY) == ["players", "players", "shots"]
    assert left_after(DAY) == ["players", "players"]
    assert left_after(GUEST_SECONDS) == ["players"]
    assert len(players.load(hall.store, ada.uid).solved) == 1
