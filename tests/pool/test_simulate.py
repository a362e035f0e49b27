import json
import math

import pytest
from click.testing import CliRunner

from game.pool.simulate import simulate

STROKE = {"dx": 1, "dy": 0, "power": 1}


def run(*lines, options=()):
    text = b"".join(
        (line if isinstance(line, bytes) else json.dumps(line).encode()) + b"\n" for line in lines
    )
    return CliRunner().invoke(simulate, options, input=text, catch_exceptions=False)


def shot_at(*places):
    return {**STROKE, "balls": [*places, *[None] * (16 - len(places))]}


def test_a_seed_plays_like_the_rack_that_it_prints():
    result = json.loads(run({**STROKE, "seed": 1}).stdout)
    assert list(result) == [
        "start",
        "balls",
        "pocketed",
        "first_hit",
        "rails",
        "seconds",
        "rail_after_contact",
        "railed",
        "crossed_line",
        "contacts",
    ]
    assert json.loads(run({**STROKE, "balls": result["start"]}).stdout) == result


def test_a_trace_runs_from_the_start_to_the_end():
    result = json.loads(run({**shot_at([200, 300]), "power": 0.25}, options=["--trace"]).stdout)
    assert result["paths"][0][0] == {"time": 0, "at": [200, 300], "speed": 400}
    assert result["paths"][0][-1] == {"time": result["seconds"], "at": result["balls"][0], "speed": 0}
    assert result["paths"][1:] == [[]] * 15


def test_balls_may_touch_each_other_or_a_rail_or_lie_in_a_mouth():
    assert run(shot_at([200, 67], [228, 67], [66, 66], [500, 56])).exit_code == 0


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"{", "truncated"),
        (b"\xff", "malformed"),
        pytest.param(b" " * 20_000 + b"{}", "longer than", id="long"),
        pytest.param(b'{"note": ' + b"[" * 10_000, "", id="deep"),
        (b'{"seed": 1, "dx": 1e999, "dy": 0, "power": 1}', "dx"),
        ({**STROKE, "seed": 1, "power": 0}, "power"),
        ({**STROKE, "seed": 1, "dx": 0}, "must not both be zero"),
        ({**STROKE, "seed": 1, "diameter": 45}, "diameter"),
        ({**STROKE, "seed": 1, "equipment": "carom"}, "has no rack"),
        (STROKE, "either `balls` or `seed`"),
        ({**STROKE, "balls": [[200, 200]]}, "length"),
        (shot_at(None, [200, 200]), "cue ball"),
        (shot_at([200, 200], [227, 200]), "balls 0 and 1 overlap"),
        (shot_at([200, 60]), "ball 0 is off the table"),
        (shot_at([200, 20]), "ball 0 is off the table"),
        (shot_at([200, 200], [50, 50]), "ball 1 is off the table"),
        (shot_at([1e308, -1e308]), "ball 0 is off the table"),
    ],
)
def test_a_bad_line_is_refused_by_its_number_and_cause(line, cause):
    result = run({**STROKE, "seed": 1}, line)
    assert (result.exit_code, result.stdout.count("\n"), result.stderr.count("\n")) == (1, 1, 1)
    assert result.stderr.startswith("Error: line 2: ")
    assert cause in result.stderr


CLUB = {"equipment": "carom", "balls": [[0.5, 0.7], None, [1, 0.7]], "dx": 1, "dy": 0, "speed": 0.5}


def test_a_club_shot_is_filmed_from_its_start_to_its_rest():
    result = json.loads(run({**CLUB, "every": 0.25}).stdout)
    assert (result["frames"][0], result["frames"][-1]) == (CLUB["balls"], result["balls"])
    assert len(result["frames"]) == math.ceil(result["seconds"] / 0.25) + 1
    assert (result["first_hit"], result["pocketed"]) == (2, [])


def test_a_potted_ball_leaves_the_film():
    shot = {**CLUB, "equipment": "7ft", "balls": [[0.99, 0.3]], "dx": 0, "dy": -1, "every": 0.01}
    result = json.loads(run(shot).stdout)
    assert (result["pocketed"], result["frames"][-1]) == ([[0, 2]], [None])
    assert result["frames"][-2][0][1] < 0


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"speed": None}, "`speed` or `power`"),
        ({"speed": 13}, "speed"),
        ({"every": 0.001}, "every"),
        ({"balls": []}, "balls"),
        ({"balls": [[3, 1]]}, "off the table"),
        ({"balls": [[1, 1], [1.05, 1]]}, "overlap"),
        ({"cue": 1}, "cue ball"),
        ({"cue": 3}, "cue ball"),
        ({"equipment": "12ft"}, "equipment"),
    ],
)
def test_a_club_shot_that_cannot_be_played_names_the_cause(change, cause):
    assert cause in run({**CLUB, **change}).stderr
