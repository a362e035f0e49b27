"""The client predicts with a second copy of a fighter's step. It must agree with the server's."""

import json
import subprocess
from collections import Counter
from random import Random

from game.mace.rules.fighter import act
from game.mace.rules.match import begin, view
from tests.mace import node
from tests.mace.staging import random_inputs

OPPONENT = (0, 0, 3)


def leaves(value, path=""):
    if not isinstance(value, dict | list | tuple):
        return {path: value}
    items = value.items() if isinstance(value, dict) else enumerate(value)
    return {name: leaf for key, item in items for name, leaf in leaves(item, f"{path}/{key}").items()}


def test_the_client_steps_as_the_server_does(tmp_path):
    start = begin()
    runs = [random_inputs(Random(seed), 700) for seed in range(8)]
    fighter = view(start)["fighters"][0]
    request = [
        {"fighter": fighter, "opponent": OPPONENT, "inputs": [k._asdict() for k in run]} for run in runs
    ]
    replies = subprocess.check_output(
        node.command("replay.mjs", tmp_path), input=json.dumps(request).encode()
    )
    met = Counter()
    for seed, (run, predictions) in enumerate(zip(runs, json.loads(replies), strict=True)):
        fighter = start.fighters[0]
        for keys, predicted in zip(run, predictions, strict=True):
            fighter, events = act(fighter, 0, keys, OPPONENT)
            shown = view(start._replace(fighters=(fighter,), events=tuple(events)))
            ours = leaves(
                {"fighter": shown["fighters"][0], "winds": shown["winds"], "events": shown["events"]}
            )
            theirs = leaves(predicted)
            assert ours.keys() == theirs.keys(), (seed, keys.seq)
            apart = [name for name, a in ours.items() if a != theirs[name] and abs(a - theirs[name]) > 1e-9]
            assert not apart, (seed, keys.seq)
            met.update(event.kind for event in events)
            met["platform"] += fighter.body.grounded and fighter.body.pos[1] > 0
            met["fence"] += abs(fighter.body.pos[0]) == 12.6
            met["long fall"] += fighter.body.fall > 4
    assert all(met[what] > 10 for what in ("swing", "throw", "burst", "platform", "fence", "long fall")), met
