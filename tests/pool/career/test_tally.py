"""What is read from a game's shots."""

import random

import pytest
from msgspec.structs import replace

from game.hall.player import Player
from game.pool import opponent
from game.pool.career import tally
from game.pool.career.tally import Tally
from game.pool.rules import match
from game.pool.rules.shot import CUSHION
from game.pool.rules.state import Score
from tests.pool.career.scripted import Script, run_out

MISS, SCRATCH = (), (0,)


def test_a_run_from_the_break_earns_all_that_a_rack_can():
    played = run_out()
    assert played.of(0).tally == Tally(shots=7, tries=6, pots=6, breaks=1, good_breaks=1, run=9)
    assert played.of(0).feats == dict(games=1, wins=1, balls=9, big_breaks=1, clean_racks=1, run_outs=1)  # noqa: C408
    assert played.of(1) is None


def test_a_golden_break_is_a_run_out_unless_it_is_a_foul():
    assert Script().shot(9).of(0).feats["run_outs"] == 1
    assert Script().shot(9, 0).of(0).tally == Tally(shots=1, fouls=1, breaks=1)


def test_push_outs_and_fouls_pot_nothing_and_a_foul_spoils_a_clean_rack():
    played = Script().shot(1).shot(2, push_out=True).play((3,), (4,), (5, 0), MISS, (9,))
    assert played.of(0).tally == Tally(shots=3, tries=1, breaks=1, good_breaks=1, run=1)
    assert played.of(1).tally == Tally(shots=4, fouls=1, tries=4, pots=3, run=2)
    assert played.of(1).feats == {"games": 1, "wins": 1, "balls": 3}


def test_in_8_ball_only_own_balls_count_and_an_early_8_is_no_pot():
    played = Script("pool", "7ft").play((1, 9), (2,), (3, 4, 10), (11,), (12,), (13, 8))
    assert played.of(0).tally == Tally(shots=4, tries=3, pots=2, breaks=1, good_breaks=1, run=5)
    assert played.of(1).tally == Tally(shots=2, tries=2, pots=1, run=1)
    assert played.of(0).feats == {"games": 1, "wins": 1, "balls": 5}


def test_a_record_without_scores_still_shows_who_potted_the_last_ball():
    played = Script("pool", "7ft").play((1,), (2, 3, 4, 5, 6, 7), (8,))
    shots = [replace(shot, score=Score()) for shot in played.match.unsealed]
    assert tally.of_game(played.result(), played.match.terms, shots, 0).feats["run_outs"] == 1


def test_only_three_cushions_make_a_three_cushion_point_and_carom_has_no_pot_rate():
    played = Script("carom", "carom", cushions=1)
    played.shot(contacts=(2, CUSHION, 1)).shot(contacts=(2, CUSHION, CUSHION, CUSHION, 1))
    assert (played.of(0).tally, played.of(0).feats) == (Tally(), {"games": 1, "three_cushions": 1})


@pytest.mark.parametrize(("level", "top_wins"), [(2, 0), (3, 1)])
def test_the_computer_is_told_from_people(level, top_wins):
    feats = run_out(Player("1", "ada"), opponent.player(level)).of(0).feats
    assert (feats["computer_games"], feats["wins"], feats["top_wins"]) == (1, 0, top_wins)


@pytest.mark.parametrize("game", [("pool", "classic"), ("pool", "7ft"), ("nineball", "9ft")])
def test_in_any_race_breaks_and_pots_are_those_that_the_referee_saw(game):
    chance = random.Random(7)
    for _ in range(15):
        played, breaks, pots = Script(*game, race_to=3), [0, 0], [0, 0]
        while not played.match.outcome:
            if played.match.is_break is False and chance.random() < 0.03:
                played.match = match.rerack(replace(played.match, may_rerack=True), played.match.turn, 0)
            before, seat = played.match, played.match.turn
            left = [ball for ball, at in enumerate(before.balls) if at]
            after = played.shot(*chance.sample(left, chance.choice([0, 1, 1, 2]))).match
            has_won = after.score.games[seat] > before.score.games[seat]
            stays = after.turn == seat and after.score.games == before.score.games
            breaks[seat] += before.is_break
            pots[seat] += (has_won or stays) and not before.is_break
        counted = [played.of(seat).tally for seat in (0, 1)]
        assert ([one.breaks for one in counted], [one.pots for one in counted]) == (breaks, pots)
