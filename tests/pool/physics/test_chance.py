"""The VIP calculator's number. Run with `-s` to see how well it is calibrated."""

import json
import subprocess
from collections import Counter
from pathlib import Path
from statistics import mean

import msgspec
import pytest

from game.pool.rules.club.tables import TABLES
from game.pool.rules.shot import Stroke
from tests import needs
from tests.arrange import layout
from tests.pool.physics.test_browser_agrees import in_node

UP = Stroke(dx=0, dy=-1, power=0.5)
CUE, BEFORE_POCKET, BETWEEN, TOP_MIDDLE = (500, 300), (500, 120), (500, 200), 2


def chance(stroke=UP, targets=(1, 2), eight_pocket=None, cue=CUE, standard=False, **spots):
    goal = {"targets": targets, "eightPocket": eight_pocket, "othersMayDrop": standard}
    [answer] = in_node("chance", [(layout(cue=cue, **spots), stroke, 28, goal)])
    return answer and (answer["percent"], answer["route"])


@pytest.mark.parametrize(
    "tables", [[18, 22, 28, 36, 44], [TABLES["7ft"], TABLES["9ft"]]], ids=["classic", "club"]
)
def test_the_chance_is_within_ten_points_of_the_share_of_unsteady_shots_that_pot(tables):
    script = Path(__file__).with_name("calibration.cjs")
    shots = json.loads(subprocess.check_output([needs.node(), script, msgspec.json.encode(tables)]))
    calls = [(shot["balls"], shot["stroke"], tables[shot["index"]], shot["goal"]) for shot in shots]
    answers = in_node("chance", calls + calls[::10])
    assert answers[:500:10] == answers[500:], "the same aim gave another number"

    errors, tenths = {}, Counter(min(9, shot["truth"] // 10) for shot in shots)
    for shot, answer in zip(shots, answers[:500], strict=True):
        told = answer or {"percent": 0, "route": "none"}
        for kind in ("all", told["route"], shot["index"]):
            errors.setdefault(kind, []).append(abs(told["percent"] - shot["truth"]))
    assert list(tenths.values()) == [50] * 10
    for kind in ("all", "direct", "rail", "combination", *range(len(tables))):
        print(f"{kind}: {len(errors[kind])} shots, off by {mean(errors[kind]):.1f}")
        assert len(errors[kind]) >= 50
        assert mean(errors[kind]) < 10


def test_it_names_the_way_to_the_pocket():
    assert chance(b1=BEFORE_POCKET) == (100, "direct")
    assert chance(cue=(500, 240), b1=BETWEEN, b2=BEFORE_POCKET) == (100, "combination")
    # A rail returns 0.8 of the speed into it, so these lines end in the top middle pocket.
    bank = Stroke(dx=0.2, dy=1, power=0.8)
    assert chance(bank, cue=(345.4, 360), b1=(353.4, 400)) == (100, "rail")
    assert chance(bank, cue=(345.4, 360), b1=(495, 73))[1] == "rail"


@pytest.mark.parametrize("first", ["b8", "b9", "b99"], ids=["the 8", "the opponent's", "none"])
def test_there_is_no_chance_if_the_first_ball_hit_is_not_a_legal_one(first):
    assert chance(b1=(100, 500), **{first: BEFORE_POCKET}) is None


def test_a_ball_in_the_way_or_too_little_power_leaves_no_chance():
    assert chance(b1=BETWEEN) == (100, "direct")
    assert chance(b1=BETWEEN, b9=(520, 120))[0] == 0
    assert chance(Stroke(dx=0, dy=-1, power=0.06), b1=BETWEEN) == (0, "none")


def test_a_pot_that_fouls_does_not_count():
    assert chance(cue=(500, 240), b1=BETWEEN, b9=BEFORE_POCKET) == (0, "foul")
    assert chance(Stroke(dx=0, dy=-1, power=0.5, spin_y=1), cue=(500, 160), b1=BEFORE_POCKET) == (0, "foul")


def test_under_the_standard_rules_an_opponents_ball_is_neither_a_foul_nor_a_pot():
    assert chance(cue=(500, 240), standard=True, b1=BETWEEN, b9=BEFORE_POCKET) == (0, "none")
    assert chance(cue=(500, 240), standard=True, b1=BETWEEN, b8=BEFORE_POCKET) == (0, "foul")
    follow = Stroke(dx=0, dy=-1, power=0.5, spin_y=1)
    assert chance(follow, cue=(500, 160), standard=True, b1=BEFORE_POCKET) == (0, "foul")


def test_an_eight_that_is_yet_to_be_called_counts_in_any_pocket():
    assert chance(targets=[8], standard=True, b8=BEFORE_POCKET) == (100, "direct")


def test_the_eight_counts_only_in_its_pocket():
    assert chance(targets=[8], eight_pocket=TOP_MIDDLE, b8=BEFORE_POCKET) == (100, "direct")
    assert chance(targets=[8], eight_pocket=0, b8=BEFORE_POCKET) == (0, "foul")
