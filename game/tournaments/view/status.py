"""A tournament's status for one viewer."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import asdict

from game.hall import chat
from game.hall.hall import Hall
from game.hall.player import is_account
from game.tournaments import documents, fixtures, playing
from game.tournaments.organising import Actor
from game.tournaments.rules import deadlines, progress, standings
from game.tournaments.rules.state import Tournament
from game.tournaments.view import lists
from game.tournaments.view.shapes import Live, Status, Summary, You

FRESH_SECONDS = 10
"""Names can change without the tournament's version."""


class Views:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._period = 0
        self._kept: dict[str, lists.Lists] = {}

    def status(
        self,
        tournament: Tournament,
        viewer: Actor,
        around: int | None = None,
        translate: Callable[[str], str] = str,
    ) -> Status:
        hall, plan = self._hall, tournament.plan
        rounds, players = lists.all_rounds(tournament), len(tournament.entrants)
        is_dated = (
            plan.round_days and tournament.is_live and (plan.starts_at or tournament.state == "running")
        )
        return Status(
            **asdict(summary(hall, tournament)),
            **self._lists(tournament, lists.window(tournament, around)),
            version=tournament.version,
            now=hall.clock(),
            live=live(hall, tournament),
            title=translate(hall.title_of(plan.game)),
            code=tournament.code,
            next=tournament.successor,
            split=plan.split,
            prizes=standings.by_place(plan.entry * players, plan.split, max(2, players)),
            terms=plan.terms,
            race_to=plan.race_to,
            final_race_to=plan.final_race_to or plan.race_to,
            seeding=plan.seeding,
            legs=plan.legs,
            rounds=len(rounds),
            round=lists.current_round(tournament),
            wait_minutes=plan.wait_minutes,
            check_in_from=deadlines.check_in_from(tournament),
            round_ends=[progress.round_ends(tournament, number) for number in rounds] if is_dated else [],
            paused=tournament.pause is not None,
            tiebreaks=standings.TIEBREAKS.get(plan.format, ()),
            you=_you(hall, tournament, viewer),
        )

    def _lists(self, tournament: Tournament, rounds: range) -> dict[str, Any]:
        if self._period != (period := int(self._hall.clock() / FRESH_SECONDS)):
            self._period, self._kept = period, {}
        return self._kept.setdefault(tournament.id, lists.Lists(self._hall)).of(tournament, rounds)


def summary(hall: Hall, tournament: Tournament) -> Summary:
    plan = tournament.plan
    return Summary(
        id=tournament.id,
        name=plan.name,
        game=plan.game,
        format=plan.format,
        state=tournament.state,
        public=plan.public,
        organiser=lists.login_of(hall, tournament.organiser),
        entry=plan.entry,
        pot=tournament.pot,
        players=len(tournament.entrants),
        most_players=plan.most_players,
        starts_at=plan.starts_at,
        round_days=plan.round_days,
        weekly=tournament.weekly is not None,
        since=tournament.since,
    )


def winners(hall: Hall, finished: Tournament) -> list[str]:
    first = (finished.entrants[row.entrant] for row in standings.table(finished) if row.place == 1)
    return [lists.login_of(hall, one.uid) or "" for one in first]


def live(hall: Hall, tournament: Tournament) -> Live | None:
    latest = chat.latest(hall.store, documents.channel(tournament.id))
    return Live(latest) if latest else None


def _you(hall: Hall, tournament: Tournament, viewer: Actor) -> You:
    """`may` names the routes that are worth a button."""
    entrant, uid = tournament.entrant_of(viewer.uid), viewer.uid or ""
    number = None if entrant is None else tournament.pairing_of(entrant)
    pairing = None if number is None else tournament.pairings[number]
    is_due = pairing is not None and pairing.state == "due"
    is_ready = pairing is not None and pairing.ready[pairing.sides.index(entrant)] is not None
    is_open, is_running = tournament.state == "open", tournament.state == "running"
    has_room = len(tournament.entrants) < tournament.plan.most_players
    is_awaited = entrant is not None and not tournament.entrants[entrant].checked_in
    leads, judges = (bool(viewer.standing_in(tournament, deciding=flag)) for flag in (False, True))
    may = {
        "join": is_open
        and is_account(uid)
        and entrant is None
        and has_room
        and not playing.is_kept_out(hall, tournament, uid),
        "withdraw": entrant is not None and fixtures.is_still_in(tournament, entrant),
        "check_in": is_open and is_awaited and hall.clock() >= (deadlines.check_in_from(tournament) or 0),
        "ready": is_due and not is_ready,
        "unready": is_ready,
        "chat": playing.may_talk(tournament, uid),
        "start": leads and (is_open or tournament.pause is not None),
        "cancel": leads and tournament.is_live,
        "remove": judges and tournament.is_live,
        "extend": leads and is_running,
        "decide": judges and is_running,
    }
    table = pairing.table.page if pairing and pairing.table else None
    return You(entrant, number, is_ready, table, [name for name, is_so in may.items() if is_so])
