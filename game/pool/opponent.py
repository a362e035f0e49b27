"""The computer as a player at the table."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.hall.live.moment import Now
from game.hall.player import Player
from game.matches.kind import Think
from game.pool.computer import has_a_pot, plan
from game.pool.rules import match
from game.pool.rules.state import Intent, Table

SEAT = 1
AIM_SECONDS = 0.9
"""How long its cue is shown, once the balls rest."""


def player(level: int) -> Player:
    return Player(f"computer{level}", "Computer " + "★" * level, kind="computer")


def is_due(table: Table, now: Now) -> bool:
    """It decides while the last shot still rolls on the screen, and strikes after a moment's aiming."""
    running = table.running
    if not (running and table.kind == "computer") or running.turn != SEAT or running.rolling:
        return False
    return running.intent is None or now.uptime >= running.intent.strike_at


def hurry(table: Table, seat: int, now: Now) -> Table:
    """The player has skipped the end of a shot, so the computer need not wait for the balls to rest."""
    running = table.running
    if not running or table.kind != "computer" or running.turn == seat or running.rolling:
        return table
    intent = running.intent
    intent = intent and replace(intent, strike_at=min(intent.strike_at, now.uptime + AIM_SECONDS))
    deadline = min(running.deadline, now.uptime + running.terms.turn_time)
    return replace(table, match=replace(running, intent=intent, deadline=deadline))


def next_step(table: Table, think: Think) -> Callable[[Table, Now], Table] | None:
    """Racking anew, passing, deciding, or striking."""
    running = table.running
    assert running
    assert table.host
    if running.may_rerack:
        return lambda current, now: replace(current, match=match.rerack(running, SEAT, now.uptime))
    if running.may_pass and not running.intent and not has_a_pot(running):
        return lambda current, now: replace(current, match=match.pass_back(running, SEAT, now.uptime))
    if intent := running.intent:
        strike = partial(match.shoot, running, SEAT, running.next_shot, intent.stroke, pocket=intent.pocket)
        return lambda current, now: replace(current, match=strike(now.uptime))
    chosen = think(partial(plan, running, table.host.level))
    if chosen is None:
        return None

    def decide(current: Table, now: Now) -> Table:
        placed = match.place_cue(running, SEAT, chosen.spot) if chosen.spot else running
        at_rest = max(now.uptime, running.deadline - running.terms.turn_time)
        intent = Intent(chosen.stroke, chosen.pocket, at_rest + AIM_SECONDS)
        return replace(current, match=replace(placed, intent=intent))

    return decide
