"""Beginning a game of any kind for named players, and telling whoever asked for it how it ended."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple, Protocol, TypeVar, cast, runtime_checkable

import msgspec

from game.hall import record_id
from game.hall.hall import Hall
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.hall.results import Result
from game.matches.rules.state import Origin
from game.store import Reader, Transaction
from game.wording import Wording

Terms = Mapping[str, object]
"""As they come in JSON: `game`, and whatever else that game takes, such as `stake`."""


Stake = Annotated[int, msgspec.Meta(ge=0, le=10**9)]
T = TypeVar("T")


class Staked(msgspec.Struct):
    stake: Stake | None = None
    """The stake that the player was shown, so that nobody pays one unseen."""


class Address(NamedTuple):
    page: str
    api: str | None
    watch: str | None = None
    """The page on which anyone can follow the game."""


@runtime_checkable
class Startable(Protocol):
    def titles(self) -> list[str]: ...

    def terms_for_two(self, asked: Terms) -> Terms:
        """With every default filled in, so that both players agree to the same. It refuses what is wrong."""

    def timed(self, terms: Terms, share: float) -> Terms:
        """Terms for one sitting that nobody can drag out, with this share of the time that they give."""

    def is_busy(self, reader: Reader, uid: str) -> bool:
        """Whether this player has to end a game before they can begin one here."""

    def start(self, tx: Transaction, players: Sequence[Player], terms: Terms, origin: Origin) -> Address: ...


@runtime_checkable
class Organiser(Protocol):
    """A part of the hall that starts games. It stands among `Hall.games`, under the name in its origins."""

    def hear(self, tx: Transaction, origin_id: str, result: Result) -> None:
        """Called once, in the transaction that settles the game, even if it was called off."""


def startable(hall: Hall) -> dict[str, Startable]:
    # Unlike `isinstance` with a protocol, `issubclass` remembers its answers.
    games = (cast("Startable", game) for game in hall.games if issubclass(type(game), Startable))
    return {title: game for game in games for title in game.titles()}


def is_playable(hall: Hall, terms: Terms) -> bool:
    """The duel's process may be down while the hall is up."""
    try:
        carrier(hall, terms).terms_for_two(terms)
    except Refusal:
        return False
    return True


def carrier(hall: Hall, terms: Terms) -> Startable:
    games = startable(hall)
    if (game := games.get(str(terms.get("game")))) is None:
        raise Refusal("unknown_game", games=", ".join(games))
    return game


def start(hall: Hall, tx: Transaction, players: Sequence[Player], terms: Terms, origin: Origin) -> Address:
    """The players are by seat, and have agreed to the terms. It refuses any who cannot play now."""
    game = carrier(hall, terms)
    if len({player.uid for player in players}) != len(players):
        raise ValueError("nobody can play against themselves")
    return game.start(tx, players, terms, origin)


def read(terms: Terms, shape: type[T], players: Sequence[Player], seats: tuple[int, int]) -> T:
    """For a game's `start`. `seats` are the fewest and the most players that it takes."""
    if not seats[0] <= len(players) <= seats[1]:
        raise ValueError(f"{terms['game']} is not for {len(players)} players")
    return convert(terms, shape)


def unstaked(terms: Terms) -> Terms:
    """For a game that has no terms but its name."""
    if convert(terms, Staked).stake:
        raise Refusal("bad_request", cause=Wording("this game takes no stake"))
    return {"game": terms["game"]}


def convert(terms: Terms, shape: type[T]) -> T:
    try:
        return msgspec.convert(terms, shape)
    except msgspec.ValidationError as error:
        raise Refusal("bad_request", cause=str(error)) from error


def called_off(hall: Hall, title: str, players: Sequence[Player]) -> Result:
    """For an origin whose game has gone without a result of its own."""
    return Result(
        id=record_id.new(hall.rng),
        game=title,
        at=hall.clock(),
        players=tuple(players),
        winner=None,
        reason="abandoned",
        moves=0,
        rateable=False,
    )


def report(hall: Hall, tx: Transaction, origin: Origin | None, result: Result) -> None:
    for game in hall.games:
        if origin and game.name == origin.name and isinstance(game, Organiser):
            game.hear(tx, origin.id, result)
