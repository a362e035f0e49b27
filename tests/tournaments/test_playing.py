"""Whole tournaments through the API, and the games in them."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from game.tournaments.rules.pairing import MOST_CALL_OFFS, MOST_REPLAYS
from tests.kniffel.parties import load_dice, play_out
from tests.matches.games import wait
from tests.pool.players import start_game
from tests.tournaments.evening import fixture, told


@pytest.mark.parametrize(
    ("format_", "places"),
    [
        ("knockout", [1, 2, 3, 3]),
        ("double_knockout", [1, 2, 3, 4]),
        ("round_robin", [1, 2, 3, 4]),
        ("swiss", [1, 2, 3, 4]),
    ],
)
def test_the_best_player_wins_the_pot_in_every_format(evening, format_, places):
    rounds = {"rounds": 3} if format_ == "swiss" else {}  # After two, the lot would decide the second place.
    cup = evening(4, format=format_, entry=25, split=[100], **rounds).start()
    assert cup.status()["pot"] == 100
    ended = cup.play_out()
    assert (ended["state"], ended["pot"], cup.places()[0]) == ("finished", 0, (1, "p1", 100))
    assert [place for place, _, _ in cup.places()] == places
    assert cup.players["p1"].balance() - cup.players["p4"].balance() == 100
    assert "placed" in told(cup.players["p1"])
    assert fixture(cup.players["p1"]) is None


@pytest.mark.parametrize("game", ["pool", "nineball", "carom", "checkers", "morris"])
def test_a_final_of_each_game_is_played_for_no_stake_and_can_be_watched(evening, guest, game):
    cup = evening(game=game).start()
    before, [final] = cup.players["p2"].balance(), cup.pairings("due")
    api = cup.begin(final)
    [playing] = cup.pairings("playing")
    assert guest().get(playing["watch"]).status == 200
    assert cup.players["p1"].get(fixture(cup.players["p1"])["table"]).status == 200
    cup.players["p2"].do(api + ("leave" if "/pool/" in api else "resign"))
    assert cup.places() == [(1, "p1", 0), (2, "p2", 0)]
    assert cup.players["p2"].balance() == before


def test_at_kniffel_whoever_stays_has_won_and_a_tie_is_replayed(evening, hall):
    cup = evening(game="kniffel", complete=False).start()
    load_dice(hall)
    [final] = cup.pairings("due")
    play_out(cup.begin(final), *(cup.players[login] for login in final["players"]))
    [replay] = cup.pairings("due")
    assert cup.organiser.get(replay["replays"][0]).status == 200
    cup.players["p1"].do(cup.begin(final) + "leave")
    assert cup.places() == [(1, "p2", 0), (2, "p1", 0)]


def test_a_game_begins_once_both_are_ready_however_often_they_tap(evening):
    cup = evening().start()
    one, other = cup.players.values()
    assert (fixture(one)["state"], fixture(one)["opponent"]) == ("due", "p2")
    assert one.do(cup.api + "ready")["version"] == one.do(cup.api + "ready")["version"]
    assert (fixture(one)["state"], fixture(other)["opponent_ready"]) == ("ready", True)
    one.do(cup.api + "unready")
    assert other.do(cup.api + "ready")["pairings"][0]["state"] == "due"
    with ThreadPoolExecutor() as pool:
        tables = {reply["you"]["table"] for reply in pool.map(lambda _: one.do(cup.api + "ready"), range(4))}
    assert tables == {fixture(other)["table"]}
    assert len(one.get("/api/lobby/mine").json["games"]) == 1


def test_a_drawn_knockout_is_replayed_with_sides_swapped_and_half_the_clock_until_the_seed_decides(evening):
    cup = evening(clock={"minutes": 8, "increment": 4}).start()
    [final], seen = cup.pairings("due"), []
    for _ in range(1 + MOST_REPLAYS):
        room = cup.organiser.status(cup.begin(final))
        seen.append((room["seats"][0]["login"], room["clock"]["minutes"], room["clock"]["increment"]))
        for player in cup.players.values():
            player.do(f"/api/rooms/{room['id']}/offer_draw")
    first, second = final["players"]
    assert seen == [(first, 8, 4), (second, 4, 2), (first, 2, 1), (second, 1, 0)]
    [ended] = cup.pairings("finished")
    assert (ended["winner"], ended["ending"]) == (cup.status()["entrants"][0]["login"], "seed")


def test_a_draw_in_a_league_is_half_a_point_each(evening):
    cup = evening(format="round_robin", entry=5, split=[100]).start()
    cup.play(cup.pairings("due")[0], None)
    assert [(row["place"], row["points"], row["prize"]) for row in cup.status()["standings"]] == [
        (1, 0.5, 5)
    ] * 2


def test_a_pool_race_is_played_at_one_table_and_the_finals_is_longer(evening):
    cup, races = evening(3, game="nineball", race_to=2, final_race_to=5).start(), []
    while due := cup.pairings("due"):
        api = cup.begin(due[0])
        races.append(cup.organiser.status(api)["race_to"])
        cup.players[max(due[0]["players"])].do(api + "leave")
    assert races == [2, 5]


def test_a_chess_race_is_one_game_after_another(evening):
    cup = evening(race_to=2).start()
    for winner in ("p1", "p2", "p2"):
        cup.play(cup.pairings("due")[0], winner)
    [final] = cup.pairings("finished")
    assert (final["winner"], sorted(final["score"])) == ("p2", [1, 2])


def test_the_unbeaten_player_gets_a_second_final(evening):
    cup = evening(format="double_knockout").start()
    for winner in ("p1", "p2", "p1"):
        cup.play(cup.pairings("due")[0], winner)
    assert [one["bracket"] for one in cup.pairings("finished")] == ["winners", "final", "final"]
    assert cup.places()[0] == (1, "p1", 0)


def test_a_player_in_another_game_is_not_ready(evening):
    cup = evening(3, game="pool").start()
    one, other = (cup.players[login] for login in cup.pairings("due")[0]["players"])
    one.do(cup.api + "ready")
    start_game(one, cup.organiser)
    assert one.post(cup.api + "ready").refusal == (409, "still_playing")
    other.do(cup.api + "ready")
    assert (fixture(one)["state"], fixture(other)["state"]) == ("due", "ready")


def test_whoever_never_opens_their_game_is_called_again_and_in_the_end_forfeits(evening, clock):
    cup = evening(game="pool").start()
    asleep, awake = cup.players.values()
    awake.do(cup.api + "ready")
    for _ in range(MOST_CALL_OFFS):
        assert (fixture(asleep)["state"], fixture(awake)["state"]) == ("due", "ready")
        wait(clock, 34, asleep.do(cup.api + "ready")["pairings"][0]["api"], awake)
    [final] = cup.pairings("finished")
    assert (final["winner"], final["ending"]) == ("p2", "forfeit")


def test_withdrawing_in_a_game_lets_it_end_before_the_opponent_is_called_again(evening):
    cup = evening(4).start()
    first, second = cup.pairings("due")
    cup.play(second, second["players"][0])
    api, (leaver, stayer) = cup.begin(first), first["players"]
    cup.players[leaver].do(cup.api + "withdraw")
    assert cup.pairings("due") == []
    cup.players[stayer].do(api + "resign")
    assert stayer in cup.pairings("due")[0]["players"]


def test_a_game_that_has_gone_without_a_word_is_called_again(evening, data):
    cup = evening(game="pool").start()
    api = cup.begin(cup.pairings("due")[0])
    (data / f"pool/hosted/{api.split('/')[3]}.json").unlink()
    assert cup.players["p1"].do(cup.api + "ready")["pairings"][0]["state"] == "due"
    assert cup.play_out()["state"] == "finished"


def test_players_and_the_organiser_talk_and_anyone_reads_along(evening, ada):
    cup = evening()
    cup.players["p1"].do(cup.api + "chat", text="<b>hello</b>")
    cup.organiser.do(cup.api + "chat", phrase="good_luck")
    assert ada.post(cup.api + "chat", text="me too").refusal == (403, "not_entered")
    said = ada.get(cup.api + "chat").json["messages"]
    assert [(one["login"], one["text"]) for one in said] == [("p1", "<b>hello</b>"), ("host", None)]
    assert ada.status(cup.api)["live"] == {"chat": said[-1]["number"]}
