"""The long parts of a status, which are the same for every viewer."""

from collections.abc import Callable, Iterator
from math import inf
from typing import Any, TypeVar, cast

import msgspec
from msgspec import Raw

from game.hall.hall import Hall
from game.hall.live.moment import Now
from game.hall.people import accounts
from game.hall.player import Player
from game.tournaments.rules import deadlines, formats, progress, standings
from game.tournaments.rules.formats import round_robin
from game.tournaments.rules.state import ADMIN, SIDES, Act, Pairing, Tournament
from game.tournaments.view.shapes import ActView, EntrantView, PairingView, StandingView

T = TypeVar("T")

MOST_PAIRINGS = 1024
"""In one status. A round robin of 256 has 32,640."""


class Lists:
    """Of one tournament, encoded. A change mostly touches one pairing, so the rest is kept."""

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._kept: dict[str, tuple[object, Any]] = {}

    def of(self, tournament: Tournament, rounds: range) -> dict[str, Raw]:
        now = self._hall.uptime.read()
        # Deadlines are shown by the calendar, so they move when the hall has stood still.
        facts = tournament.version, rounds, round(now.at - now.uptime)
        return self._keep("all", facts, lambda: self._build(tournament, rounds, now))

    def _build(self, tournament: Tournament, rounds: range, now: Now) -> dict[str, Raw]:
        hall, entrants = self._hall, tournament.entrants
        people = self._keep(
            "people",
            entrants if tournament.is_crowded else tournament.version,
            lambda: [accounts.player_of(hall.store, one.uid) for one in entrants],
        )
        logins = [one.login for one in people]
        finished = sum(one.state == "finished" for one in tournament.pairings)
        setting = logins, tournament.state, tournament.pause is None, round(now.at - now.uptime)
        pairings = self._keep("pairings", setting, dict[int, tuple[Pairing, Raw]])
        replays, shown = _replays(hall, tournament.plan.game), []
        for number, one in numbered_pairings(tournament, rounds):
            kept = pairings.get(number)
            if kept is None or kept[0] != one:
                kept = pairings[number] = (
                    one,
                    _encoded(_pairing(tournament, number, one, logins, replays, now)),
                )
            shown.append(kept[1])
        return {
            "entrants": self._keep("entrants", (people, entrants), lambda: _entrants(tournament, people)),
            "pairings": _encoded(shown),
            "standings": self._keep(
                "standings", (logins, entrants, finished), lambda: _standings(tournament, logins)
            ),
            "log": self._keep(
                "log",
                (logins, len(tournament.log)),
                lambda: _encoded([_act(hall, act) for act in tournament.log]),
            ),
        }

    def _keep(self, name: str, facts: object, make: Callable[[], T]) -> T:
        """It is made again when the facts that it follows from have changed."""
        kept = self._kept.get(name)
        if kept is None or kept[0] != facts:
            kept = self._kept[name] = facts, make()
        return cast("T", kept[1])


def current_round(tournament: Tournament) -> int:
    last = tournament.pairings[-1].round if tournament.pairings else 0
    return min((one.round for _, one in tournament.under_way()), default=last)


def all_rounds(tournament: Tournament) -> range:
    return range(1, formats.planned_rounds(tournament) + 1)


def window(tournament: Tournament, around: int | None) -> range:
    """The rounds that a status shows."""
    rounds = all_rounds(tournament)
    if tournament.plan.is_knockout:
        return rounds
    most = MOST_PAIRINGS // max(1, (len(tournament.entrants) + 1) // 2)
    first = max(0, min((around or current_round(tournament)) - 1 - most // 2, len(rounds) - most))
    return rounds[first : first + most]


def login_of(hall: Hall, uid: str | None) -> str | None:
    return accounts.player_of(hall.store, uid).login if uid and uid != ADMIN else None


def _encoded(view: object) -> Raw:
    return Raw(msgspec.json.encode(view))


def _entrants(tournament: Tournament, people: list[Player]) -> Raw:
    return _encoded(
        [
            EntrantView(player.login, player.avatar, player.rank, one.rating, one.checked_in, one.left)
            for player, one in zip(people, tournament.entrants, strict=True)
        ]
    )


def _standings(tournament: Tournament, logins: list[str]) -> Raw:
    return _encoded(
        [
            StandingView(
                **row._asdict(), login=logins[row.entrant], prize=tournament.entrants[row.entrant].prize
            )
            for row in standings.table(tournament)
        ]
    )


def _pairing(
    tournament: Tournament, number: int, one: Pairing, logins: list[str], replays: str, now: Now
) -> PairingView:
    players = [None if index is None else logins[index] for index in one.sides]
    deadline = now.dated(deadlines.wait_ends(tournament, one, now))
    if tournament.plan.round_days and tournament.is_live and one.state == "waiting":
        deadline = progress.round_ends(tournament, one.round)
    return PairingView(
        number=number,
        round=one.round,
        bracket=one.bracket,
        players=players,
        entrants=one.sides,
        state=one.state,
        winner=None if one.winner is None else players[one.winner],
        won_by=one.winner,
        api=one.table.api if one.table else None,
        watch=one.table.watch if one.table else None,
        ending=one.ending,
        score=[one.score(side) for side in SIDES],
        ready=[since is not None for since in one.ready],
        deadline=None if deadline == inf else round(deadline, 1),
        replays=[replays + game.record for game in one.games if game.record],
        sources=one.sources or (None, None),
    )


def numbered_pairings(tournament: Tournament, rounds: range) -> Iterator[tuple[int, Pairing]]:
    """A round robin's coming rounds are not stored, but are known."""
    stored, players = tournament.pairings, len(tournament.entrants)
    yield from ((number, one) for number, one in enumerate(stored) if one.round in rounds)
    if tournament.plan.format == "round_robin" and tournament.state == "running":
        for number in (one for one in rounds if one > stored[-1].round):
            coming = round_robin.pair(players, number)
            yield from enumerate(coming, (number - 1) * len(coming))


def _replays(hall: Hall, title: str) -> str:
    carrier = hall.carrier(title)
    return f"/{carrier.listed_as}/games/" if carrier else "/"


def _act(hall: Hall, act: Act) -> ActView:
    return ActView(
        at=act.at,
        act=act.act,
        by=login_of(hall, act.by),
        by_admin=act.by == ADMIN,
        players=[login_of(hall, uid) or "" for uid in act.players],
        winner=login_of(hall, act.winner),
        minutes=act.minutes,
    )
