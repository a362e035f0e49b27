import pytest
from msgspec.structs import replace

from game.pool.rules import match as rules
from game.pool.rules.club.simulation import Simulation
from game.pool.rules.club.tables import CAROM_BALL, TABLES
from game.pool.rules.shot import CUSHION
from tests.pool.disciplines.drawn import LEFT, RIGHT, UP, drawn, new_game, play, struck, with_score

TABLE = TABLES["carom"]
OPENING = (0.71, 0.8925), (0.71, 0.71), (2.13, 0.71)
SIGNS = {"w": 0, "y": 1, "r": 2, "|": CUSHION}
HOPPING = {"heading": -17, "speed": 5.3, "spin_x": -1, "spin_y": 0.6, "elevation": 70}
APART = """
    . . . . . . . . .
    . w . . . . . . .
    . . . . . . . r .
    . . . y . . . . .
    . . . . . . . . .
"""
IN_LINE = """
    . . . . . . . . .
    . . . . . . . . .
    . w . y . . r . .
    . . . . . . . . .
    . . . . . . . . .
"""


def position(picture=APART, **terms):
    return drawn(new_game("carom", **terms), picture)


def run(match, contacts):
    """A shot in which the cue ball meets these: `|` is a cushion."""
    rolling = struck(match, UP, 0.01)
    result = replace(rolling.shot.result, contacts=tuple(SIGNS[sign] for sign in contacts.split()))
    return rules.conclude(replace(rolling, shot=replace(rolling.shot, result=result)), 0)


def lie(match):
    return [pytest.approx(ball, abs=0.002) for ball in match.balls]


@pytest.mark.parametrize(
    ("contacts", "cushions", "is_point"),
    [
        ("r | | | y", 3, True),
        ("| | | y r", 3, True),
        ("| y | | | r", 3, True),
        ("r | | y |", 3, False),
        ("r | | | r |", 3, False),
        ("r | r | | y", 3, True),  # A kiss with the first ball changes nothing.
        ("r | | y | y", 3, False),  # A kiss with the second, before the third cushion, has spoilt it.
        ("r | y", 1, True),
        ("r y |", 1, False),
        ("y r", 0, True),
        ("", 0, False),
    ],
)
def test_a_point_needs_its_cushions_before_the_second_ball_and_keeps_the_turn(contacts, cushions, is_point):
    after = run(position(cushions=cushions), contacts)
    assert (after.score.points, after.turn) == (((1, 0), 0) if is_point else ((0, 0), 1))
    assert (after.foul, after.ball_in_hand) == (None, False)


def test_a_ball_that_is_sent_on_to_the_third_scores_nothing():
    after = play(position(IN_LINE, cushions=0), RIGHT, 2, spin_y=-0.5)
    assert after.balls[2] != position(IN_LINE).balls[2]
    assert after.score.points == (0, 0)


def test_one_cushion_hit_three_times_counts_three_times():
    """A massé that hops along the top rail, and then meets both balls."""
    match = replace(position(), balls=((0.3, 0.06), (2.55, 0.04), (2.7, 0.07)))
    shot = Simulation(match.balls, struck(match, **HOPPING).shot.stroke, "carom")
    while shot.first_hit is None:
        shot.advance()
    assert (shot.contacts.count(CUSHION), shot.result().rails) == (3, (0,))
    assert play(match, **HOPPING).score.points == (1, 0)


def test_a_cushion_that_the_ball_lies_against_does_not_count():
    match = replace(position(), balls=((0.3, CAROM_BALL / 2), *position().balls[1:]))
    assert struck(match, -45, 0.3).shot.result.contacts == ()


def test_the_second_player_strikes_the_yellow():
    match = play(position(), UP, 0.01)
    after = play(match, LEFT, 0.2)
    assert (after.balls[0], after.score.innings) == (match.balls[0], (2, 1))
    assert after.balls[1][0] < match.balls[1][0] - 0.1
    assert run(match, "w | | | r").score.points == (0, 1)


def test_the_opening_shot_is_from_the_spots_and_hits_the_red_first():
    match = new_game("carom")
    assert (lie(match), match.ball_in_hand) == (list(OPENING), False)
    assert run(match, "r | | | y").score.points == (1, 0)
    for contacts in ("y | | | r", "| r | | y"):
        after = run(match, contacts)
        assert (after.score.points, after.foul.reason, after.turn) == ((0, 0), "wrong_ball", 1)


def test_whoever_gets_the_opening_shot_by_a_time_foul_has_their_own_ball_in_place():
    after = rules.time_foul(new_game("carom"), 0, 0)
    assert (lie(after), after.turn, after.is_break) == ([OPENING[1], OPENING[0], OPENING[2]], 1, True)


@pytest.mark.parametrize(
    ("white", "expected"),
    [
        ((0.3, 0.3), [(0.3, 0.3), (0.71, 0.71), (2.13, 0.71)]),
        ((0.72, 0.7), [(0.72, 0.7), (1.42, 0.71), (2.13, 0.71)]),
    ],
    ids=["free", "taken"],
)
def test_a_frozen_cue_ball_is_spotted_with_the_ball_that_it_touches(white, expected):
    match = replace(position(), balls=(white, (2, 1), (2 + CAROM_BALL, 1)))
    assert lie(run(match, "")) == expected


def test_the_second_player_wins_at_once():
    outcome = run(replace(with_score(position(points=5), points=(3, 4)), turn=1), "r | | | w").outcome
    assert (outcome.winner, outcome.reason) == (1, "points")


def test_when_the_opener_gets_there_the_other_has_an_equalising_turn_from_the_spots():
    last = run(with_score(position(points=5), points=(4, 3)), "r | | | y")
    assert (last.outcome, last.turn, lie(last)) == (None, 1, [OPENING[1], OPENING[0], OPENING[2]])
    for lost in (run(last, "w | | | r"), rules.time_foul(last, 1, 0), run(run(last, "r | | | w"), "r")):
        assert (lost.outcome.winner, lost.outcome.reason) == (0, "points")
    level = run(run(last, "r | | | w"), "w | | | r")
    assert (level.outcome.winner, level.outcome.reason, level.score.innings) == (None, "equalised", (1, 1))
