"""The club table against the values in docs/developers/physics.md. Run with `-s` to see the measurements."""

import math
import random

import pytest

from game.pool.rules.club import cue
from game.pool.rules.club.simulation import Simulation
from game.pool.rules.club.tables import POOL_BALL, TABLES
from game.pool.rules.rack import rack
from game.pool.rules.shot import Stroke
from tests.pool.club.shots import ROLLING, at, cut, heading, play, speed, stroke
from tests.pool.physics.test_browser_agrees import in_node

ALONE = [(0.3, 0.635)]
RADIUS = POOL_BALL / 2


def slowing():
    shot = play(ALONE, 0.5, spin_y=ROLLING)
    return speed(at(shot, 0, 1)) - speed(at(shot, 0, 2))


def spin_fading():
    shot = play(ALONE, 0.6, spin_x=1)
    return (at(shot, 0, 0.5).side - at(shot, 0, 1.5).side) / RADIUS


def parting():
    shot = cut(30, 1.5)
    return heading(at(shot, 1, 0.3)) - heading(at(shot, 0, 0.3))


def throw(pace, top):
    shot = cut(30, pace, spin_y=top)
    sent, struck = shot.history[1][1], at(shot, 0, shot.history[1][1].start)
    return math.degrees(math.atan2(sent.y - struck.y, sent.x - struck.x)) - heading(sent)


def off_the_rail(angle, pace, **spin):
    return at(play([(0.3, RADIUS + 0.001)], pace, -angle, **spin), 0, 0.5)


MEASURES = {
    "a rolling ball slows": (slowing, pytest.approx(0.098, abs=0.001)),
    "a centre hit slides": (lambda: play(ALONE, 2).history[0][2].x - 0.3, pytest.approx(12 * 4 / 49 / 1.962)),
    "and rolls on at": (lambda: speed(play(ALONE, 2).history[0][2]) / 2, pytest.approx(5 / 7)),
    "side spin fades": (spin_fading, pytest.approx(10.9)),
    "a rolling half-ball hit": (
        lambda: -heading(at(cut(30, 1.5, spin_y=ROLLING), 0, 0.4)),
        pytest.approx(33.7, abs=2),
    ),
    "a stun shot parts the balls": (parting, pytest.approx(85, abs=2)),
    "throw, slow stun": (lambda: throw(0.45, 0), pytest.approx(5, abs=0.5)),
    "throw, fast roll": (lambda: throw(3, ROLLING), pytest.approx(0.5, abs=0.5)),
    "squirt": (lambda: -heading(at(play(ALONE, 3, spin_x=1), 0, 0.1)), pytest.approx(2, abs=0.1)),
    "speed kept off a rail": (
        lambda: speed(off_the_rail(90, 1, spin_y=ROLLING)),
        pytest.approx(0.5, abs=0.1),
    ),
    "a slow bank runs long": (
        lambda: heading(off_the_rail(50, 0.6, spin_y=ROLLING)),
        pytest.approx(40, abs=3),
    ),
}


@pytest.mark.parametrize("name", MEASURES)
def test_it_has_the_published_value(name):
    measure, published = MEASURES[name]
    print(f"{name}: {measure():.3f}")
    assert measure() == published


def test_the_same_low_hit_draws_from_near_stops_from_further_and_follows_from_afar():
    def after_the_hit(distance):
        shot = play([(0.1, 0.635), (0.1 + distance, 0.635)], 2, spin_y=-0.5)
        return at(shot, 0, shot.history[1][1].start + 0.3).vx

    assert after_the_hit(0.1) < -0.2
    assert after_the_hit(0.52) == pytest.approx(0, abs=0.05)
    assert after_the_hit(1.2) > 0.2


@pytest.mark.parametrize("side", [-1, 1])
def test_side_spin_turns_a_ball_off_the_rail_but_curves_it_only_from_a_raised_cue(side):
    assert side * (heading(off_the_rail(90, 1.5, spin_x=0.6 * side)) - 90) < -10
    level, raised = (play(ALONE, 2, spin_x=side, elevation=degrees) for degrees in (0, 20))
    assert heading(at(level, 0, 0.6)) == pytest.approx(heading(at(level, 0, 0)))
    assert side * (heading(at(raised, 0, 0.6)) - heading(at(raised, 0, 0))) > 8


def test_a_masse_comes_back():
    shot = play([(1.2, 0.4)], 3, spin_x=0.5, spin_y=-0.85, elevation=75)
    assert at(shot, 0, 0).vx > 0 > at(shot, 0, 0.9).vx


@pytest.mark.parametrize("on", ["7ft", "9ft"])
def test_the_jaws_take_a_slow_ball_and_rattle_out_a_fast_one_on_the_same_line(on):
    def drops(pace, aside):
        return bool(play([(0.6, 0.09)], pace, 180 + aside, on, spin_y=ROLLING).pocketed[:1] == [(0, 0)])

    lines = [tenth / 10 for tenth in range(20, 120)]
    slow, fast = ({aside for aside in lines if drops(pace, aside)} for pace in (0.8, 6))
    assert 10 < len(slow & fast) < len(slow) - 5


@pytest.mark.parametrize("on", ["7ft", "9ft"])
def test_a_well_hit_break_scatters_the_rack_and_usually_pots_a_ball(on):
    rng, table, potting, spread = random.Random(1), TABLES[on], 0, 0
    for _ in range(200):
        balls = (table.head_spot[0], table.head_spot[1] + rng.uniform(-0.2, 0.2)), *rack(rng, table)[1:]
        dx, dy = table.foot_spot[0] - balls[0][0], table.foot_spot[1] - balls[0][1] + rng.gauss(0, 0.003)
        result = Simulation(balls, Stroke(dx=dx, dy=dy, power=1, speed=rng.uniform(9, 12)), on).finish()
        potting += any(ball for ball, _ in result.pocketed)
        spread += sum(ball[0] < table.right / 2 for ball in result.balls[1:] if ball)
    print(f"{on}: {potting / 2} of 100 breaks pot; {spread / 200:.1f} balls end in the other half")
    assert 45 <= potting / 2 <= 75
    assert spread / 200 > 3


def test_the_power_is_fine_at_the_soft_end_and_reaches_a_break():
    assert [cue.speed_for(power) for power in (0.02, 0.5, 1)] == pytest.approx([0.048, 1.8, 12], rel=0.001)
    for pace in (1e-6, 0.3, 5, 12):
        assert cue.speed_for(cue.power_for(pace)) == pytest.approx(pace)


def test_the_aim_line_bends_as_the_cue_ball_will_and_a_short_one_gives_less_away():
    shot = [(0.8, 0.6), (1.3, 0.63)], stroke(3, spin_y=-1), TABLES["9ft"]
    full, short = in_node("preview", [(*shot, False), (*shot, True)])
    played = play(shot[0], 3, spin_y=-1)
    hit = played.history[1][1].start
    track = [(ball.x, ball.y) for ball in (at(played, 0, hit + step / 4000) for step in range(4000))]
    assert len(full["cueRebound"]) > 8
    assert all(min(math.dist(point, true) for true in track) < 0.001 for point in full["cueRebound"])
    assert short["approach"] == full["approach"]
    assert math.dist(short["ghost"], short["cueRebound"][-1]) <= 1.5 * POOL_BALL
