"""A tournament's dates as iCalendar. An event keeps its UID, so a second import updates the first."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from math import inf
from typing import NamedTuple

from flask_babel import gettext

from game.hall.hall import Hall
from game.hall.refusal import Refusal
from game.matches.rules.days import DAY_SECONDS
from game.store.pace import paced
from game.tournaments.rules import deadlines, progress
from game.tournaments.rules.state import Tournament
from game.tournaments.view import lists
from game.web.context import name_of_game

EVENING_SECONDS = 2 * 3600
"""An event needs an end, though nobody knows it."""


class Date(NamedTuple):
    key: str
    title: str
    begins: float
    ends: float
    alarm: float | None
    """In seconds before an evening's start, or before a round's end."""


def write(hall: Hall, tournament: Tournament, uid: str | None, link: str) -> bytes:
    from icalendar import Alarm, Calendar, Event, vText  # noqa: PLC0415 - slow to import, and seldom needed

    plan, is_cancelled = tournament.plan, tournament.state == "cancelled"
    begins = tournament.since if tournament.state == "running" else plan.starts_at
    if begins is None:
        raise Refusal("no_set_time")
    evening = Date("start", plan.name, begins, begins + EVENING_SECONDS, deadlines.CHECK_IN_SECONDS)
    calendar = Calendar()
    for name, value in {
        "version": "2.0",
        "prodid": "-//Bande//Tournaments//EN",
        "x-wr-calname": vText(plan.name),  # The library would not escape a property that it does not know.
    }.items():
        calendar.add(name, value)
    for date in paced(_rounds(hall, tournament, uid) if plan.round_days else [evening]):
        event = Event()
        fields = {
            "uid": f"{tournament.id}-{date.key}@bande",
            "sequence": tournament.version,
            "dtstamp": _moment(hall.clock()),
            "dtstart": _moment(date.begins),
            "dtend": _moment(date.ends),
            "summary": date.title,
            "description": f"{name_of_game(plan.game)}\n{link}",
            "url": link,
            "status": "CANCELLED" if is_cancelled else "CONFIRMED",
            # A round of a week should not mark the whole week as busy.
            "transp": "TRANSPARENT" if plan.round_days else "OPAQUE",
        }
        for name, field in fields.items():
            event.add(name, field)
        if date.alarm and tournament.is_live:
            alarm = Alarm()
            alarm.add("action", "DISPLAY")
            alarm.add("description", date.title)
            alarm.add(
                "trigger", -timedelta(seconds=date.alarm), {"RELATED": "END" if plan.round_days else "START"}
            )
            event.add_component(alarm)
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def _rounds(hall: Hall, tournament: Tournament, uid: str | None) -> Iterator[Date]:
    plan, now = tournament.plan, hall.uptime.read()
    entrant, seconds = tournament.entrant_of(uid), (plan.round_days or 0) * DAY_SECONDS
    pairings = paced(lists.numbered_pairings(tournament, lists.all_rounds(tournament)))
    own = {one.round: one for _, one in pairings if entrant is not None and entrant in one.sides}
    for number in lists.all_rounds(tournament):
        title = gettext("%(name)s, round %(round)s", name=plan.name, round=number)
        ends, pairing = progress.round_ends(tournament, number), own.get(number)
        begins = ends - seconds
        if pairing and (others := [one for one in tournament.uids(pairing) if one != uid]):
            title = gettext("%(round)s, against %(name)s", round=title, name=lists.login_of(hall, others[0]))
        if pairing and (deadline := deadlines.wait_ends(tournament, pairing, now)) < inf:
            ends = max(ends, now.dated(deadline))
        is_done = pairing is not None and pairing.state == "finished"
        yield Date(f"round-{number}", title, begins, ends, None if is_done else min(DAY_SECONDS, seconds / 4))


def _moment(at: float) -> datetime:
    return datetime.fromtimestamp(round(at), UTC)
