"""A match, tick by tick: both fighters' steps, what they do to each other, and the rounds."""

from collections.abc import Sequence

from game.mace.rules import combat, pacing, wind
from game.mace.rules.arena import SPAWNS, TICK_RATE
from game.mace.rules.fighter import act
from game.mace.rules.state import Body, Event, Fighter, Gear, Input, Match, Pace
from game.mace.rules.views import view

__all__ = ["Input", "Match", "begin", "forfeit", "rejoin", "step", "view"]

ROUNDS_TO_WIN = 3
DRAWS_TO_END = 3
"""Or two who do nothing would keep their room for ever."""
COUNTDOWN_TICKS = 3 * TICK_RATE
ROUND_TICKS = 90 * TICK_RATE
ROUND_OVER_TICKS = 2 * TICK_RATE


def begin() -> Match:
    fighters = tuple(
        Fighter(Body(pos, held=COUNTDOWN_TICKS), Gear(wind.CHARGES), combat.HEALTH, yaw)
        for pos, yaw in SPAWNS
    )
    return Match(fighters, (tuple(pos for pos, _ in SPAWNS),), "countdown", COUNTDOWN_TICKS)


def step(match: Match, inputs: Sequence[Sequence[Input]]) -> Match:
    """One tick. `inputs` holds each seat's queue; the caller keeps those after `acks[seat]` for the next."""
    if match.phase == "over":
        return match._replace(tick=match.tick + 1, events=())
    fighters, paces = list(match.fighters), list(match.paces)
    deeds: list[tuple[Event, float]] = []
    for seat in (0, 1):
        paces[seat], steps = pacing.due(paces[seat], fighters[seat], inputs[seat])
        for keys in steps:
            fighters[seat], done = _stepped(match, seat, fighters[seat], keys)
            deeds += [(event, keys.yaw) for event in done]
    # Only now does anyone suffer, so that neither seat has the first blow.
    for event, yaw in deeds:
        other = fighters[1 - event.seat]
        if event.damage:
            fighters[1 - event.seat] = combat.struck(other, event.damage, yaw)
        elif event.kind == "burst":
            fighters[1 - event.seat] = other._replace(body=wind.blown(other.body, event.pos))
    match = match._replace(
        fighters=tuple(fighters),
        trail=((fighters[0].body.pos, fighters[1].body.pos), *match.trail[: combat.TRAIL_TICKS - 1]),
        paces=tuple(paces),
        tick=match.tick + 1,
        left=match.left - 1,
        events=tuple(event for event, _ in deeds),
    )
    return _refereed(match)


def forfeit(match: Match, seat: int, reason: str) -> Match:
    """`seat` loses, unless the match is decided already."""
    if match.phase == "over":
        return match
    return match._replace(phase="over", left=0, winner=1 - seat, reason=reason, events=())


def rejoin(match: Match, seat: int) -> Match:
    """The seat has a new connection, which numbers its inputs afresh."""
    paces = list(match.paces)
    paces[seat] = Pace(owed=paces[seat].owed)
    return match._replace(paces=tuple(paces))


def _stepped(match: Match, seat: int, before: Fighter, keys: Input) -> tuple[Fighter, list[Event]]:
    fighter, events = act(before, seat, keys, match.fighters[1 - seat].body.pos)
    if match.phase != "fight" or not any(event.kind == "swing" for event in events):
        return fighter, events
    point = combat.contact(before.body.pos, keys, combat.seen_at(match, 1 - seat, keys.seen))
    if point is None:
        return fighter, events
    fall = before.body.fall
    blow = Event("smash" if fall >= combat.SMASH_FROM else "hit", seat, point, combat.damage(fall))
    return fighter._replace(body=fighter.body._replace(fall=0.0)), [*events, blow]


def _refereed(match: Match) -> Match:
    if match.phase == "fight":
        goes_on = match.left and match.fighters[0].health and match.fighters[1].health
        return match if goes_on else _round_ended(match)
    if match.left:
        return match
    if match.phase == "countdown":
        return match._replace(phase="fight", left=ROUND_TICKS)
    return begin()._replace(paces=match.paces, tick=match.tick, round=match.round + 1, wins=match.wins)


def _round_ended(match: Match) -> Match:
    winner = _ahead(*(fighter.health for fighter in match.fighters))
    wins = (match.wins[0] + (winner == 0), match.wins[1] + (winner == 1))
    knockouts = [Event("knockout", seat, f.body.pos) for seat, f in enumerate(match.fighters) if not f.health]
    match = match._replace(
        fighters=tuple(
            f if f.health else f._replace(body=f.body._replace(held=2 * ROUND_OVER_TICKS))
            for f in match.fighters
        ),
        wins=wins,
        winner=winner,
        reason="knockout" if knockouts else "time",
        events=(*match.events, *knockouts),
    )
    if max(wins) == ROUNDS_TO_WIN:
        return match._replace(phase="over", left=0)
    if match.round - sum(wins) == DRAWS_TO_END:
        # Whoever leads wins, so that running away saves nobody who is behind.
        return match._replace(phase="over", left=0, winner=_ahead(*wins), reason="drawn_rounds")
    return match._replace(phase="round_over", left=ROUND_OVER_TICKS)


def _ahead(first: int, second: int) -> int | None:
    return None if first == second else int(second > first)
