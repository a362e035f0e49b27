"""What time does to a tournament. An evening runs on the hall's uptime, and a season as a slow game does."""

from collections.abc import Iterator
from math import inf
from random import Random
from typing import Literal, NamedTuple

from msgspec.structs import replace

from game.hall.live.moment import LONG_BREAK_SECONDS, Now
from game.matches.rules import days
from game.matches.rules.absence import GRACE_SECONDS
from game.matches.rules.days import DAY_SECONDS, Period
from game.tournaments.rules import pairing as pairings
from game.tournaments.rules import progress
from game.tournaments.rules.state import Act, Pairing, Pause, Tournament

CHECK_IN_SECONDS = 1800
EVENING_REMINDER_SECONDS = 30
"""Whoever has a page open has answered the call by then."""
EVENING_LAPSES, SEASON_LAPSES = 2 * DAY_SECONDS, 30 * DAY_SECONDS
"""For one that nobody starts or resumes. Its fees then go back."""


class Deadline(NamedTuple):
    at: float
    """On the uptime."""
    of: Literal["pause", "lapse", "check_in", "last_call", "start", "reminder", "pairing"]
    number: int = 0
    """Of the entrant or the pairing."""


def next_deadline(tournament: Tournament, now: Now) -> Deadline:
    deadlines = {"open": _while_open, "running": _while_running}.get(tournament.state)
    first = min(deadlines(tournament, now) if deadlines else (), default=Deadline(inf, "lapse"))
    return first._replace(at=max(first.at, now.resumed + GRACE_SECONDS)) if first.of == "pairing" else first


def apply(tournament: Tournament, due: Deadline, rng: Random, now: Now) -> Tournament:
    match due.of:
        case "pause":
            return _paused(tournament, now)
        case "lapse":
            return progress.cancel(tournament, "lapsed", None, now)
        case "check_in":
            return tournament.with_entrant(due.number, reminded=True)
        case "last_call":
            return replace(tournament, last_call=days.period(_last_call_seconds(tournament), now))
        case "start":
            return _started_on_time(tournament, rng, now)
        case _:
            return _apply_to_pairing(tournament, due, now)


def wait_ends(tournament: Tournament, pairing: Pairing, now: Now) -> float:
    """On the uptime. Infinite for never."""
    if pairing.wait is None or tournament.pause:
        return inf
    return days.ends(pairing.wait, now) if tournament.plan.round_days else _served(pairing.wait)


def check_in_from(tournament: Tournament) -> float | None:
    plan = tournament.plan
    return plan.starts_at - CHECK_IN_SECONDS if plan.starts_at and plan.has_check_in else None


def note_back(tournament: Tournament, entrant: int, now: Now) -> Tournament:
    """A pause ends when more than half of those who are called have come back."""
    if tournament.pause is None:
        return tournament
    back = tuple(sorted({*tournament.pause.back, entrant}))
    if len(back) > len(list(tournament.under_way())):
        return resumed(tournament, None, now)
    return replace(tournament, pause=replace(tournament.pause, back=back))


def resumed(tournament: Tournament, by: str | None, now: Now) -> Tournament:
    for number, pairing in tournament.under_way():
        if pairing.state == "due":
            tournament = with_full_wait(tournament, number, now)
    going = replace(tournament, pause=None, attended=max(now.uptime, now.long_break))
    return going.noting(Act(at=now.at, act="resumed", by=by))


def with_full_wait(tournament: Tournament, number: int, now: Now) -> Tournament:
    pairing = tournament.pairings[number]
    wait = progress.full_wait(tournament, pairing, now)
    return tournament.with_pairing(number, replace(pairing, wait=wait, reminders=0))


def _while_open(tournament: Tournament, now: Now) -> Iterator[Deadline]:
    def on(date: float) -> float:
        return now.uptime + (date - now.at)

    plan, last_call = tournament.plan, tournament.last_call
    if plan.starts_at is None:
        yield Deadline(on(tournament.since + (SEASON_LAPSES if plan.round_days else EVENING_LAPSES)), "lapse")
        return
    missing = {index: one for index, one in enumerate(tournament.entrants) if not one.checked_in}
    reminder = on(plan.starts_at - CHECK_IN_SECONDS)
    yield from (Deadline(reminder, "check_in", index) for index, one in missing.items() if not one.reminded)
    if not missing:
        yield Deadline(on(plan.starts_at), "start")
    elif last_call is None or _is_of_another_count(last_call.uptime, now):
        # It runs on the uptime, so an outage keeps nobody from checking in.
        yield Deadline(on(plan.starts_at - _last_call_seconds(tournament)), "last_call")
    else:
        yield Deadline(max(on(plan.starts_at), _served(last_call)), "start")


def _while_running(tournament: Tournament, now: Now) -> Iterator[Deadline]:
    is_evening, attended = tournament.plan.round_days is None, tournament.attended
    if tournament.pause:
        yield Deadline(now.uptime + (tournament.pause.at + EVENING_LAPSES - now.at), "lapse")
        return
    if is_evening and (attended < now.long_break or _is_of_another_count(attended, now)):
        yield Deadline(-inf, "pause")
    for number, pairing in tournament.under_way():
        if wait := pairing.wait:
            ends = wait_ends(tournament, pairing, now)
            yield Deadline(ends, "pairing", number)
            begins = ends - wait.seconds
            last_day = ends - min(DAY_SECONDS, wait.seconds / 4)
            reminders = [begins + EVENING_REMINDER_SECONDS] if is_evening else [begins, last_day]
            yield from (Deadline(at, "reminder", number) for at in reminders[pairing.reminders :][:1])


def _apply_to_pairing(tournament: Tournament, due: Deadline, now: Now) -> Tournament:
    pairing = tournament.pairings[due.number]
    assert pairing.wait
    if due.of == "reminder":
        return tournament.with_pairing(due.number, replace(pairing, reminders=pairing.reminders + 1))
    if tournament.plan.round_days and (grace := days.grace(pairing.wait, now)):
        return tournament.with_pairing(due.number, replace(pairing, wait=grace, reminders=0))
    return pairings.time_is_up(tournament, due.number, now)


def _started_on_time(tournament: Tournament, rng: Random, now: Now) -> Tournament:
    """An evening that an outage has made late begins with a pause."""
    begun, plan = progress.start(tournament, rng, now), tournament.plan
    is_late = now.at - begun.since > LONG_BREAK_SECONDS + _last_call_seconds(tournament)
    return _paused(begun, now) if is_late and plan.has_check_in else begun


def _paused(tournament: Tournament, now: Now) -> Tournament:
    """After a long outage the players have gone, and none of them should forfeit for that."""
    for number, pairing in tournament.under_way():
        tournament = tournament.with_pairing(number, replace(pairing, ready=(None, None), came=()))
    return replace(tournament, pause=Pause(now.at)).noting(Act(at=now.at, act="paused"))


def _last_call_seconds(tournament: Tournament) -> int:
    return min(60 * tournament.plan.wait_minutes, CHECK_IN_SECONDS)


def _served(period: Period) -> float:
    return period.uptime + period.seconds


def _is_of_another_count(uptime: float, now: Now) -> bool:
    return uptime < now.began or now.is_ahead(uptime)
