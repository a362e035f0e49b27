from collections import Counter
from random import Random

import pytest

from game.mace.rules import pacing
from game.mace.rules.arena import BOXES, HALF_WIDTH, body_box
from game.mace.rules.match import Input, begin, step
from game.mace.rules.sparring import decide
from tests.mace.staging import fight, kinds, random_inputs, ticks


def run(sent_in_tick, count=60):
    """A sprinter who sends this many inputs in each tick: the distance and the queue's length after each."""
    match, queue, seq, log = fight((2, 0, 12)), [], 0, []
    for number in range(count):
        for _ in range(sent_in_tick(number)):
            seq += 1
            queue.append(Input(seq, z=1, sprint=True))
        match = step(match, (queue, []))
        queue = [keys for keys in queue if keys.seq > match.acks[0]]
        log.append((12 - match.fighters[0].body.pos[2], len(queue)))
    return log


@pytest.mark.parametrize("seed", range(20))
def test_no_way_of_sending_gets_ahead_of_one_input_a_tick(seed):
    rng = Random(seed)
    chance, most = rng.choice([0.1, 0.3, 1]), rng.choice([2, 5, 30])
    pushy = run(lambda _: rng.randint(1, most) if rng.random() < chance else 0)
    assert all(far <= fair + 1e-9 for (far, _), (fair, _) in zip(pushy, run(lambda _: 1), strict=True))
    assert pushy[-1][0] > 0


def test_inputs_that_come_in_bunches_all_count():
    bunched = run(lambda number: 5 if number % 5 == 4 and number < 50 else 0, 54)
    assert bunched[-1] == run(lambda _: 1, 50)[-1]


def test_a_stall_leaves_no_standing_queue():
    assert run(lambda number: 0 if number < 20 else 21 if number == 20 else 1)[-1][1] <= pacing.MOST_WAITING


@pytest.mark.parametrize("every", [2, 5, 8, 1000])
def test_sending_seldom_or_never_does_not_slow_a_fall(every):
    start = match = fight((0, 10, 5), grounded=False)
    honest = next(m.tick for m in ticks(start, 60) if m.fighters[0].body.grounded)
    for number in range(1, honest + pacing.MOST_OWED + 1):
        match = step(match, ([] if number % every else [Input(number)], []))
    assert match.fighters[0].body.pos[1] == 0


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_pressed_fighters_stay_in_the_arena_and_out_of_its_boxes(seed):
    rng, match = Random(seed), begin()
    for both in zip(random_inputs(rng, 1200), random_inputs(rng, 1200), strict=True):
        match = step(match, [[keys] for keys in both])
        for fighter in match.fighters:
            body = body_box(fighter.body.pos, -1e-9)
            assert body[1] > 0
            assert max(abs(body[side]) for side in (0, 2, 3, 5)) < HALF_WIDTH
            assert not any(
                all(box[n] < body[n + 3] and body[n] < box[n + 3] for n in range(3)) for box in BOXES
            )
            assert 0 <= fighter.gear.charges <= 3


def test_the_sparring_partner_hits_misses_smashes_and_finishes_its_matches():
    seen = Counter()
    for seed in range(4):
        rng, match = Random(seed), begin()
        while match.phase != "over" and match.tick < 6000:
            match = step(match, [[decide(match, seat, rng)] for seat in (0, 1)])
            seen.update(kinds(match))
        assert (match.phase, match.reason) == ("over", "knockout")
    assert 0.35 < (seen["hit"] + seen["smash"]) / seen["swing"] < 0.8
    assert seen["hit"] > seen["smash"] > 4


@pytest.mark.parametrize(
    "spot", [(5, 0, -8.5), (-8, 2, 0), (8, 4, 8), (-7.5, 0, -9.5), (12.5, 0, 0), (-12, 0, 12)]
)
@pytest.mark.parametrize("seed", range(4))
def test_the_sparring_partner_finds_someone_who_hides(spot, seed):
    rng, match = Random(seed), fight(spot, (0, 0, 0))
    while match.fighters[0].health == 20 and match.tick < 900:
        match = step(match, ([], [decide(match, 1, rng)]))
    assert match.fighters[0].health < 20


@pytest.mark.parametrize("level", [2, 3])
def test_each_level_of_the_sparring_partner_beats_the_one_below(level):
    rounds = Counter()
    for seed in range(4):
        rng, match, levels = Random(seed), begin(), (level - seed % 2, level - 1 + seed % 2)
        while match.phase != "over":
            match = step(match, [[decide(match, seat, rng, levels[seat])] for seat in (0, 1)])
        rounds.update(dict(zip(levels, match.wins, strict=True)))
    assert rounds[level] > 2 * rounds[level - 1]
