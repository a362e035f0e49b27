"""`bande simulate`: the physics, a line of JSON at a time."""

import random
import sys
from functools import partial
from typing import Annotated

import click
import msgspec

from game.pool.rules import physics
from game.pool.rules.physics import layout, trace
from game.pool.rules.rack import rack
from game.pool.rules.shot import Balls, Diameter, Stroke

LONGEST_LINE = 16_384


class _Shot(Stroke, frozen=True, kw_only=True):
    balls: Annotated[Balls, msgspec.Meta(min_length=16, max_length=16)] | None = None
    seed: int | None = None
    diameter: Diameter = 28

    def start(self) -> Balls:
        if (self.balls is None) == (self.seed is None):
            raise ValueError("give either `balls` or `seed`")
        balls = self.balls or rack(random.Random(self.seed), self.diameter)
        if fault := layout.fault(balls, self.diameter):
            raise ValueError(fault)
        return balls


@click.command()
@click.option("--trace", "with_paths", is_flag=True, help="Add every ball's path and speeds.")
def simulate(with_paths: bool) -> None:
    """Play pool shots: read one per line of standard input and print one result per line.

    \b
    {"seed": 1, "dx": 1, "dy": 0, "power": 1}

    "seed" shoots at a fresh rack; "balls" in its place gives 16 entries, each [x, y] or null.
    "diameter", "spin_x" and "spin_y" are optional. The first bad line ends the run.
    """
    for number, line in enumerate(iter(partial(sys.stdin.buffer.readline, LONGEST_LINE + 1), b""), 1):
        if len(line) > LONGEST_LINE:
            raise click.ClickException(f"line {number}: longer than {LONGEST_LINE} bytes")
        if line.isspace():
            continue
        try:
            shot = msgspec.json.decode(line, type=_Shot)
            start = shot.start()
        except (ValueError, msgspec.DecodeError, RecursionError) as error:
            raise click.ClickException(f"line {number}: {error}") from None
        click.echo(msgspec.json.encode(_play(start, shot, with_paths)))


def _play(start: Balls, shot: _Shot, with_paths: bool) -> dict[str, object]:
    if not with_paths:
        return {"start": start, **msgspec.structs.asdict(physics.simulate(start, shot, shot.diameter))}
    result, paths = trace.trace(start, shot, shot.diameter)
    return {"start": start, **msgspec.structs.asdict(result), "paths": paths}
