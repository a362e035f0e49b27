"""Shots whose fault is plain, through the real rules, and what the coach says of each."""

import math
import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.pool.coach import analysis, words
from game.pool.coach.analysis import rating
from game.pool.coach.analysis.findings import Remark
from game.pool.rules import match as rules
from game.pool.rules.shot import Stroke
from game.pool.rules.state import Terms
from tests.arrange import layout
from tests.pool.computer.positions import position

OTHERS = {"b8": (900, 300), "b9": (850, 480)}
STRAIGHT = layout(cue=(500, 400), b1=(500, 200), **OTHERS)
CUT = layout(cue=(420, 340), b1=(500, 200), **OTHERS)
CUT_ANGLE = math.degrees(math.atan2(228 - 340, 500 - 420))


def rated(match, degrees, power, **spin):
    angle = math.radians(degrees)
    stroke = Stroke(dx=math.cos(angle), dy=math.sin(angle), power=power, **spin)
    after = rules.conclude(rules.shoot(match, 0, match.next_shot, stroke, 0, 2), 0)
    return rating.rate(match.terms, after.unsealed, 0, lambda: None)


@pytest.mark.parametrize(
    ("balls", "degrees", "power", "remark"),
    [
        (STRAIGHT, -90, 0.13, Remark("too_soft", 1)),
        (STRAIGHT, -90, 0.06, Remark("never_reached", 1)),
        (CUT, CUT_ANGLE + 1.8, 0.4, Remark("too_thin", 1)),
        (CUT, CUT_ANGLE - 2.2, 0.4, Remark("too_full", 1)),
        (
            layout(cue=(500, 400), b1=(100, 100), b9=(500, 300), b8=(900, 300)),
            -90,
            0.1,
            Remark("wrong_for", 9, 1),
        ),
        (layout(cue=(500, 200), b1=(100, 400), **OTHERS), -90, 0.3, Remark("scratch")),
        (
            layout(cue=(500, 300), b1=(100, 400), b8=(500, 130), b9=(850, 480)),
            -90,
            0.3,
            Remark("eight_early"),
        ),
    ],
    ids=lambda value: getattr(value, "code", ""),
)
def test_a_fault_is_named_and_a_better_shot_shown(balls, degrees, power, remark):
    found = rated(position(balls), degrees, power)
    assert (found.remark, found.made) == (remark, False)
    assert found.better.chance > found.chance


def test_topspin_that_follows_the_ball_in_is_named():
    close = layout(cue=(500, 200), b1=(500, 100), **OTHERS)
    assert rated(position(close), -90, 0.6, spin_y=1).remark == Remark("followed_in", 1)


def test_a_hit_after_which_nothing_reaches_a_cushion_is_a_foul_by_the_standard_rules():
    assert rated(position(STRAIGHT, "standard"), -90, 0.13).remark == Remark("no_rail")


def test_a_pot_that_hides_the_cue_ball_is_made_but_can_be_bettered():
    wall = {"b9": (550, 213), "b10": (550, 242), "b11": (550, 184)}
    found = rated(
        position(layout(cue=(500, 300), b1=(500, 185), b2=(800, 213), b8=(900, 450), **wall)), -90, 0.3
    )
    assert (found.remark, found.made, found.better.intent) == (Remark("snookered_self"), True, "pot")


def test_a_carom_counts_its_missing_cushions():
    terms = Terms(name="", discipline="carom").on("carom")
    match = replace(
        position(STRAIGHT), terms=terms, balls=((1.0, 0.7), (1.2, 0.73), (1.35, 0.53)), opener=0, groups=None
    )
    assert rated(match, 0, 0.3).remark == Remark("few_cushions", other=3, count=0)


def test_every_remark_that_the_analysis_spells_out_has_its_sentence():
    source = "".join(path.read_text() for path in Path(analysis.__file__).parent.glob("*.py"))
    assert set(re.findall(r'Remark\(\s*"(\w+)"', source)) | set(re.findall(r'"(do_\w+)"', source)) <= set(
        words.REMARKS
    )
