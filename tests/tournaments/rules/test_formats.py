"""Who meets whom."""

from collections import Counter
from itertools import combinations, permutations
from random import Random

import pytest
from msgspec.structs import replace

from game.tournaments.rules import formats, progress, standings
from tests.tournaments.rules.paper import NOW, announced, due, games, places, play_out, play_round, started


def test_seeds_go_by_rating_or_by_lot():
    def order(seeding, seed):
        cup = announced("knockout", 16, seeding=seeding)
        begun = progress.start(replace(cup, entrants=cup.entrants[::-1]), Random(seed), NOW)
        return [int(one.uid) for one in begun.entrants]

    assert order("rating", 1) == order("rating", 2) == list(range(16))
    assert order("lot", 1) != order("lot", 2)
    assert sorted(order("lot", 1)) == list(range(16))


def test_the_best_seeds_meet_as_late_as_can_be():
    cup = play_out(started("knockout", 8))
    assert [one.sides for one in cup.pairings] == [(0, 7), (3, 4), (1, 6), (2, 5), (0, 3), (1, 2), (0, 1)]
    assert [one.bracket for one in cup.pairings] == ["winners"] * 6 + ["final"]
    assert list(places(cup).values()) == [1, 2, 3, 3, 5, 5, 5, 5]


@pytest.mark.parametrize(("players", "byes"), [(2, 0), (3, 1), (5, 3), (24, 8), (129, 127)])
def test_the_byes_of_a_knockout_go_to_the_best_seeds(players, byes):
    cup = play_out(started("knockout", players))
    assert sorted(one.sent_on("winner") for one in cup.pairings if one.ending == "bye") == list(range(byes))
    assert len(games(cup)) == players - 1


@pytest.mark.parametrize("players", [*range(2, 18), 33, 100])
def test_everyone_who_is_out_of_a_double_knockout_has_lost_twice(players):
    cup = play_out(started("double_knockout", players), Random(players).choice)
    winner, second, *others = standings.table(cup)
    assert (winner.place, second.place) == (1, 2)
    assert winner.losses <= 1
    assert {row.losses for row in (second, *others)} == {2}
    assert formats.planned_rounds(cup) == cup.pairings[-1].round


def test_a_double_knockout_places_the_beaten_by_how_far_they_came_and_puts_off_second_meetings():
    cup = play_out(started("double_knockout", 8))
    assert list(places(cup).items()) == list(enumerate([1, 2, 3, 4, 5, 5, 7, 7]))
    early = [frozenset(one.sides) for one in cup.pairings if one.round <= 3]
    assert len(early) == len(set(early))


@pytest.mark.parametrize("players", range(2, 13))
def test_a_round_robin_meets_everyone_once_with_balanced_sides(players):
    met = [one.sides for one in games(play_out(started("round_robin", players)))]
    assert sorted(tuple(sorted(two)) for two in met) == list(combinations(range(players), 2))
    firsts = Counter(first for first, _ in met)
    assert {firsts[one] for one in range(players)} <= {(players - 1) // 2, players // 2}


@pytest.mark.parametrize("players", [2, 5, 6])
def test_a_second_leg_swaps_the_sides(players):
    met = [one.sides for one in games(play_out(started("round_robin", players, legs=2)))]
    assert sorted(met) == list(permutations(range(players), 2))


def test_a_swiss_begins_with_the_upper_half_against_the_lower_and_a_bye_for_the_last():
    cup = started("swiss", 9)
    assert due(cup) == [(0, 4), (5, 1), (2, 6), (7, 3)]
    assert standings.points(cup) == [0] * 8 + [1]


def test_a_swiss_pairs_equal_scores_and_finds_one_winner():
    cup = started("swiss", 32)
    while cup.is_live:
        points = standings.points(cup)
        assert all(points[one] == points[other] for one, other in due(cup))
        cup = play_round(cup)
    assert Counter(standings.points(cup)) == {5: 1, 4: 5, 3: 10, 2: 10, 1: 5, 0: 1}


def test_whoever_moved_first_in_a_swiss_moves_second_next():
    cup = started("swiss", 16)
    assert {one for one, _ in due(cup)} == {one for _, one in due(play_round(cup))}


@pytest.mark.parametrize("players", [12, 25, 64])
def test_nobody_in_a_swiss_moves_first_much_more_often_than_second(players):
    met = games(play_out(started("swiss", players, rounds=7), Random(players).choice))
    lead = Counter(one.sides[0] for one in met)
    lead.subtract(one.sides[1] for one in met)
    assert max(map(abs, lead.values())) <= 3


def test_a_swiss_chooses_among_equally_good_rounds_in_one_way():
    """rustworkx before 0.18 chose by chance."""
    courses = {play_out(started("swiss", 18, rounds=2), Random(4).choice).pairings for _ in range(20)}
    assert len(courses) == 1


def test_a_swiss_has_no_more_rounds_than_there_are_opponents():
    assert len(games(play_out(started("swiss", 4, rounds=20)))) == 6
