"""Set times, deadlines and outages."""

import pytest

from game.hall.live.online import GONE_SECONDS
from game.hall.upkeep import sweeper
from game.matches.rules.days import DAY_SECONDS as DAY
from game.tournaments.rules.deadlines import CHECK_IN_SECONDS
from tests.tournaments.evening import fixture, told

WAIT = 300


def endings(cup):
    return [(one["winner"], one["ending"]) for one in cup.pairings("finished")]


def test_whoever_does_not_come_is_reminded_and_then_forfeits(evening, clock):
    cup = evening(entry=10, split=[100]).start()
    late, there = cup.players.values()
    there.do(cup.api + "ready")
    assert fixture(late)["deadline"] == clock.now + WAIT
    clock.now += WAIT - 1
    assert (told(late), told(there), endings(cup)) == (["pairing_due"], [], [])
    clock.now += 1
    assert endings(cup) == [("p2", "forfeit")]
    assert "forfeited" in told(late)
    assert "pairing_due" not in told(late)
    assert there.balance() - late.balance() == 20


def test_the_bracket_goes_on_if_neither_comes(evening, clock):
    cup = evening(4).start()
    _, played = cup.pairings("due")
    cup.play(played, played["players"][0])
    clock.now += WAIT
    assert endings(cup) == [(None, "nobody"), (played["players"][0], "played"), (played["players"][0], "bye")]
    assert cup.status()["state"] == "finished"


def test_fees_go_back_if_nobody_ever_comes(evening, clock, hall):
    cup = evening(5, entry=10).start()
    for _ in range(3):
        clock.now += WAIT
        sweeper.sweep(hall)
    assert (cup.status()["state"], cup.status()["log"][-1]["act"]) == ("cancelled", "nobody_came")
    assert {player.balance() for player in cup.players.values()} == {cup.organiser.balance()}


def test_an_evening_stops_waiting_for_someone_who_missed_two_rounds(evening, clock):
    cup = evening(4, format="round_robin").start()
    while due := cup.pairings("due"):
        for pairing in due:
            if "p4" in pairing["players"]:
                cup.players[min(pairing["players"])].do(cup.api + "ready")
            else:
                cup.play(pairing, min(pairing["players"]))
        clock.now += WAIT
    theirs = [one["ending"] for one in cup.pairings("finished") if "p4" in one["players"]]
    assert theirs == ["forfeit", "forfeit", "left"]


def test_a_short_outage_takes_no_time_from_anyone(evening, clock):
    cup = evening().start()
    cup.players["p1"].do(cup.api + "ready")
    clock.now += 100
    clock.jump(500)
    cup.status()
    assert fixture(cup.players["p2"])["deadline"] == pytest.approx(clock.now + WAIT - 100, abs=1)
    assert cup.play_out(max)["standings"][0]["login"] == "p2"


def test_after_a_long_outage_an_evening_rests_until_most_are_back(evening, clock):
    cup = evening(4).start()
    first, second = cup.pairings("due")
    cup.players[second["players"][1]].do(cup.api + "ready")
    clock.jump(7 * 3600)
    cup.play(first, first["players"][0])
    clock.now += 2 * WAIT
    assert (cup.status()["paused"], cup.pairings("due")[0]["deadline"]) == (True, None)
    assert cup.pairings("due")[0]["ready"] == [False, False]
    back = cup.players[second["players"][0]]
    assert back.do(cup.api + "ready")["paused"] is False
    assert fixture(back)["deadline"] == pytest.approx(clock.now + WAIT, abs=1)


def test_the_organiser_can_end_a_pause_and_one_that_nobody_ends_is_cancelled(evening, clock):
    cup = evening(entry=10).start()
    clock.jump(3600)
    assert cup.status()["paused"]
    assert cup.start().status()["paused"] is False
    clock.now += 1
    clock.jump(3600)
    cup.status()
    clock.now += 2 * DAY
    assert [act["act"] for act in cup.status()["log"]] == ["started", "paused", "resumed", "paused", "lapsed"]
    assert cup.players["p1"].balance() == cup.organiser.balance()


def test_one_that_nobody_starts_lapses(evening, clock):
    cup = evening(entry=10)
    clock.now += 2 * DAY
    assert cup.players["p1"].balance() == cup.organiser.balance()
    assert told(cup.players["p1"]) == ["tournament_cancelled"]


def test_it_starts_at_its_time_with_those_who_checked_in(evening, clock, ada):
    cup = evening(entry=10, starts_at=clock.now + 3600)
    punctual, absent = cup.players.values()
    assert punctual.post(cup.api + "check_in").refusal == (409, "check_in_not_open")
    clock.now += 3600 - CHECK_IN_SECONDS
    assert (fixture(punctual)["state"], told(punctual)) == ("check_in", ["check_in"])
    punctual.do(cup.api + "check_in")
    assert (fixture(punctual)["state"], told(punctual)) == ("entered", [])
    assert ada.do(cup.api + "join", entry=10)["entrants"][-1]["checked_in"]
    assert cup.organiser.post(cup.api + "start").refusal == (409, "not_all_checked_in")
    clock.now += CHECK_IN_SECONDS - WAIT
    assert cup.status()["state"] == "open"
    clock.now += WAIT
    assert sorted(cup.pairings("due")[0]["players"]) == ["ada", "p1"]
    assert (told(absent), absent.balance()) == (["not_checked_in"], cup.organiser.balance())
    assert cup.status()["pot"] == 20


def test_an_outage_across_the_start_leaves_time_to_check_in(evening, clock):
    cup = evening(starts_at=clock.now + 3600)
    clock.jump(3700)
    cup.status()
    clock.now += WAIT - 10
    for player in cup.players.values():
        player.do(cup.api + "check_in")
    assert (cup.status()["state"], cup.status()["paused"]) == ("running", False)


def test_an_evening_that_an_outage_has_made_hours_late_begins_with_a_pause(evening, clock):
    cup = evening(starts_at=clock.now + 600)
    clock.jump(8 * 3600)
    cup.status()
    clock.now += 2 * WAIT
    assert (cup.status()["paused"], endings(cup)) == (True, [])


def test_with_too_few_at_its_time_it_is_cancelled(evening, clock):
    cup = evening(1, entry=10, starts_at=clock.now + 600)
    clock.now += 600
    assert (cup.status()["log"][-1]["act"], cup.players["p1"].balance()) == (
        "too_few",
        cup.organiser.balance(),
    )


class TestASeason:
    @pytest.fixture
    def league(self, evening, clock):
        league = evening(format="round_robin", legs=2, round_days=7, starts_at=clock.now + DAY)
        clock.now += DAY
        league.status()
        return league

    def test_keeps_to_its_calendar_and_reminds_twice(self, league, clock):
        player, began = league.players["p1"], clock.now
        assert league.status()["round_ends"] == [began + 7 * DAY, began + 14 * DAY]
        assert [one["deadline"] for one in league.status()["pairings"]] == league.status()["round_ends"]
        [notice] = player.get("/api/me/get_status").json["notices"]
        assert notice["text"] == "Friday: your game against p2 is due."
        player.do("/api/me/dismiss", number=notice["number"])
        clock.now += 6 * DAY - 1
        assert told(player) == []
        clock.now += 1
        assert told(player) == ["pairing_due"]
        league.play(league.pairings("due")[0], "p1")
        assert league.pairings("due")[0]["deadline"] == began + 14 * DAY

    def test_begins_no_game_against_someone_who_has_left_the_hall(self, league, clock):
        one, other = league.players.values()
        one.do(league.api + "ready")
        assert "opponent_ready" in told(other)
        clock.now += GONE_SECONDS + 5
        assert "opponent_ready" not in told(other)
        assert other.do(league.api + "ready")["pairings"][0]["state"] == "due"
        clock.now += 7 * DAY
        assert endings(league) == [(None, "missed")]
        assert [row["points"] for row in league.status()["standings"]] == [0.5, 0.5]

    def test_gives_the_pairing_to_the_only_one_who_was_ever_ready(self, league, clock):
        league.players["p2"].do(league.api + "ready")
        clock.now += 7 * DAY
        assert endings(league) == [("p2", "forfeit")]

    def test_gives_a_day_of_grace_after_an_outage(self, league, clock):
        league.players["p2"].do(league.api + "ready")
        clock.jump(10 * DAY)
        league.status()
        clock.now += 4
        assert (endings(league), league.status()["paused"]) == ([], False)
        assert league.pairings("due")[0]["deadline"] == pytest.approx(clock.now + DAY, abs=5)
