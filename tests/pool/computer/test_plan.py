import math
import random
from statistics import mean, pstdev

import pytest

from game.pool.computer import plan
from game.pool.computer.feel import MOST_WORK
from game.pool.rules import disciplines, geometry, placement
from game.pool.rules.geometry import HEAD_LINE
from game.pool.rules.physics.batch import Batch
from tests.arrange import layout
from tests.pool.computer.positions import carry_out, new_game, position, shots
from tests.pool.physics.shots import awkward_balls

pytestmark = pytest.mark.filterwarnings("error")
every_level = pytest.mark.parametrize("level", [1, 2, 3])
both_rule_sets = pytest.mark.parametrize("rule_set", ["classic", "standard"])
TOP_LEFT, TOP_MIDDLE, BOTTOM_RIGHT, BOTTOM_MIDDLE = 0, 2, 4, 5


def potted(match):
    return not match.foul and match.turn == 0


def won(match):
    return bool(match.outcome) and match.outcome.winner == 0


@every_level
@both_rule_sets
def test_it_takes_an_easy_pot(level, rule_set):
    match = position(
        layout(cue=(470, 220), b1=(500, 110), b2=(800, 400), b8=(200, 400), b9=(300, 450)), rule_set
    )
    assert all(map(potted, shots(match, level)))


@every_level
def test_with_ball_in_hand_it_moves_to_a_pot(level):
    balls = layout(cue=(900, 500), b1=(150, 140), b8=(870, 470), b9=(860, 510), b10=(905, 460))
    for after in shots(position(balls, in_hand=True), level):
        assert math.dist(after.shot.start[0], balls[1]) < 200
        assert potted(after)


@every_level
def test_it_breaks_hard_from_behind_the_line(level):
    for after in shots(new_game(), level, 3):
        assert after.shot.start[0][0] <= HEAD_LINE
        assert after.shot.stroke.power > 0.6
        assert after.shot.result.first_hit


@every_level
def test_it_pots_the_eight_in_its_pocket_and_passes_up_any_other(level):
    balls = layout(cue=(480, 260), b8=(500, 130), b9=(200, 450))
    assert all(map(won, shots(position(balls, last_pocket=BOTTOM_MIDDLE), level)))
    for after in shots(position(balls, last_pocket=TOP_LEFT), level):
        assert won(after) or not after.outcome


@every_level
def test_it_calls_the_eights_pocket_under_the_standard_rules_only(level):
    balls = layout(cue=(480, 220), b8=(500, 110), b9=(200, 450))
    chosen = plan(match := position(balls, "standard"), level, random.Random(1))
    assert chosen.pocket == TOP_MIDDLE
    assert won(carry_out(match, chosen))
    assert plan(position(balls), level, random.Random(1)).pocket is None


@pytest.mark.parametrize(("eight", "pocket"), [((500, 500), TOP_MIDDLE), ((500, 100), BOTTOM_MIDDLE)])
def test_the_last_ball_goes_opposite_the_pocket_that_suits_the_eight(eight, pocket):
    match = position(layout(cue=(200, 200), b1=(440, 300), b8=eight, b9=(850, 300)), in_hand=True)
    assert {after.pocketed[-1] for after in shots(match, 3)} == {(1, pocket)}


@both_rule_sets
def test_it_escapes_a_snooker(rule_set):
    balls = layout(cue=(300, 300), b1=(650, 300), b8=(400, 300), b9=(400, 270), b10=(400, 330))
    for after in shots(position(balls, rule_set), 3):
        assert not after.foul
        # Under the classic rules three rails will do as well.
        assert after.shot.result.first_hit == 1 or rule_set == "classic"


def test_the_top_level_gets_on_the_next_ball():
    match = position(layout(cue=(400, 250), b1=(490, 130), b8=(820, 470), b9=(150, 300)), "standard")
    ends = {level: [after.balls[0] for after in shots(match, level, 8)] for level in (2, 3)}
    away = {level: mean(math.dist(end, match.balls[8]) for end in ends[level]) for level in ends}
    assert away[3] < 0.7 * away[2]


def test_with_nothing_on_the_top_level_plays_safe():
    # The 8 belongs in the top left pocket, and the stripes bar the banks.
    balls = layout(cue=(600, 330), b8=(780, 280), b9=(700, 460), b10=(400, 150), b11=(200, 400))
    match = position(balls, last_pocket=BOTTOM_RIGHT)

    def punished(level):
        replies = [
            reply for after in shots(match, level, 10) if not after.outcome for reply in shots(after, 2, 2)
        ]
        return mean(not reply.foul and reply.turn == 1 for reply in replies)

    assert punished(3) < 0.4 < 0.55 < punished(2)


def test_the_aiming_error_shrinks_by_level():
    match, spreads = new_game(), []
    for level in (1, 2, 3):
        plans = [plan(match, level, random.Random(seed)) for seed in range(100)]
        offs = [
            math.atan2(p.stroke.dy, p.stroke.dx) - math.atan2(300 - p.spot[1], 700 - p.spot[0]) for p in plans
        ]
        spreads.append(pstdev(offs))
    assert spreads[0] > 2 * spreads[1] > 4 * spreads[2] > 0


def test_a_seed_gives_one_plan():
    match = carry_out(new_game(), plan(new_game(), 3, random.Random(1)))
    first, again, other = (plan(match, 3, random.Random(seed)) for seed in (1, 1, 2))
    assert first == again != other


def test_an_unbroken_rack_costs_bounded_work_with_a_pause_between_rounds(monkeypatch):
    log, advance = [], Batch.advance
    monkeypatch.setattr(Batch, "advance", lambda batch: log.append(batch.work) or advance(batch))
    match = position(new_game().balls, open_table=True)
    assert not carry_out(match, plan(match, 3, random.Random(1), lambda: log.append(None))).foul
    assert 0.8 * MOST_WORK < max(filter(None, log)) < MOST_WORK
    assert all(None in log[index : index + 2] for index in range(len(log) - 1))


@pytest.mark.parametrize("diameter", range(18, 45))
def test_the_rules_accept_its_plan_in_awkward_positions(diameter):
    rng = random.Random(diameter)
    for level in (1, 2, 3):
        balls = list(awkward_balls(rng, diameter))
        balls[8] = balls[8] or placement.nearest_legal((None, *balls), (700, 300), geometry.table(diameter))
        if in_hand := rng.random() < 0.5:
            balls[0] = placement.nearest_legal(balls, balls[0], geometry.table(diameter))
        rule_set = rng.choice(["classic", "standard"])
        match = position(tuple(balls), rule_set, diameter=diameter, in_hand=in_hand)
        chosen = plan(match, level, rng)
        assert math.hypot(chosen.stroke.dx, chosen.stroke.dy) == pytest.approx(1)
        assert 0 < chosen.stroke.power <= 1
        assert abs(chosen.stroke.spin_y) <= 1
        assert (chosen.pocket is not None) == disciplines.of(match.terms).must_call(match)
        assert carry_out(match, chosen).shots == match.shots + 1
