"""From one state of a tournament to the next: its start, the pairings that fall due, and its end."""

from random import Random

from msgspec.structs import replace

from game.hall.live.moment import Now
from game.matches.rules import days
from game.matches.rules.days import DAY_SECONDS, Period
from game.tournaments.rules import formats, standings
from game.tournaments.rules.state import SIDES, Act, Deed, Departure, Pairing, Tournament


def start(tournament: Tournament, rng: Random, now: Now) -> Tournament:
    """Without those who have not checked in."""
    present = [one for one in tournament.entrants if one.checked_in]
    if len(present) < 2:
        return cancel(tournament, "too_few", None, now)
    rng.shuffle(present)
    if tournament.plan.seeding == "rating":
        present.sort(key=lambda one: -one.rating)
    since = min(tournament.plan.starts_at or now.at, now.at)
    begun = replace(tournament, state="running", since=since, code=None, last_call=None)
    return go_on(replace(begun, entrants=tuple(present), attended=max(now.uptime, now.long_break)), now)


def cancel(tournament: Tournament, why: Deed, by: str | None, now: Now) -> Tournament:
    """A game under way is played on, for nothing."""
    stopped = tuple(
        one if one.state == "finished" else replace(one, state="waiting", wait=None, table=None)
        for one in tournament.pairings
    )
    over = replace(tournament, state="cancelled", since=now.at, code=None, pairings=stopped, pause=None)
    return over.noting(Act(at=now.at, act=why, by=by))


def leave(tournament: Tournament, entrant: int, how: Departure, now: Now) -> Tournament:
    """A game under way ends first, so that the opponent is not called to a second one meanwhile."""
    if tournament.state == "open":
        return replace(
            tournament, entrants=tournament.entrants[:entrant] + tournament.entrants[entrant + 1 :]
        )
    return go_on(tournament.with_entrant(entrant, left=how), now)


def go_on(tournament: Tournament, now: Now) -> Tournament:
    """Calls every pairing that can be played, decides those that cannot, and ends the tournament."""
    pairings, first = list(tournament.pairings), 0
    while True:
        for number in range(first, len(pairings)):
            if pairings[number].state in ("waiting", "due"):
                pairings[number] = _moved_on(tournament, pairings, pairings[number], now)
        tournament = replace(tournament, pairings=tuple(pairings))
        if any(one.state != "finished" for one in pairings[first:]):
            return tournament
        if not (more := formats.next_pairings(tournament)):
            return _finish(tournament, now)
        first = len(pairings)
        pairings += more


def called(tournament: Tournament, pairing: Pairing, now: Now) -> Pairing:
    """Due for its next game, with the full time to come."""
    wait = full_wait(tournament, pairing, now)
    return replace(pairing, state="due", wait=wait, reminders=0, ready=(None, None), came=(), table=None)


def full_wait(tournament: Tournament, pairing: Pairing, now: Now) -> Period:
    """A season keeps to its calendar, but gives a pairing that is called late half a round."""
    plan = tournament.plan
    if plan.round_days is None:
        return days.period(60 * plan.wait_minutes, now)
    left = round_ends(tournament, pairing.round) - now.at
    return days.period(max(left, plan.round_days * DAY_SECONDS / 2), now)


def round_ends(tournament: Tournament, number: int) -> float:
    plan = tournament.plan
    begins = tournament.since if tournament.state == "running" else plan.starts_at or tournament.since
    return begins + number * (plan.round_days or 0) * DAY_SECONDS


def _moved_on(tournament: Tournament, pairings: list[Pairing], pairing: Pairing, now: Now) -> Pairing:
    if pairing.state == "waiting" and pairing.sources:
        first, second = (pairings[source.pairing].sent_on(source.takes) for source in pairing.sources)
        pairing = replace(pairing, sides=(first, second))
        if any(pairings[source.pairing].state != "finished" for source in pairing.sources):
            return pairing
    there = [
        side
        for side in SIDES
        if (one := pairing.sides[side]) is not None and not tournament.entrants[one].left
    ]
    if len(there) < 2:
        return pairing.ended(there[0] if there else None, "bye" if None in pairing.sides else "left")
    return pairing if pairing.state == "due" else called(tournament, pairing, now)


def _finish(tournament: Tournament, now: Now) -> Tournament:
    prizes = standings.prizes(tournament)
    is_contested = any(
        one.is_draw or (one.winner is not None and None not in one.sides) for one in tournament.pairings
    )
    if not (prizes and is_contested):
        return cancel(tournament, "nobody_came", None, now)
    paid = tuple(replace(one, prize=prizes.get(index, 0)) for index, one in enumerate(tournament.entrants))
    return replace(tournament, state="finished", since=now.at, entrants=paid, pause=None)
