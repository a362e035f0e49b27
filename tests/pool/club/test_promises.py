"""What every shot on a club table must keep to, however awkward."""

import math
import random

import numpy as np
import pytest

from game.pool.rules import layout
from game.pool.rules.club.border import border
from game.pool.rules.club.motion import Ball, set_off
from game.pool.rules.club.simulation import MOST_EVENTS, Simulation
from game.pool.rules.club.tables import POOL_BALL, TABLES
from game.pool.rules.shot import ShotResult
from tests.pool.club.shots import awkward_shots, stroke
from tests.pool.physics.test_browser_agrees import in_node

SLACK = 1e-6
STEP = 0.01
"""In metres. No ball goes further than this between two looks."""


def check_path(ways, then, now, table):
    """Between two events, no ball passes through another or through the point of a jaw."""
    fastest = max(math.hypot(way.vx, way.vy) + math.hypot(way.sx, way.sy) for way in ways)
    times = np.linspace(then, now, 2 + min(300, int(fastest * (now - then) / STEP)))
    places = np.array([x + 1j * y for x, y in (way.place_at(times) for way in ways)])
    apart = np.abs(places[:, None] - places)[np.triu_indices(len(ways), 1)]
    assert (apart > table.diameter - SLACK).all(), "through a ball"
    points = np.array([complex(*point) for cushion in table.cushions for point in cushion.outline[2:4]])
    assert (np.abs(places[..., None] - points) > table.diameter / 2 - SLACK).all(), "through a jaw"
    assert layout.overlap([way.place_at(now) for way in ways if way.phase], table, SLACK) is None


def check_promises(balls, played, name):
    shot, table = Simulation(balls, played, name), TABLES[name]

    def energy():
        return sum(way.ball_at(shot.now, table.materials.fading).energy() for way in shot.ways.values())

    while True:
        before, then, had = dict(shot.ways), shot.now, energy()
        if not shot.advance():
            break
        assert then <= shot.now
        check_path(list(before.values()), then, shot.now, table)
        for ball, way in before.items():
            expected, place = way.place_at(shot.now), shot.places()[ball]
            if place:
                assert math.dist(expected, place) < 1e-9, "a ball jumped"
            else:
                pocket = table.pockets[dict(shot.pocketed)[ball]]
                assert math.dist(expected, pocket.hole) < pocket.radius + SLACK, "a ball vanished"
        assert energy() <= had * (1 + 1e-9), "energy rose"
    assert shot.events < MOST_EVENTS / 4
    assert all(way.vx == way.vy == 0 for way in shot.ways.values())
    assert sum(map(bool, balls)) == len(shot.ways) + len(shot.pocketed)
    assert not shot.ways or layout.overlap(shot.places(), table, SLACK) is None


@pytest.mark.parametrize("seed", range(4))
def test_shots_end_and_no_ball_is_lost_escapes_jumps_tunnels_overlaps_or_gains_energy(seed):
    for shot in awkward_shots(random.Random(seed), 72):
        check_promises(*shot)


@pytest.mark.parametrize("speed", [0.05, 1, 12])
@pytest.mark.parametrize("top", [-1, 0, 1])
@pytest.mark.parametrize("count", [2, 3, 8])
def test_a_ball_that_presses_into_a_row_frozen_to_the_rail_comes_to_rest(count, top, speed):
    row = [(2.54 - POOL_BALL * (place + 0.5), 0.6) for place in range(count)]
    check_promises(tuple(reversed(row)), stroke(speed, spin_y=top), "9ft")


@pytest.mark.parametrize("heading", [-1e-4, -1e-9, -1e-13, 0, 1e-10])
@pytest.mark.parametrize("x", [0.2, 1.2, 1.27, 1.34])
def test_a_ball_that_barely_drifts_into_its_rail_does_not_slip_behind_it(x, heading):
    check_promises(((x, POOL_BALL / 2),), stroke(3, heading), "9ft")


def test_a_ball_that_its_spin_presses_round_a_jaws_point_stays_out_of_the_cushion():
    way = set_off(Ball(1.951469, 0.9107635, -0.0132457, -0.1662693, 1, -1.05), 0, TABLES["7ft"].materials)
    border("7ft").cut_short(way)
    assert way.place_at(way.seconds)[0] == pytest.approx(1.98 - POOL_BALL / 2, abs=1e-9)


def test_a_thousand_shots_agree_with_the_browser_bit_for_bit():
    shots = list(awkward_shots(random.Random(7), 1000))
    calls = [(balls, played, TABLES[name]) for balls, played, name in shots]
    for shot, result in zip(shots, in_node("result", calls, ShotResult), strict=True):
        assert result == Simulation(*shot).finish(), shot
