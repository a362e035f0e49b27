"""A career through the API: counting, unlocking, choosing, and all that can befall its file."""

import pytest

from game.hall.people import accounts
from game.hall.player import Player
from game.hall.upkeep.orphans import GUEST_SECONDS
from game.pool import opponent
from game.pool.career import service, stored
from game.pool.career.careers import Careers
from game.pool.training import days, players
from game.pool.training.rules.drills import DRILLS
from game.pool.training.rules.progress import Progress
from tests.pool.career.scripted import Script, run_out
from tests.pool.players import STRAIGHT_UP, start_game
from tests.pool.training.tries import pass_drill, solve
from tests.visitor import PASSWORD, TABLE

OWN, LOOK, COUNT = "/api/pool/career", "/api/pool/career/look", "/api/pool/career/count"
COMPUTER = opponent.player(1)


def earned(person):
    return {one["id"] for one in person.get(OWN).json["achievements"] if one["earned"]}


def told(person, **headers):
    return [one["text"] for one in person.request("GET", "/api/me/get_status", None, headers).json["notices"]]


def player(hall, person):
    return accounts.load(hall.store, person.uid).player


def playing_guest(guest):
    someone = guest()
    someone.get("/pool/1")
    return someone, Player(someone.get("/api/me/get_status").json["player"], "Guest 1", kind="guest")


def test_a_game_is_counted_once_as_it_ends_and_its_achievements_are_told(endgame, ada, bo):
    endgame.shoot(**STRAIGHT_UP)
    report = endgame.true_report()
    assert ada.get(OWN).json["games"] == 0
    for person in (ada, bo, ada):
        person.post(TABLE + "shot_result", **report)
    career = bo.get("/api/players/ada/career").json
    assert (career["games"], career["unread"], career["figures"]["pot_rate"]["value"]) == (1, 0, 100)
    assert earned(ada) == {"first_pot", "clean_rack"}
    assert "You have earned “Off the mark”, and with it a new cloth." in told(ada)
    assert "Du hast „Der Anfang“ erreicht und bekommst ein neues Tuch." in told(
        ada, **{"Accept-Language": "de"}
    )
    assert (len(told(ada)), earned(bo), told(bo)) == (2, set(), [])


def test_curves_follow_the_last_games_and_the_file_stops_growing(hall, ada, clock, data):
    me = player(hall, ada)
    good, bad = run_out(me, COMPUTER), Script(players=(me, COMPUTER)).play((1,), ())
    for script in [good] * 100 + [bad] * 5:
        script.keep(hall)
        clock.now += 60
    figures = ada.get(OWN).json["figures"]
    assert [figures["pot_rate"][name] for name in ("value", "count", "out_of")] == [99, 600, 605]
    assert figures["pot_rate"]["curve"][-6:] == [100, 98, 96, 93, 90, 86]
    assert (figures["longest_run"]["value"], figures["longest_run"]["curve"]) == (9, [9] * 95 + [1] * 5)
    assert (data / stored.document(ada.uid).key).stat().st_size < 4000
    assert len(told(ada)) == len(earned(ada)) == 6
    assert "100 games since" in ada.get("/players/ada").text


def test_only_what_is_unlocked_can_be_chosen_and_it_changes_only_the_look(hall, ada, bo):
    locked = ada.post(LOOK, cue="gold")
    assert (locked.status, locked.json["message"]) == (
        403,
        "That is still locked. Win a rack from your break without a miss.",
    )
    run_out(player(hall, ada), COMPUTER).keep(hall)
    assert ada.post(LOOK, cue="gold", cloth="claret").json["error"] == "look_locked"
    assert ada.post(LOOK, cue="tweed").json["error"] == "no_such_look"
    assert ada.get(OWN).json["cue"] == "house"
    ada.do(LOOK, cue="gold")
    ada.do(LOOK, cloth="tweed")
    start_game(ada, bo)
    assert (bo.status()["cues"], ada.status()["cloth"]) == (["gold", "house"], "#1f7a4d")
    for page in ("/pool/1", "/pool/practice"):
        assert 'data-cue="gold" data-cloth="tweed"' in ada.get(page).text
        assert 'data-cue="house" data-cloth="house"' in bo.get(page).text


@pytest.mark.parametrize("plays_first", [False, True])
def test_earlier_games_are_counted_in_portions_and_never_twice(hall, ada, data, monkeypatch, plays_first):
    monkeypatch.setattr(service, "PORTION", 2)
    script = run_out(player(hall, ada), COMPUTER)
    lost, *_ = [script.keep(hall, counted=False) for _ in range(5)]
    (data / f"pool/games/{lost[:2]}/{lost}-1.json").write_text("{")
    if plays_first:
        script.keep(hall)
    assert ada.do(COUNT)["unread"] == 3
    if not plays_first:
        script.keep(hall)
    replies = [ada.do(COUNT) for _ in range(3)]
    assert [(one["unread"], one["games"]) for one in replies] == [(1, 5), (0, 5), (0, 5)]


def test_drills_earn_a_guest_their_achievements_at_the_try_that_completes_them(guest):
    someone, (first, second, third, *others) = guest(), DRILLS
    for drill in (first, second, *others[:11]):
        pass_drill(someone, drill)
    progress = {one["id"]: one["progress"] for one in someone.get(OWN).json["achievements"]}
    assert (progress["tutorial"], progress["stars"], told(someone)) == (2, 39, [])
    pass_drill(someone, third)
    assert (earned(someone), len(told(someone))) == ({"tutorial", "stars"}, 2)
    assert someone.do(LOOK, cue="comet")["cue"] == "comet"


def test_a_streak_that_a_login_completes_is_awarded(hall, guest, ada, clock):
    someone, today = guest(), days.today(hall)
    week = Progress(solved=tuple(range(today - 6, today)), at=clock.now)
    hall.store.transact(lambda tx: tx.put(players.document(ada.uid), week))
    solve(hall, someone)
    someone.do("/api/login", login="ada", password=PASSWORD)
    assert told(ada) == ["You have earned “Regular”, and with it a new cloth."]


def test_a_guest_keeps_everything_on_logging_in(hall, guest, ada):
    someone, playing = playing_guest(guest)
    run_out(playing, COMPUTER).keep(hall)
    someone.do(LOOK, cue="gold", cloth="tweed")
    Script(players=(player(hall, ada), COMPUTER)).shot(1).keep(hall)
    ada.do(LOOK, cloth="tournament")
    someone.do("/api/login", login="ada", password=PASSWORD)
    career = ada.get(OWN).json
    assert (career["games"], career["cue"], career["cloth"]) == (2, "gold", "tournament")
    assert (career["figures"]["breaks"]["out_of"], "run_out" in earned(ada)) == (2, True)
    assert hall.store.keys(stored.FOLDER) == [stored.document(ada.uid).key]


def test_a_vanished_guests_career_goes_and_an_accounts_only_with_the_account(hall, guest, ada, clock):
    Script(players=(playing_guest(guest)[1], player(hall, ada))).play((), ()).keep(hall)
    kept = []
    for seconds in (GUEST_SECONDS - 1, 2):
        clock.now += seconds
        hall.game(Careers).tidy()
        kept.append(len(hall.store.keys(stored.FOLDER)))
    assert kept == [2, 1]
    ada.log_in("ada")
    ada.submit("/account/delete", password=PASSWORD)
    assert hall.store.keys(stored.FOLDER) == []


def test_a_damaged_career_stops_no_game_and_is_counted_anew_once_deleted(endgame, ada, bo, data):
    file = data / stored.document(ada.uid).key
    file.parent.mkdir()
    file.write_text("{")
    assert endgame.play(**STRAIGHT_UP)["outcome"]["winner"] == 0
    assert (endgame.balances(), file.read_text()) == ([1050, 950], "{")
    profile = bo.get("/players/ada")
    assert (profile.status, "pool/careers/1.json is damaged" in profile.text) == (200, True)
    assert ada.get("/pool/1").status == 200
    file.unlink()
    assert ada.do(COUNT)["games"] == 1
