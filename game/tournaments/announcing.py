"""A new tournament, and the next edition of a weekly one."""

import itertools
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from game.hall import codes, record_id
from game.hall.damage import despite_damage
from game.hall.hall import Hall
from game.hall.people import accounts
from game.matches.rules.days import DAY_SECONDS
from game.store import Transaction
from game.tournaments import documents
from game.tournaments.rules.plan import Plan
from game.tournaments.rules.state import Tournament, Weekly

MOST_DAYS_AHEAD = 90


def announce(
    hall: Hall, tx: Transaction, plan: Plan, organiser: str | None, weekly: Weekly | None = None
) -> Tournament:
    tournament_id = record_id.new(hall.rng)
    code = codes.issue(tx, hall.rng, codes.Destination(documents.NAME, tournament_id))
    tournament = Tournament(
        id=tournament_id,
        version=1,
        plan=plan,
        organiser=organiser,
        code=code,
        since=hall.clock(),
        weekly=weekly,
    )
    tx.put(documents.live(tournament_id), tournament)
    if organiser:
        documents.note(hall.store, tx, organiser, tournament_id)
    return tournament


def with_successor(hall: Hall, tx: Transaction, tournament: Tournament) -> Tournament:
    """A weekly one announces the next in the transaction that starts or cancels it, and so just once."""
    weekly, now = tournament.weekly, hall.clock()
    if weekly is None or tournament.state == "open" or tournament.successor:
        return tournament
    starts_at = next_start(weekly, max(now, tournament.plan.starts_at or now))
    if starts_at - now > (MOST_DAYS_AHEAD + 7) * DAY_SECONDS:
        return replace(tournament, weekly=None)  # Week after week has been cancelled in advance.
    plan = replace(tournament.plan, starts_at=starts_at)
    return replace(tournament, successor=announce(hall, tx, plan, _heir(tx, tournament.organiser), weekly).id)


def next_start(weekly: Weekly, after: float) -> float:
    """Counted from the first, so that an hour which summer time skips moves one edition alone."""
    first = datetime.fromtimestamp(weekly.first, ZoneInfo(weekly.zone))
    starts = ((first + timedelta(weeks=weeks)).timestamp() for weeks in itertools.count(1))
    return next(start for start in starts if start > after + 1)


def _heir(tx: Transaction, organiser: str | None) -> str | None:
    """The series of an organiser who has been banned or deleted becomes the hall's own."""
    with despite_damage():
        account = tx.get(accounts.document(organiser)) if organiser else None
        return organiser if account and not account.banned else None
    return organiser
