"""`bande simulate`: the physics, a line of JSON at a time."""

import random
import sys
from functools import partial
from typing import Annotated

import click
import msgspec
from msgspec.structs import asdict, replace

from game.hall.refusal import Refusal
from game.pool.rules import layout
from game.pool.rules.club import film
from game.pool.rules.club.simulation import Simulation
from game.pool.rules.equipment import Name, named
from game.pool.rules.geometry import Table
from game.pool.rules.physics import trace
from game.pool.rules.rack import rack
from game.pool.rules.shot import AskedStroke, Balls, Diameter

LONGEST_LINE = 16_384


class _Shot(AskedStroke, frozen=True, kw_only=True):
    equipment: Name = "classic"
    balls: Annotated[Balls, msgspec.Meta(min_length=1)] | None = None
    seed: int | None = None
    diameter: Diameter = 28
    cue: Annotated[int, msgspec.Meta(ge=0)] = 0
    every: Annotated[float, msgspec.Meta(ge=0.01)] | None = None

    def start(self, table: Table) -> Balls:
        if (self.balls is None) == (self.seed is None):
            raise ValueError("give either `balls` or `seed`")
        if self.equipment == "carom" and self.balls is None:
            raise ValueError("the carom table has no rack; give `balls`")
        balls = self.balls or rack(random.Random(self.seed), table)
        if self.equipment == "classic" and len(balls) != 16:
            raise ValueError("`balls` needs a length of 16 on the classic table")
        if self.equipment == "classic" and (self.every or self.cue):
            raise ValueError("only a club table takes `every` and `cue`")
        if fault := layout.fault(balls, table, self.cue):
            raise ValueError(fault)
        return balls


@click.command()
@click.option("--trace", "with_paths", is_flag=True, help="Add every ball's path and speeds.")
def simulate(with_paths: bool) -> None:
    """Play pool shots: read one per line of standard input and print one result per line.

    \b
    {"seed": 1, "dx": 1, "dy": 0, "power": 1}
    {"equipment": "9ft", "balls": [[0.5, 0.6]], "dx": 1, "dy": 0, "speed": 2}

    "seed" shoots at a fresh rack; "balls" in its place lists them by number, each [x, y] or null.
    "spin_x" and "spin_y" are optional, and so are "diameter" on the classic table, and
    "elevation", "cue" and "every" on a club table. The first bad line ends the run.
    """
    for number, line in enumerate(iter(partial(sys.stdin.buffer.readline, LONGEST_LINE + 1), b""), 1):
        if len(line) > LONGEST_LINE:
            raise click.ClickException(f"line {number}: longer than {LONGEST_LINE} bytes")
        if line.isspace():
            continue
        try:
            result = _play(msgspec.json.decode(line, type=_Shot), with_paths)
        except (ValueError, msgspec.DecodeError, RecursionError) as error:
            raise click.ClickException(f"line {number}: {error}") from None
        except Refusal as refusal:
            raise click.ClickException(f"line {number}: {refusal.details['cause']}") from None
        click.echo(msgspec.json.encode(result))


def _play(shot: _Shot, with_paths: bool) -> dict[str, object]:
    chosen = named(shot.equipment, shot.diameter)
    start, stroke = shot.start(chosen.table), replace(chosen.stroke(shot), cue=shot.cue)
    more: dict[str, object] = {}
    if shot.equipment == "classic":
        result, paths = trace.trace(start, stroke, shot.diameter)
    else:
        played = Simulation(start, stroke, shot.equipment)
        result, paths = played.finish(), film.paths(played) if with_paths else []
        more = {"frames": film.frames(played, shot.every)} if shot.every else {}
    return {"start": start, **asdict(result), **({"paths": paths} if with_paths else {}), **more}
