"""A party's events as the client library hands them to its listeners, and its feed for the poll gate."""

from collections.abc import Collection, Iterator

from msgspec import Struct
from msgspec.structs import replace

from game.boards.kniffel import scoring
from game.boards.kniffel.scoring import FIELDS, UPPER, Card
from game.hall.feed import Glance
from game.hall.hall import Hall
from game.kniffel import tokens
from game.kniffel.kniffel import Kniffel
from game.kniffel.state import Event, Party, Standing

_NAMES = {"joined": "playerJoined", "left": "playerLeft", "started": "gameStarted", "rolled": "diceRolled"}


class Broadcast(Struct):
    """An event of the client library."""

    number: int
    name: str
    detail: object
    """It depends on the `name`: see kniffel-client.md."""


class News(Struct):
    version: int
    seated: bool
    events: list[Broadcast]
    live: None = None


class Feed:
    def __init__(self, hall: Hall) -> None:
        self._hall, self._kniffel = hall, hall.game(Kniffel)

    def bearer(self, token: str) -> str:
        return tokens.load(self._hall, self._hall.store, token).player.uid

    def glance(self, name: str, uid: str | None) -> Glance | None:
        glance = self._kniffel.glance_at(self._kniffel.load(self._hall.store, name), uid)
        return glance and replace(glance, live=None)

    def topics(self, name: str, uid: str | None) -> Collection[str]:
        return (self._kniffel.shelf.document(name).key,)


FEEDS = {"/api/kniffel/([0-9a-f]{16})": Feed}


def latest(party: Party) -> int:
    """An event is broadcast as up to two, so each takes two numbers."""
    return 2 * party.last_event


def news(party: Party, uid: str, after: int) -> News:
    """Someone who has left hears all that came before."""
    seated = party.seat_of(uid) is not None
    own = [event.number for event in party.events if event.type == "left" and event.who.uid == uid]
    end = party.last_event + 1 if seated else max(own, default=0)
    heard = (
        one for event in party.events if after < 2 * event.number < 2 * end for one in _broadcasts(event)
    )
    return News(party.version, seated, [one for one in heard if one.number > after])


def _broadcasts(event: Event) -> Iterator[Broadcast]:
    if event.type in _NAMES:
        detail = None if event.type == "started" else event.dice or event.who.name
        yield Broadcast(2 * event.number - 1, _NAMES[event.type], detail)
    if event.standing:
        yield Broadcast(2 * event.number, "updatePlayers", _players(event.standing))


def _players(standing: Standing) -> dict[str, object]:
    rows = zip(standing.players, standing.cards, strict=False)
    return {
        "players": [{"scores": _scores(card), "name": who.name} for who, card in rows],
        "playerNow": standing.turn,
    }


def _scores(card: Card) -> dict[str, int | None]:
    points = dict.fromkeys(FIELDS) | dict(zip(FIELDS, card, strict=False))
    upper = {field: points[field] for field in UPPER}
    return {**upper, "bonus": scoring.bonus(card), **points, "total": scoring.total(card)}
