import math

import pytest

from game.mace.rules import combat
from game.mace.rules.match import begin, forfeit, view
from tests.mace.staging import aim, fight, healths, kinds, tick, ticks

DOWN = -math.pi / 2


@pytest.mark.parametrize(
    ("fall", "bonus"), [(0, 0), (1.49, 0), (1.5, 6), (3, 12), (4, 14), (8, 22), (11, 25)]
)
def test_a_fall_adds_four_then_two_then_one_a_metre(fall, bonus):
    assert combat.fall_bonus(fall) == bonus


@pytest.mark.parametrize(
    ("fall", "kind", "left"),
    [(0, "hit", 14), (1.49, "hit", 14), (1.5, "smash", 8), (3, "smash", 2), (40, "smash", 1)],
)
def test_no_blow_kills_from_full_health(fall, kind, left):
    match = tick(fight(fall=fall), attack=True)
    assert healths(match) == [20, left]
    assert view(match)["events"][1] == {
        "kind": kind,
        "seat": 0,
        "pos": pytest.approx((0, 1.6, 0.4)),
        "damage": 20 - left,
    }


@pytest.mark.parametrize(
    ("distance", "yaw", "left"), [(3.39, 0, 14), (3.41, 0, 20), (3, 0.3, 14), (3, 0.4, 20), (1, math.pi, 20)]
)
def test_a_swing_reaches_three_metres_to_the_body_that_it_is_aimed_at(distance, yaw, left):
    assert healths(tick(fight((0, 0, distance)), attack=True, yaw=yaw)) == [20, left]


@pytest.mark.parametrize(("x", "left"), [(5, 20), (3, 14)])
def test_a_wall_stops_the_mace(x, left):
    assert healths(tick(fight((x, 0, -6.6), (x, 0, -8.4)), attack=True)) == [20, left]


def test_the_mace_rests_for_24_ticks():
    played = ticks(fight((0, 0, 9)), 60, attack=True)
    assert [match.tick for match in played if "swing" in kinds(match)] == [1, 25, 49]


def test_a_smash_uses_up_the_fall():
    match = tick(fight((0, 1, 2), fall=3), attack=True, pitch=-0.5)
    assert (kinds(match), match.fighters[0].body.fall) == (["swing", "smash"], 0)


def test_no_blow_lands_once_the_round_is_over():
    match = tick(fight()._replace(phase="round_over"), attack=True)
    assert (kinds(match), healths(match)) == (["swing"], [20, 20])


def test_a_plain_jump_is_no_smash():
    assert 1 < max(match.fighters[0].body.fall for match in ticks(fight(), 60, jump=True)) < 1.5


@pytest.mark.parametrize(("seen", "back"), [(21, 1), (99, 1), (19, 2), (16.5, 4.5), (16, 4.5), (-5, 4.5)])
def test_the_opponent_is_rewound_by_at_most_150_ms(seen, back):
    played = ticks(fight(), 20, other={"x": 1})
    at_tick_21 = played[-1].fighters[1].body.pos[0] + 5 / 30
    assert combat.seen_at(played[-1], 1, seen)[0] == pytest.approx(at_tick_21 - back * 5 / 30)


@pytest.mark.parametrize(("wait", "left"), [(4, 14), (6, 20)])
def test_a_swing_at_where_the_opponent_was_lands_only_within_the_limit(wait, left):
    fleeing = {"z": 1, "sprint": True}
    played = ticks(fight(), 20, other=fleeing)
    last_in_reach = max(m.tick for m in played if m.fighters[1].body.pos[2] >= -1.4)
    match = played[last_in_reach + wait - 2]
    assert healths(tick(match, fleeing, attack=True, seen=last_in_reach)) == [20, left]


def test_a_charge_flies_straight():
    played = ticks(tick(fight((3, 0, 9)), wind=True, pitch=0.3), 10)
    for flown, match in enumerate(played, 2):
        way = flown * 24 / 30
        assert match.fighters[0].winds[0].pos == pytest.approx(
            (3, 1.6 + way * math.sin(0.3), 9 - way * math.cos(0.3))
        )


def test_a_charge_knocks_the_opponent_away_and_does_no_harm():
    match = ticks(tick(fight((0, 0, 9)), wind=True), 45)[-1]
    assert match.fighters[1].body.pos[2] < -3
    assert match.fighters[0].body.pos == (0, 0, 9)
    assert healths(match) == [20, 20]


@pytest.mark.parametrize(
    ("other", "lifted"), [((3, 0, -6.6), True), ((1, 0, -6.6), False), ((5, 0, -8.4), False)]
)
def test_a_burst_lifts_whoever_is_near_and_not_behind_a_wall(other, lifted):
    played = ticks(tick(fight((5, 0, -6.6), other), wind=True, pitch=DOWN), 40)
    heights = [max(match.fighters[seat].body.pos[1] for match in played) for seat in (0, 1)]
    assert 4.5 < heights[0] < 5.5
    assert (heights[1] > 0) == lifted


def test_a_wind_jump_reaches_the_high_platform():
    match = tick(fight((7, 0, 4.5)), wind=True, pitch=DOWN)
    match = ticks(ticks(match, 12)[-1], 20, z=-1)[-1]
    assert ticks(match, 30)[-1].fighters[0].body.pos[1] == 4


def test_a_wind_jump_ends_in_a_smash():
    match = tick(fight((0, 0, 5)), wind=True, pitch=DOWN)
    while match.fighters[0].body.fall < 3 and match.tick < 60:
        match = tick(match, z=0.6)
    match = tick(match, attack=True, **aim(match))
    assert kinds(match) == ["swing", "smash"]
    assert healths(match)[1] <= 2


def test_three_charges_return_one_every_four_seconds():
    played = ticks(fight(), 100, wind=True, pitch=1)
    assert [match.tick for match in played if "throw" in kinds(match)] == [1, 13, 25]
    charges = [match.fighters[0].gear.charges for match in ticks(played[-1], 500)]
    assert [101 + charges.index(count) for count in (1, 2, 3)] == [121, 241, 361]
    assert charges[-1] == 3


def test_nobody_moves_or_strikes_in_the_countdown():
    played = ticks(begin(), 90, z=1, attack=True, wind=True, jump=True)
    assert kinds(*played) == []
    assert (played[-2].phase, played[-1].phase) == ("countdown", "fight")
    assert played[-1].fighters[0].body.pos == (0, 0, 9)


def test_three_rounds_take_the_match():
    match, ends = begin(), []
    while match.phase != "over" and match.tick < 3000:
        match = tick(match, z=1, attack=True, **aim(match))
        if "knockout" in kinds(match):
            ends.append((match.round, match.phase, match.wins, healths(match)))
    assert ends == [(n, "over" if n == 3 else "round_over", (n, 0), [20, 0]) for n in (1, 2, 3)]
    assert (match.winner, match.reason) == (0, "knockout")
    assert forfeit(match, 0, "left").winner == 0


def test_blows_in_the_same_tick_both_land_and_can_draw_a_round():
    match = fight()
    match = match._replace(fighters=tuple(fighter._replace(health=6) for fighter in match.fighters))
    match = tick(match, {"attack": True, "yaw": math.pi}, attack=True)
    assert (healths(match), match.phase, match.winner, match.wins) == ([0, 0], "round_over", None, (0, 0))


def test_the_healthier_wins_a_round_that_runs_out():
    match = tick(fight()._replace(left=1), attack=True)
    assert (match.phase, match.wins, match.reason) == ("round_over", (1, 0), "time")


@pytest.mark.parametrize(
    ("wins", "draws", "phase", "winner"),
    [
        ((0, 0), 2, "round_over", None),
        ((0, 0), 3, "over", None),
        ((2, 2), 3, "over", None),
        ((1, 2), 3, "over", 1),
    ],
)
def test_the_third_drawn_round_ends_the_match_in_favour_of_whoever_leads(wins, draws, phase, winner):
    match = tick(fight()._replace(left=1, wins=wins, round=sum(wins) + draws))
    assert (match.phase, match.winner, match.wins) == (phase, winner, wins)


def test_a_forfeit_gives_the_match_to_the_other():
    match = tick(forfeit(fight(), 0, "left"), attack=True)
    assert (match.phase, match.winner, match.reason, healths(match)) == ("over", 1, "left", [20, 20])
