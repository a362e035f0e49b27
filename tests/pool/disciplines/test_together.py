"""The rules for two at one device, against the server's, step by step through seeded games."""

import json
import random

import msgspec
import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from game.matches.views import Viewer
from game.pool.computer import plan
from game.pool.pool import Pool
from game.pool.rules import match as rules
from game.pool.rules.club.tables import TABLES
from game.pool.rules.state import Seat, Table, Terms
from tests.pool.computer.positions import PLAYERS
from tests.pool.physics.test_browser_agrees import in_node

SAME = ["state", "turn", "score", "foul", "pocketed", "last_game", "opener", "shots"]
WHILE_PLAYING = [
    "cue_ball",
    "ball_in_hand",
    "behind_line",
    "breaking",
    "may_rerack",
    "may_push_out",
    "may_pass",
]
GAMES = {
    "classic": Terms(name="", race_to=2),
    "standard": Terms(name="", rules="standard", race_to=2),
    "club": Terms(name="", race_to=2).on("7ft"),
    "nineball": Terms(name="", discipline="nineball", race_to=3).on("7ft"),
    "carom": Terms(name="", discipline="carom", cushions=1, points=3, race_to=3).on("carom"),
}


def steps(match, rng):
    """Each is an action with its body, and the match after it. Many shots are spoilt on purpose."""
    while not match.outcome:
        seat = match.turn
        if (match.may_rerack or match.may_pass) and rng.random() < 0.5:
            action, take = ("rerack", rules.rerack) if match.may_rerack else ("pass", rules.pass_back)
            yield action, {}, (match := take(match, seat, 0))
            continue
        chosen = plan(match, 1, rng)
        if chosen.spot:
            yield (
                "place_cue",
                dict(zip("xy", chosen.spot, strict=True)),
                (match := rules.place_cue(match, seat, chosen.spot)),
            )
        stroke, push_out = chosen.stroke, match.may_push_out and rng.random() < 0.5
        if rng.random() < 0.3:
            stroke = replace(
                stroke, power=rng.uniform(0.1, 1), dy=stroke.dy + rng.choice([0, rng.gauss(0, 1)])
            )
        match = rules.conclude(
            rules.shoot(match, seat, match.next_shot, stroke, 0, chosen.pocket, push_out=push_out), 0
        )
        yield "shoot", {**to_builtins(stroke), "pocket": chosen.pocket, "push_out": push_out}, match


@pytest.mark.parametrize("name", GAMES)
def test_the_browser_judges_every_step_as_the_server_does(hall, name):
    pool, seats = hall.game(Pool), tuple(Seat(player=player, since=0) for player in PLAYERS)

    def status(match):
        table = Table(id=1, terms=match.terms, seats=seats, match=match, fresh=False)
        return json.loads(msgspec.json.encode(pool.status(table, Viewer(), None, pool.now())))

    calls, expected = [], []
    for seed in range(3):
        rng = random.Random(seed)
        before = rules.begin(GAMES[name], PLAYERS, None, rng, 0)
        for action, body, after in steps(before, rng):
            expected.append(status(after))
            calls.append((status(before), action, body, expected[-1]["balls"]))
            before = after
    [answers] = in_node("act", [(TABLES, calls)])
    for call, theirs, ours in zip(calls, answers, expected, strict=True):
        for field in SAME if ours["outcome"] else SAME + WHILE_PLAYING:
            assert theirs[field] == ours[field], (field, call)
        assert theirs["balls"] == [ball and pytest.approx(ball, abs=1e-9) for ball in ours["balls"]]
        if ours["outcome"]:
            assert [theirs["outcome"][key] for key in ("winner", "reason")] == [
                ours["outcome"]["winner"],
                ours["outcome"]["reason"],
            ]
        else:
            assert theirs["seats"] == ours["seats"]
    assert len({one["foul"]["reason"] for one in expected if one["foul"]}) >= (1 if name == "carom" else 3)
