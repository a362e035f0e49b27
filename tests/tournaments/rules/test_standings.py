"""Tie-breaks and prizes, against figures worked out on paper."""

import pytest
from msgspec.structs import replace

from game.tournaments.rules import progress, standings
from game.tournaments.rules.state import Pairing
from tests.tournaments.rules.paper import NOW, announced, play_out, prizes, started

WON, DRAWN = 0, None


def rows(format_, players, *results):
    played = tuple(Pairing(round=1, sides=(one, other)).ended(won, "played") for one, other, won in results)
    table = standings.table(replace(announced(format_, players), pairings=played))
    return [(row.place, row.entrant, row.points, *row.tiebreaks) for row in table]


def test_a_round_robin_looks_at_the_direct_meeting_before_sonneborn_berger():
    results = (1, 0, WON), (0, 2, WON), (0, 3, WON), (2, 1, WON), (1, 3, WON), (3, 2, WON)
    assert rows("round_robin", 4, *results) == [
        (1, 1, 2, 1, 3, 2),
        (2, 0, 2, 0, 2, 2),
        (3, 3, 1, 1, 1, 1),
        (4, 2, 1, 0, 2, 1),
    ]


def test_after_a_drawn_direct_meeting_wins_over_better_opponents_count():
    draws = (0, 1, DRAWN), (2, 3, DRAWN), (0, 3, DRAWN), (1, 2, DRAWN), (3, 4, DRAWN)
    wins = (0, 4, WON), (2, 0, WON), (1, 3, WON), (4, 1, WON), (2, 4, WON)
    assert rows("round_robin", 5, *draws, *wins) == [
        (1, 2, 3, 0, 5.25, 2),
        (2, 1, 2, 0.5, 4, 1),
        (3, 0, 2, 0.5, 3.25, 1),
        (4, 3, 1.5, 0.5, 3.25, 0),
        (5, 4, 1.5, 0.5, 2.75, 1),
    ]


def test_a_swiss_looks_at_the_opponents_points_and_a_bye_is_a_point_without_an_opponent():
    first = (0, 2, WON), (1, 3, WON), (4, None, WON)
    second = (0, 1, DRAWN), (2, 4, WON), (3, None, WON)
    assert rows("swiss", 5, *first, *second) == [
        (1, 0, 1.5, 2.5, 1.75, 1),
        (1, 1, 1.5, 2.5, 1.75, 1),
        (3, 2, 1, 2.5, 1, 1),
        (4, 3, 1, 1.5, 0, 0),
        (5, 4, 1, 1, 0, 0),
    ]


@pytest.mark.parametrize(
    ("format_", "players", "entry", "split", "paid"),
    [
        ("knockout", 4, 25, (70, 30), [70, 30, 0, 0]),
        ("round_robin", 3, 7, (50, 30, 20), [11, 6, 4]),
        ("knockout", 5, 7, (50, 30, 20), [18, 10, 4, 3, 0]),
        ("knockout", 2, 50, (50, 30, 20), [63, 37]),
        ("round_robin", 3, 1, (98, 1, 1), [3, 0, 0]),
    ],
    ids=["even", "a spare coin", "two thirds", "fewer players than places", "a tiny pot"],
)
def test_the_pot_is_paid_to_the_last_coin(format_, players, entry, split, paid):
    assert prizes(play_out(started(format_, players, entry=entry, split=split))) == paid


def test_players_who_are_level_in_everything_share_the_prizes_of_their_places():
    assert prizes(play_out(started("round_robin", 3, entry=11), lambda _: None)) == [11, 11, 11]


def test_whoever_is_removed_wins_nothing_and_their_fee_stays_in_the_pot():
    cup = progress.leave(started("round_robin", 3, entry=10, split=(50, 30, 20)), 0, "removed", NOW)
    assert prizes(play_out(cup)) == [0, 19, 11]
