"""`kill -9` at random while several tables play for stakes. `make soak` runs it with 1,000 kills."""

import random
import tempfile
import time
from collections import Counter
from pathlib import Path

import click

from game.hall.money import ledger
from game.hall.money.audit import audit
from game.hall.scores.records import Result
from game.hall.settings import SETTINGS, HallSettings
from game.pool import records, tables
from game.pool.rules.state import Terms
from game.store import Document
from tests.crash.gambler import Gambler
from tests.crash.victim import Victim
from tests.forked import start_nursery
from tests.server import wait_for

TABLES = 3
BLIND = Terms(name="").blind
WHOLE_SERVER_EVERY = 5
OUTAGES = (45, 0, 300)
"""In seconds. A seat and a turn last for 30."""
FORFEITS = {"walkover", "time_fouls", "abandoned"}


def soak(folder, kills, seed, progress=lambda _: None):
    """Raises unless every promise held. Returns what happened, counted."""
    rng, counts = random.Random(seed), Counter()
    with start_nursery() as nursery, Victim(folder, nursery) as server:
        gamblers = _seated(server, rng)
        try:
            _await_play(gamblers, everywhere=True)
            for number in range(1, kills + 1):
                time.sleep(rng.uniform(0, 0.05))
                _kill(server, gamblers, counts, whole=number % WHOLE_SERVER_EVERY == 0)
                if number % 50 == 0:
                    _check_books(server.hall())
                    progress(f"{number} kills")
        finally:
            for gambler in gamblers:
                gambler.going_home = True
            for gambler in gamblers:
                gambler.join()
    _raise_failures(gamblers)
    hall = server.hall()
    _check_books(hall)
    counts.update(_check_games(hall, gamblers))
    counts["acknowledged actions"] = sum(gambler.actions for gambler in gamblers)
    counts["requests cut off"] = sum(gambler.cut_off for gambler in gamblers)
    assert "Traceback" not in server.log.read_text(), server.log.read_text()
    return counts


def _seated(server, rng):
    store = server.hall().store
    store.transact(lambda tx: tx.put(SETTINGS, HallSettings(starting_balance=1_000_000)))
    for _ in range(TABLES - 1):
        store.transact(lambda tx: tables.create(tx, Terms(name="Another")))
    gamblers = [
        Gambler(server.visitor().register(f"player{number}"), 1 + number // 2, random.Random(rng.random()))
        for number in range(2 * TABLES)
    ]
    for gambler in gamblers:
        gambler.start()
    return gamblers


def _kill(server, gamblers, counts, whole):
    if whole:
        server.stop()
        counts["server kills that left a commit half done"] += any((server.data / "_journal").iterdir())
        server.ahead += OUTAGES[counts["server kills"] % len(OUTAGES)]
        server.start()
    else:
        server.kill_worker()
    counts["server kills" if whole else "worker kills"] += 1
    _await_play(gamblers, everywhere=whole)


def _await_play(gamblers, everywhere):
    def actions():
        return [sum(one.actions for one in gamblers if one.table_id == n + 1) for n in range(TABLES)]

    def resumed():
        _raise_failures(gamblers)
        new = [now - then for now, then in zip(actions(), before, strict=True)]
        # One reply at each table may have been on its way at the kill.
        return min(new) > 1 if everywhere else sum(new) > TABLES

    before = actions()
    wait_for(resumed, "the games to resume")


def _raise_failures(gamblers):
    for gambler in gamblers:
        if gambler.failure:
            raise gambler.failure


def _check_books(hall):
    report = audit(hall)
    assert (report.problems, report.adjustments) == ([], [])


def _check_games(hall, gamblers):
    """Each game, shot and outcome that a player was shown is stored, and was paid for exactly once."""
    store = hall.store
    results = {(result := store.get(Document(key, Result))).pot_name: result for key in store.keys("results")}
    endings = Counter(result.reason for result in results.values())
    assert not FORFEITS & endings.keys(), endings
    for gambler in gamblers:
        uid, prefix = gambler.visitor.uid, f"pool-{gambler.table_id}-"
        booked = Counter((line.game, line.amount) for line in ledger.lines(store, uid))
        running = tables.SHELF.load(store, gambler.table_id).running
        kept = {}
        for number, outcome in gambler.games.items():
            name = f"{prefix}{number}"
            assert booked[name, -BLIND] == 1, name
            if running and running.number == number and not outcome:
                continue
            result = results[name]
            if outcome:
                assert (result.winner, result.reason) == (outcome["winner"], outcome["reason"]), name
            won = result.winner is not None and result.players[result.winner].uid == uid
            assert (booked[name, BLIND], booked[name, 2 * BLIND]) == (result.winner is None, won), name
            kept[number] = {(shot.id, shot.stroke.dx) for shot in records.load(store, result.id)[2]}
        assert all((shot, dx) in kept[number] for number, shot, dx in gambler.shots if number in kept)
    return {"games finished": len(results)}


@click.command()
@click.option("--kills", type=click.IntRange(1), default=1000, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(kills, seed):
    with tempfile.TemporaryDirectory(prefix="bande-soak-") as folder:
        began = time.monotonic()
        try:
            counts = soak(Path(folder), kills, seed, click.echo)
        except Exception:
            click.echo(f"The data and the log are kept in {Path(folder).rename(folder + '-failed')}")
            raise
    for name, count in sorted(counts.items()):
        click.echo(f"{count:>7} {name}")
    click.echo(f"Nothing was lost and nobody forfeited, in {time.monotonic() - began:.0f} s.")


if __name__ == "__main__":
    main()
