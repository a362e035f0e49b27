"""The computer on a club table."""

import random

import pytest

from bench.computer import PLAYERS
from game.pool.computer import plan
from game.pool.rules import match as rules
from game.pool.rules.state import Terms
from tests.arrange import arrange
from tests.pool.club.test_play import TAP
from tests.pool.players import Game


def challenge(player, **asked):
    return Game([player], f"/api/pool/{player.do('/api/pool/computer', level=2, **asked)['id']}/")


def shots_of_a_game(equipment, level, seed):
    rng = random.Random(seed)
    match = rules.begin(Terms(name="").on(equipment), PLAYERS, None, rng, 0)
    while not match.outcome:
        chosen = plan(match, level, rng)
        if chosen.spot:
            match = rules.place_cue(match, match.turn, chosen.spot)
        match = rules.conclude(
            rules.shoot(match, match.turn, match.next_shot, chosen.stroke, 0, chosen.pocket), 0
        )
    return match.unsealed


@pytest.mark.parametrize("equipment", ["7ft", "9ft"])
def test_the_best_level_pots_most_shots_and_does_so_with_side_spin_too(equipment):
    shots = [shot for seed in range(2) for shot in shots_of_a_game(equipment, 3, seed)]
    pots = [shot for shot in shots if shot.result.pocketed and not shot.foul]
    assert len(pots) > 0.6 * len(shots)
    assert any(abs(shot.stroke.spin_x) > 0.2 for shot in pots)


def test_the_easiest_level_finishes_a_game_without_spin():
    assert not any(shot.stroke.spin_x or shot.stroke.spin_y for shot in shots_of_a_game("7ft", 1, 1))


def test_each_equipment_has_its_own_game_to_go_back_to(ada):
    classic, club = challenge(ada), challenge(ada, equipment="9ft", discipline="pool")
    assert (classic.status["equipment"], club.status["equipment"]) == ("classic", "9ft")
    assert (challenge(ada).table, challenge(ada, equipment="9ft").table) == (classic.table, club.table)


def test_it_breaks_anew_after_a_weak_break(hall, ada, clock):
    game = challenge(ada, equipment="9ft")
    arrange(hall, game.status["id"], turn=0, shots=0, intent=None, rolling=False)
    game.play(**TAP)
    status = game.wait(clock, 1, polling=[0])
    assert (status["turn"], status["breaking"], status["shots"]) == (1, True, 1)


def test_it_does_not_wait_for_a_slow_roll_that_was_skipped(hall, ada, clock):
    game = challenge(ada, equipment="9ft")
    arrange(hall, game.status["id"], turn=0, intent=None, rolling=False)
    assert game.play(dx=-1, dy=0.1, speed=1.6)["shot"]["seconds"] > 5
    assert game.wait(clock, 2, polling=[0])["shot"]["by"] == 0
    ada.do(game.table + "skip")
    assert game.wait(clock, 1, polling=[0])["shot"]["by"] == 1
