import math
import random
import subprocess
from pathlib import Path

import msgspec
import pytest

from game.pool.rules import geometry, placement
from game.pool.rules.physics import simulate
from game.pool.rules.physics.trace import trace
from game.pool.rules.rack import rack
from game.pool.rules.shot import Balls, ShotResult, Stroke
from tests import needs
from tests.pool.physics.shots import awkward_shots, awkward_spot, table_with


def in_node(function, calls, answer=object):
    command = [needs.node(), Path(__file__).with_name("browser.cjs"), function]
    output = subprocess.run(
        command, input=msgspec.json.encode(calls), stdout=subprocess.PIPE, check=True
    ).stdout
    return msgspec.json.decode(output, type=list[answer])


def test_a_thousand_shots_agree_bit_for_bit():
    shots = list(awkward_shots(random.Random(7), 1000))
    for shot, result in zip(shots, in_node("result", shots, ShotResult), strict=True):
        assert result == simulate(*shot), shot


def test_every_table_has_the_same_shape():
    diameters = range(18, 45)
    assert in_node("table", [[d] for d in diameters], geometry.Table) == [
        geometry.table(d) for d in diameters
    ]


def test_the_same_spots_are_refused_for_the_same_reason():
    rng, calls = random.Random(1), []
    for diameter in list(range(18, 45)) * 40:
        balls = rack(rng, geometry.table(diameter))
        calls.append((balls, awkward_spot(rng, balls, diameter), diameter, rng.random() < 0.5))
    expected = [placement.problem(*call[:2], geometry.table(call[2]), behind_line=call[3]) for call in calls]
    assert in_node("problem", calls) == expected
    assert len(set(expected)) == 5


def test_playback_passes_through_the_servers_waypoints():
    shot = rack(random.Random(1), geometry.table(28)), Stroke(dx=1, dy=0, power=1, spin_x=0.5, spin_y=-1), 28
    corners = [(ball, point) for ball, path in enumerate(trace(*shot)[1]) for point in path[:-1]]
    [frames] = in_node("frames", [([point.time for _, point in corners], *shot)], list[Balls])
    for (ball, point), frame in zip(corners, frames, strict=True):
        assert frame[ball] == pytest.approx(point.at, abs=1e-6)


def test_the_aim_line_shows_the_real_curve_and_both_rebounds():
    shot = table_with((200, 300), (600, 310)), Stroke(dx=1, dy=0, power=0.5, spin_x=1, spin_y=-1), 28
    [preview] = in_node("preview", [shot])
    cue, target = trace(*shot)[1][:2]
    assert preview["target"] == 1
    assert preview["approach"] == [list(point.at) for point in cue if point.time <= target[1].time]
    assert preview["ghost"][1] > 305
    assert math.dist(preview["ghost"], (600, 310)) == pytest.approx(28)
    assert preview["cueRebound"][-1][0] < preview["ghost"][0] - 28
    assert math.dist(*preview["targetPath"]) == pytest.approx(5 * 28)
