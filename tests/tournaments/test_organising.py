"""Announcing and entering a tournament, the organiser's acts, and bans and deletions."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from game.hall.upkeep import deletion, moderation, sweeper
from game.matches.rules.days import DAY_SECONDS as DAY
from game.tournaments import organising
from tests.tournaments.evening import fixture, told
from tests.web.routes import as_admin

CREATE, PLAN = "/api/tournaments", {"name": "Friday", "game": "chess", "format": "swiss"}
WRONG = [
    ({"name": " \u200b"}, "tournament_name_invalid"),
    ({"name": "x" * 61}, "tournament_name_invalid"),
    ({"game": "realm"}, "unknown_game"),
    ({"game": "mace"}, "mace_unavailable"),
    ({"format": "ladder"}, "bad_request"),
    ({"entry": -1}, "bad_request"),
    ({"stake": 5}, "bad_request"),
    ({"days": 3}, "bad_request"),
    ({"most_players": 257}, "bad_request"),
    ({"game": "nineball", "equipment": "classic"}, "bad_request"),
    ({"split": [60, 30]}, "split_invalid"),
    ({"split": [30, 70]}, "split_invalid"),
    ({"starts_at": 5}, "start_time_invalid"),
    ({"starts_at": 1_800_000_000_000}, "start_time_invalid"),
    ({"race_to": 3, "final_race_to": 2}, "final_too_short"),
]


def acts(cup):
    return [(act["act"], act["by"], act["players"]) for act in cup.status()["log"]]


def test_a_wrong_plan_is_refused_with_its_cause(host, guest, hall):
    assert [host.post(CREATE, **{**PLAN, **wrong}).json["error"] for wrong, _ in WRONG] == [
        c for _, c in WRONG
    ]
    assert guest().post(CREATE, **PLAN).refusal == (401, "login_required")
    assert hall.store.keys("tournaments") == []


def test_a_second_tap_announces_nothing_and_one_account_has_a_limit(host):
    assert host.do(CREATE, **PLAN)["id"] == host.do(CREATE, **PLAN)["id"]
    for number in range(1, organising.MOST_OF_ONE):
        host.do(CREATE, **{**PLAN, "name": f"Cup {number}"})
    assert host.post(CREATE, **{**PLAN, "name": "One more"}).refusal == (409, "too_many_organised")


def test_a_private_one_is_found_only_by_its_link_and_code(evening, ada):
    cup = evening(public=False)
    listed, code = ada.do(CREATE, **PLAN)["id"], cup.status()["code"]
    assert [one["id"] for one in ada.get("/api/lobby/get_status").json["games"]["tournaments"]] == [listed]
    assert ada.get(f"/join/{code}").headers["Location"] == f"/tournaments/{cup.id}"
    cup.start()
    assert ada.get(f"/api/codes/{code}").refusal == (404, "no_such_code")


def test_the_fee_is_agreed_paid_once_and_refunded_before_the_start(evening, ada):
    cup, before = evening(entry=30), ada.balance()
    assert ada.post(cup.api + "join").refusal == (409, "entry_not_confirmed")
    with ThreadPoolExecutor() as pool:
        assert set(pool.map(lambda _: ada.do(cup.api + "join", entry=30)["pot"], range(3))) == {90}
    assert (ada.balance(), cup.status()["prizes"]) == (before - 30, [63, 27])
    assert [ada.do(cup.api + "withdraw")["pot"] for _ in range(2)] == [60, 60]
    assert ada.balance() == before
    cup.start()
    assert ada.post(cup.api + "join", entry=30).refusal == (409, "tournament_begun")
    cup.players["p1"].do(cup.api + "withdraw")
    assert cup.places() == [(1, "p2", 42), (2, "p1", 18)]


def test_who_cannot_enter(evening, ada, bo, host):
    cup = evening(1, most_players=2)
    host.do("/api/players/bo/block")
    assert bo.post(cup.api + "join").refusal == (403, "kept_out")
    assert host.post(cup.api + "start").refusal == (409, "too_few_players")
    host.do(cup.api + "join")
    assert ada.post(cup.api + "join").refusal == (409, "tournament_full")
    dear = host.do(CREATE, **PLAN, entry=10**6)["id"]
    assert ada.post(f"{CREATE}/{dear}/join", entry=10**6).json["error"] == "balance_too_low"


def test_the_best_rating_is_seeded_first(evening, host):
    cup = evening(3, game="morris").start()
    for _ in range(2):
        [pairing] = cup.pairings("due")
        api, loser = cup.begin(pairing), cup.players[min(pairing["players"])]
        for ply in range(6):
            mover = cup.players[pairing["players"][ply % 2]]
            mover.do(api + "move", move=mover.status(api)["legal"][0], ply=ply)
        loser.do(api + "resign")
    again = f"{CREATE}/{host.do(CREATE, **{**PLAN, 'game': 'morris', 'format': 'knockout'})['id']}/"
    for player in cup.players.values():
        player.do(again + "join")
    assert host.do(again + "start")["pairings"][0]["players"] == ["p3", None]


def test_only_the_organiser_and_the_admin_may_step_in(evening, visitor):
    cup = evening().start()
    asked = {"login": "p2", "minutes": 5, "pairing": 0, "winner": "p1"}
    for act in ("start", "cancel", "remove", "extend", "decide"):
        assert cup.players["p1"].post(cup.api + act, **asked).refusal == (403, "not_organiser")
    [_, act] = as_admin(visitor()).do(cup.api + "decide", **asked)["log"]
    assert (act["act"], act["by"], act["by_admin"], act["winner"]) == ("decided", None, True, "p1")


def test_an_organiser_who_plays_for_a_prize_settles_no_pairing(evening, host):
    cup = evening(1, entry=10)
    host.do(cup.api + "join", entry=10)
    assert set(cup.start().status()["you"]["may"]) == {"withdraw", "ready", "chat", "cancel", "extend"}
    assert host.post(cup.api + "decide", pairing=0, winner="host").refusal == (403, "organiser_plays")
    assert host.post(cup.api + "remove", login="p1").refusal == (403, "organiser_plays")
    assert as_admin(host).do(cup.api + "decide", pairing=0, winner="p1")["log"][-1]["by_admin"]


def test_only_a_pairing_that_is_not_played_can_be_decided(evening, host):
    cup = evening(4).start()
    first, second = cup.pairings("due")
    cup.begin(first)
    for number in (first["number"], 2, -1, 99):
        assert host.post(cup.api + "decide", pairing=number, winner="p1").refusal == (409, "pairing_not_due")
    for winner in (None, first["players"][0], "nobody"):
        assert host.post(cup.api + "decide", pairing=1, winner=winner).refusal == (400, "winner_needed")
    host.do(cup.api + "decide", pairing=1, winner=second["players"][1].upper())
    assert cup.pairings("waiting")[0]["players"] == [None, second["players"][1]]
    assert acts(cup)[-1] == ("decided", "host", second["players"])


def test_extending_moves_the_deadline_once_for_two_taps(evening, host, clock):
    cup = evening(4).start()
    for _ in range(2):
        host.do(cup.api + "extend", pairing=1, minutes=10)
    host.do(cup.api + "extend", minutes=1)
    assert [one["deadline"] - clock.now for one in cup.pairings("due")] == [360, 960]
    assert [act["minutes"] for act in cup.status()["log"][1:]] == [10, 1]


def test_a_removed_player_has_their_fee_back_only_before_the_start(evening, host):
    cup = evening(3, entry=10)
    early, late, _ = cup.players.values()
    for _ in range(2):
        host.do(cup.api + "remove", login="p1")
    assert (told(early), early.balance()) == (["removed"], host.balance())
    assert early.post(cup.api + "join", entry=10).refusal == (403, "kept_out")
    cup.start().organiser.do(cup.api + "remove", login="p2")
    assert cup.places() == [(1, "p3", 20), (2, "p2", 0)]
    assert acts(cup) == [("removed", "host", ["p1"]), ("started", "host", []), ("removed", "host", ["p2"])]
    assert late.post(cup.api + "chat", text="hey").refusal == (403, "not_entered")


def test_cancelling_refunds_everyone_and_a_game_under_way_is_played_for_nothing(evening, host):
    cup = evening(4, entry=10).start()
    first, second = cup.pairings("due")
    cup.play(first, first["players"][0])
    api = cup.begin(second)
    assert [host.do(cup.api + "cancel")["pot"] for _ in range(2)] == [0, 0]
    cup.players[second["players"][0]].do(api + "resign")
    assert {player.balance() for player in cup.players.values()} == {host.balance()}
    assert (cup.pairings("playing"), acts(cup)[-1]) == ([], ("cancelled", "host", []))
    assert cup.players["p1"].post(cup.api + "ready").refusal == (409, "tournament_over")


@pytest.mark.parametrize("remove", [moderation.ban, deletion.delete])
def test_a_ban_or_deletion_in_the_final_gives_the_other_the_whole_pot(evening, hall, remove):
    cup = evening(entry=10).start()
    cup.begin(cup.pairings("due")[0])
    hall.store.transact(lambda tx: remove(hall, tx, cup.players["p1"].uid))
    assert [(place, prize) for place, _, prize in cup.places()] == [(1, 20), (2, 0)]
    assert fixture(cup.players["p2"]) is None


def test_a_deleted_account_leaves_no_name_and_gets_no_coins(evening, hall, host, data):
    cup = evening(3, entry=10).start()
    cup.players["p1"].do(cup.api + "chat", text="my secret")
    hall.store.transact(lambda tx: deletion.delete(hall, tx, cup.players["p1"].uid))
    assert "p1" not in [one["login"] for one in host.do(cup.api + "cancel")["entrants"]]
    assert (data / cup.players["p1"].uid / "stankonta.txt").read_text().strip() == "0"
    assert host.get(cup.api + "chat").json["messages"] == []


def test_without_its_organiser_one_that_cannot_start_is_cancelled(evening, hall, host):
    cup = evening(entry=10)
    hall.store.transact(lambda tx: moderation.ban(hall, tx, host.uid))
    assert told(cup.players["p1"]) == ["tournament_cancelled"]


def test_a_cancelled_one_leaves_nothing_behind(evening, hall, host, clock):
    cup = evening()
    host.do(cup.api + "chat", text="sorry")
    host.do(cup.api + "cancel")
    clock.now += 15 * DAY
    sweeper.tidy(hall)
    assert [key for folder in ("tournaments", "chat", "codes") for key in hall.store.keys(folder)] == []
