"""Play at 120 ms round trip with jitter: the real client's simulation against the real server."""

import math
from itertools import pairwise

import pytest

from game.mace.rules import arena, combat
from tests.mace import delaying, node

COUNTDOWN_MS = 3200


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    return node.command("players.mjs", tmp_path_factory.mktemp("pages"))


def facing(frame, behind=0):
    body = frame["opponent"]["body"]
    (x, _, z), (tx, _, tz) = frame["eye"], arena.along(body["pos"], body["vel"], -behind)
    return math.atan2(x - tx, z - tz), math.hypot(tx - x, tz - z)


def dodger(frame, now):
    """Sprints round the opponent, and turns about every second and a half."""
    yaw, gap = facing(frame)
    return {"yaw": yaw, "x": 1 if now % 3000 < 1500 else -1, "z": min(max(gap - 2, -0.5), 1), "sprint": True}


def attacker(frame, _now):
    """Aims at the trailing half of the body, where lag tells first."""
    yaw, gap = facing(frame, behind=0.045)
    body = frame["opponent"]["body"]
    ready = gap < 3.1 and body["grounded"] and math.hypot(*body["vel"]) > 7
    return {"yaw": yaw, "pitch": -0.1, "z": 1 if gap > 5 else 0, "attack": ready}


def bystander(_frame, _now):
    return {}


def swings_that_looked_right(record):
    """For each swing with the crosshair on the drawn body and in reach: whether the server let it land."""
    swung = [state for state in record.states if any(e["kind"] == "swing" for e in state["events"])]
    drawn = [shown for shown in record.shown[0] if any(e["kind"] == "swing" for e in shown["events"])]
    assert len(drawn) - len(swung) in (0, 1)
    landed = []
    for shown, state in zip(drawn, swung, strict=False):
        eye, keys = shown["frame"]["eye"], shown["inputs"][0]
        tip = arena.along(eye, arena.direction(keys["yaw"], keys["pitch"]), combat.REACH)
        on_target = arena.entry(arena.body_box(shown["frame"]["opponent"]["body"]["pos"]), eye, tip) <= 1
        if on_target and arena.in_sight(eye, tip):
            landed.append(any(event["kind"] == "hit" for event in state["events"]))
    return landed


@pytest.mark.parametrize("seed", range(2))
def test_a_hit_that_looked_right_lands(hall, pages, seed):
    landed = swings_that_looked_right(delaying.play(hall, pages, (attacker, dodger), 12, seed))
    assert len(landed) >= 4
    assert all(landed)


def test_without_rewinding_such_hits_miss(hall, pages):
    record = delaying.play(hall, pages, (attacker, dodger), 6, rewrite={"seen": 1e6})
    assert not all(swings_that_looked_right(record))


def test_own_movement_starts_at_once_and_never_snaps_back(hall, pages):
    def runner(_frame, now):
        return {"z": int(now > COUNTDOWN_MS), "sprint": True, "jump": 4000 < now < 4100, "yaw": -0.1}

    record = delaying.play(hall, pages, (runner, bystander), 6)
    path = [(shown["now"], shown["frame"]["eye"][2]) for shown in record.shown[0]]
    assert next(now for now, z in path if z < 9) - COUNTDOWN_MS < 2 * delaying.TICK_MS
    strides = [a - b for (_, a), (_, b) in pairwise(path)]
    assert min(strides) > -1e-9
    assert max(strides) < 7.5 * delaying.FRAME_MS / 1000
    assert path[-1][1] < -9


def test_an_own_wind_jump_is_not_late_and_needs_no_correction(hall, pages):
    def jumper(_frame, now):
        return {"pitch": -1.5, "wind": 3500 < now < 3520, "z": int(3300 < now < 3800)}

    record = delaying.play(hall, pages, (jumper, bystander), 6)
    shown = record.shown[0]
    heights = [one["frame"]["own"]["body"]["pos"][1] for one in shown]
    assert (
        next(one["now"] for one, y in zip(shown, heights, strict=True) if y > 0) - 3500 < 5 * delaying.TICK_MS
    )
    top = heights.index(max(heights))
    assert heights[: top + 1] == sorted(heights[: top + 1])
    assert heights[top:] == sorted(heights[top:], reverse=True)
    on_server = [state["fighters"][0]["body"]["pos"] for state in record.states]
    assert heights[top] == pytest.approx(max(y for _, y, _ in on_server), abs=0.05)
    assert heights[top] > 4
    assert shown[-1]["frame"]["own"]["body"]["pos"] == pytest.approx(on_server[-1])
    assert [event["kind"] for one in shown for event in one["events"]] == ["throw", "burst"]
