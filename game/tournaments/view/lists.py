"""The long parts of a status, which are the same for every viewer."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from game.hall.hall import Hall
from game.hall.people import accounts
from game.hall.player import Player
from game.tournaments.rules import deadlines, formats, progress, standings
from game.tournaments.rules.formats import round_robin
from game.tournaments.rules.state import ADMIN, SIDES, Act, Pairing, Tournament
from game.tournaments.view.shapes import ActView, EntrantView, PairingView, StandingView

MOST_PAIRINGS = 1024
"""In one status. A round robin of 256 has 32,640."""


class Lists(NamedTuple):
    entrants: list[EntrantView]
    pairings: list[PairingView]
    standings: list[StandingView]
    log: list[ActView]


def build(hall: Hall, tournament: Tournament, rounds: range) -> Lists:
    people = [accounts.today(hall.store, Player(one.uid, "")) for one in tournament.entrants]
    logins = [one.login for one in people]
    return Lists(
        [
            EntrantView(player.login, player.avatar, player.rank, one.rating, one.checked_in, one.left)
            for player, one in zip(people, tournament.entrants, strict=True)
        ],
        list(_pairings(hall, tournament, logins, rounds)),
        [
            StandingView(
                **row._asdict(), login=logins[row.entrant], prize=tournament.entrants[row.entrant].prize
            )
            for row in standings.table(tournament)
        ],
        [_act(hall, act) for act in tournament.log],
    )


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
    return accounts.today(hall.store, Player(uid, "")).login if uid and uid != ADMIN else None


def _pairings(hall: Hall, tournament: Tournament, logins: list[str], rounds: range) -> Iterator[PairingView]:
    now, is_season = hall.uptime.read(), tournament.plan.round_days and tournament.is_live
    replays = _replays(hall, tournament.plan.game)
    for number, one in _numbered(tournament, rounds):
        players = [None if index is None else logins[index] for index in one.sides]
        deadline = now.dated(deadlines.wait_ends(tournament, one, now))
        if is_season and one.state == "waiting":
            deadline = progress.round_ends(tournament, one.round)
        yield PairingView(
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
            score=[
                sum(game.racks[side] if game.racks else game.winner == side for game in one.games)
                for side in SIDES
            ],
            ready=[since is not None for since in one.ready],
            deadline=None if deadline == inf else round(deadline, 1),
            replays=[replays + game.record for game in one.games if game.record],
            sources=one.sources or (None, None),
        )


def _numbered(tournament: Tournament, rounds: range) -> Iterator[tuple[int, Pairing]]:
    """A round robin's coming rounds are not stored, but are known."""
    stored, players = tournament.pairings, len(tournament.entrants)
    yield from ((number, one) for number, one in enumerate(stored) if one.round in rounds)
    if tournament.plan.format == "round_robin" and tournament.state == "running":
        for number in (one for one in rounds if one > stored[-1].round):
            coming = round_robin.pair(players, number)
            yield from enumerate(coming, (number - 1) * len(coming))


def _replays(hall: Hall, title: str) -> str:
    carrier = next((game for game in hall.games if title in game.titles()), None)
    return f"/{carrier.listed_under or carrier.name}/games/" if carrier else "/"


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
