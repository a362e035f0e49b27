"""The loads that the hall is held to. Name some to run only those."""

from collections.abc import Callable, Iterator
from functools import cache

import click

from bench import postgres, slow_disk
from bench.figures import Figure, at_least, at_most, conclude
from bench.load.log import Load
from bench.load.run import Outcome, Setup, measure
from bench.release import first_release

THOUSAND = Load(players=1000)
CROWD = Load(players=2500, club_share=0.5)


@cache
def thousand_on_files() -> Outcome:
    return measure(Load(players=THOUSAND.players, plain_seconds=12), Setup())


def all_is_well(name: str, outcome: Outcome, players: int) -> Iterator[Figure]:
    yield at_least(f"{name}, served", outcome.served, players)
    yield at_most(f"{name}, errors and forfeits", outcome.errors.total(), 0)


def cost() -> Iterator[Figure]:
    with first_release() as source:
        then = measure(THOUSAND, Setup(source))
    now = thousand_on_files()
    yield at_least("1,000 players, served by the first release", then.served, THOUSAND.players)
    yield from all_is_well("1,000 players", now, THOUSAND.players)
    yield at_most("1,000 players, CPU against the first release's", 100 * now.cores / then.cores, 40, "%")
    yield at_most("1,000 players, memory", now.megabytes, 250, "MB")
    yield at_least(
        "1,000 players, a shot sooner than with plain polls", now.plain_ms / now.log.delay(50), 10, "times"
    )


def crowd() -> Iterator[Figure]:
    outcome = measure(CROWD, Setup())
    yield from all_is_well("2,500 players", outcome, CROWD.players)
    yield at_most("2,500 players, a shot heard, p95", outcome.log.delay(95), 100, "ms")
    yield at_most("2,500 players, memory", outcome.megabytes, 400, "MB")


def disk() -> Iterator[Figure]:
    """Games end here, since their settlements are the journal's largest commits."""
    load = Load(players=CROWD.players, club_share=CROWD.club_share, shots_a_game=30)
    yield from all_is_well(
        "2,500 on a slow disk", measure(load, Setup(application=slow_disk.APPLICATION)), load.players
    )


def overload() -> Iterator[Figure]:
    """On one core, so that the players have the other."""
    outcome = measure(Load(players=2500, club_share=0.5, shots_a_game=30), Setup(cores=1))
    yield at_least("past capacity, newcomers turned away", outcome.log.events["newcomers turned away"], 1)
    yield at_most("past capacity, errors and forfeits", outcome.errors.total(), 0)


def database() -> Iterator[Figure]:
    files = thousand_on_files()
    with postgres.running() as (url, server):
        outcome = measure(THOUSAND, Setup(database=url, database_server=server))
    yield from all_is_well("PostgreSQL", outcome, THOUSAND.players)
    share = 100 * files.cores / (outcome.cores + outcome.database_cores)
    yield at_least("PostgreSQL, players a core against files", share, 50, "%")


LOADS: dict[str, Callable[[], Iterator[Figure]]] = {
    load.__name__: load for load in (cost, crowd, disk, overload, database)
}


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(LOADS))
def main(names: tuple[str, ...]) -> None:
    conclude(*(figure for name in names or LOADS for figure in LOADS[name]()))


main()
