"""The computer's turns. They are taken during its opponent's polls, so no background process is needed."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.hall import thinking
from game.hall.hall import Hall
from game.hall.player import Player
from game.pool import saving, tables
from game.pool.computer import plan
from game.pool.rules import match
from game.pool.rules.state import Intent, Match, Table
from game.store import Transaction

SEAT = 1
AIM_SECONDS = 0.9
"""How long its cue is shown, once the balls rest."""


def player(level: int) -> Player:
    return Player(f"computer{level}", "Computer " + "★" * level, kind="computer")


def is_due(table: Table, uid: str | None, now: float) -> bool:
    """It decides while the last shot still rolls on the screen, and strikes after a moment's aiming."""
    running = table.running
    if not (running and table.kind == "computer" and table.seat_of(uid) is not None):
        return False
    if running.turn != SEAT or running.rolling:
        return False
    return running.intent is None or now >= running.intent.strike_at


def take_turn(hall: Hall, table: Table) -> Table:
    """One step of a turn that is due: deciding, or striking. Both go through the rules like anyone's."""
    running, now = table.running, hall.clock()
    assert running
    assert table.host
    if intent := running.intent:
        return _apply(
            hall, table, lambda m: match.shoot(m, SEAT, m.next_shot, intent.stroke, now, intent.pocket)
        )
    search = partial(plan, running, table.host.level)
    chosen = thinking.think(hall, f"{tables.place(table.id)}/{table.version}", search)
    if chosen is None:
        return table

    def decide(current: Match) -> Match:
        placed = match.place_cue(current, SEAT, chosen.spot) if chosen.spot else current
        at_rest = max(now, current.deadline - current.terms.turn_time)
        return replace(placed, intent=Intent(chosen.stroke, chosen.pocket, at_rest + AIM_SECONDS))

    return _apply(hall, table, decide)


def _apply(hall: Hall, seen: Table, move: Callable[[Match], Match]) -> Table:
    def change(tx: Transaction) -> Table:
        table = tables.load(tx, seen.id)
        if table.version != seen.version or table.running is None:
            return table
        return saving.save(tx, table, replace(table, last_match=move(table.running)), hall.clock())

    return hall.store.transact(change)
