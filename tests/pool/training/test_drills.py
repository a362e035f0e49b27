"""The drills can be played by a hand, need what they teach, and say what went wrong."""

import re
from cmath import phase
from itertools import product
from math import degrees

import pytest
from msgspec.structs import replace

from game.pool.rules import layout
from game.pool.training.rules import margin
from game.pool.training.rules.course import TABLE, Course, stroke
from game.pool.training.rules.drills import DRILLS
from game.pool.training.rules.goal import Goal
from game.pool.training.rules.judge import Verdict, assess, judge


def heading(played):
    return degrees(phase(complex(played.dx, played.dy)))


@pytest.mark.parametrize("name", DRILLS)
def test_the_solution_earns_three_stars_and_leaves_a_margin(name):
    drill, balls = DRILLS[name], DRILLS[name].balls
    assert layout.fault(balls, TABLE) is None
    assert len(re.findall(r"\.( |$)", drill.lesson)) == 2
    assert judge(drill, drill.solution) == Verdict(3)
    for goal, played in zip(drill.goals, drill.solution, strict=True):
        near = [margin.strayed(played, *errors) for errors in product((-0.5, 0.5), repeat=3)]
        assert [assess(goal, Course(balls, one)) for one in near] == [Verdict(3)] * 8
        assert min(assess(goal, Course(balls, one)).stars for one in margin.corners(played)) >= 1
        balls = Course(balls, played).result.balls


@pytest.mark.parametrize(
    ("name", "heights"),
    [
        *((name, [0]) for name in ("spin", "stop", "follow", "draw", "stun")),
        *((name, [-1, -0.5, 0, 0.5, 1]) for name in ("side", "check")),
    ],
)
def test_three_stars_need_the_spin_that_is_taught(name, heights):
    drill = DRILLS[name]
    aims = [heading(drill.solution[0]) + step / 2 for step in range(-4, 5)]
    without = [stroke(aim, power, top) for aim in aims for power in range(26, 63, 3) for top in heights]
    assert [one for one in without if judge(drill, [one]).stars == 3] == []


@pytest.mark.parametrize("name", ["aim", "cut", "rail", "combination", "kick", "distance"])
def test_the_aim_that_the_page_starts_with_earns_nothing(name):
    drill = DRILLS[name]
    straight = degrees(phase(complex(*drill.balls[1]) - complex(*drill.balls[0])))
    assert {judge(drill, [stroke(straight, power)]).stars for power in range(20, 61, 5)} == {0}


@pytest.mark.parametrize(
    ("name", "played", "stars", "flaw"),
    [
        ("aim", stroke(90, 20), 0, "no_contact"),
        ("aim", stroke(-5.2, 40), 0, "too_thin"),
        ("aim", stroke(-12, 34), 0, "too_full"),
        ("power", stroke(-30.9, 22), 0, "too_soft"),
        ("power", stroke(-30.9, 27), 2, "short"),
        ("power", stroke(-30.9, 34), 1, "long"),
        ("spin", stroke(-90, 40, 1), 0, "scratch"),
        ("side", stroke(-66, 42), 0, "wide"),
        ("kick", stroke(20.8, 30), 0, "wrong_ball"),
        ("bank", stroke(-78, 54), 0, "missed"),
        ("combination", stroke(-24.5, 26), 0, "untouched"),
        ("snooker", stroke(-20, 20), 0, "no_rail"),
        ("snooker", stroke(-19, 36), 0, "in_sight"),
    ],
)
def test_a_miss_is_given_its_cause(name, played, stars, flaw):
    verdict = judge(DRILLS[name], [played])
    assert (verdict.stars, verdict.flaw) == (stars, flaw)


@pytest.mark.parametrize(
    ("goal", "flaw"),
    [
        (Goal(pots=((1, 4),)), "wrong_pocket"),
        (Goal(pots=((1, 1),), kick=True), "no_kick"),
        (Goal(pots=((1, 1),), bank=True), "no_bank"),
        (Goal(), "stray"),
    ],
)
def test_a_pot_along_the_rail_passes_for_nothing_else(goal, flaw):
    drill = replace(DRILLS["rail"], goals=(goal,))
    assert judge(drill, drill.solution) == Verdict(0, flaw, 1)
