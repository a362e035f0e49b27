"""The parts that every service works with, and what the hall asks of a game."""

import random
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, NamedTuple, Protocol, TypeVar

from game.hall.engagements import Engagement, Fixture, Offer
from game.hall.live import allowance
from game.hall.live.counts import Counts
from game.hall.live.presence import Presence
from game.hall.live.uptime import Uptime
from game.hall.player import Player
from game.store import Reader, Store, Transaction
from game.store.snapshot import Snapshot

Clock = Callable[[], float]
PgnWriter = Callable[[str, Mapping[str, str]], str | None]
"""The finished game with this id as PGN, with these tags in place of its own. None if it has expired."""


class Overview(NamedTuple):
    """A table or the like, as the operator sees it."""

    id: int | str
    place: str
    """What `Presence` calls it."""
    name: str
    playing: tuple[Player, ...]
    """Empty between games."""
    pot: int
    translate: bool = False
    """Whether the name is a text of the catalogue rather than the operator's."""


class Game(Protocol):
    """Each game inherits from this, and leaves out what it has no use for."""

    name: str
    has_section: bool = False
    """Whether the front page has a live section for it, rather than cards alone."""
    listed_under: str | None = None
    """The part of the lobby's feed that its listing is merged into, if it has none of its own."""
    scored: tuple[str, ...] = ()
    """Those of its titles that rank their players by a score rather than by a rating."""

    @property
    def listed_as(self) -> str:
        """Its part of the lobby's feed, and the folder of its pages and scripts."""
        return self.listed_under or self.name

    def titles(self) -> list[str]:
        """What can be played there. Each has its own results, ratings and leaderboard, and names its pots."""
        return []

    def documents(self) -> dict[str, Any]:
        """The type of each kind of JSON document that it keeps, by the pattern of its keys less `.json`."""
        return {}

    def install(self, tx: Transaction) -> None:
        """Writes what a fresh hall starts with."""
        return

    def upgrade(self, tx: Transaction, stored_format: int) -> None:
        """Brings its documents from an earlier format to the present one."""
        return

    def title_of(self, title: str) -> str:
        """What players call it, in the catalogue's English."""
        return title

    def listing(self) -> object:
        """What the lobby shows, the same for everyone."""
        return None

    def engagements(self, uid: str) -> list[Engagement]:
        """This player's games under way. A damaged one is left out."""
        return []

    def offers(self, uid: str) -> list[Offer]:
        """The games that this player has proposed or been asked to."""
        return []

    def fixtures(self, uid: str) -> list[Fixture]:
        return []

    def chats(self, uid: str) -> list[str]:
        """The places where this player can talk."""
        return []

    def player_keys(self, uid: str) -> Iterable[str]:
        """The documents whose change may change this player's engagements."""
        return ()

    def crowd_keys(self, uid: str) -> Iterable[str]:
        """Those among them that so many players share that a change must not wake all their polls."""
        return ()

    def sweep(self) -> None:
        """Applies the deadlines of games that nobody is watching."""
        return

    def tidy(self) -> None:
        """Removes what has outlived its table or room. It is called about once an hour."""
        return

    def catch_up(self, uid: str) -> None:
        """Applies the deadlines of the games that this player walked away from."""
        return

    def overviews(self) -> list[Overview]:
        return []

    def staked(self, tx: Transaction, uid: str) -> int:
        """This player's coins in pots."""
        return 0

    def dismiss(self, tx: Transaction, uid: str) -> None:
        """Resigns this player's open games and frees their seats."""
        return

    def part(self, tx: Transaction, uid: str, other: str) -> None:
        """This player has blocked the other. A game under way goes on."""
        return

    def update_player(self, tx: Transaction, player: Player) -> None:
        """Shows their new rank where they sit."""
        return

    def adopt(self, tx: Transaction, guest: str, player: Player) -> None:
        """Gives an account all that was this guest's."""
        return

    def forget(self, tx: Transaction, uid: str) -> None:
        """Removes all that names a player who has been dismissed."""
        return

    def export(self, uid: str) -> dict[str, object]:
        """All that it holds about this player, with nothing of others but what they may see anyway.

        The hall adds their chat and their finished games, with the documents that `record_keys` names.
        """
        return {}

    def record_keys(self, reader: Reader, record: str) -> Iterable[str]:
        """Its own documents for a finished game, which go when that expires. They need not exist."""
        return ()

    def pgn_writer(self, title: str) -> PgnWriter | None:
        """None for a title that has no such notation."""
        return None

    def holds_pot(self, key: str) -> bool:
        """Whether the audit needs this document."""
        return False

    def pots(self, snapshot: Snapshot, key: str) -> dict[str, int]:
        """The coins that such a document holds, by the name that the ledgers give their game."""
        return {}


G = TypeVar("G")


@dataclass(frozen=True)
class Hall:
    store: Store
    presence: Presence
    counts: Counts
    clock: Clock = time.time
    rng: random.Random = field(default_factory=random.SystemRandom)
    password_rounds: int = 12
    games: list[Game] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.store.on_failure = self.uptime.halt
        self.store.on_created = partial(allowance.spend, "files")

    @cached_property
    def uptime(self) -> Uptime:
        return Uptime(self.store, self.presence, self.clock)

    def beat(self, place: str, uid: str) -> None:
        self.presence.beat(place, uid, self.uptime.read().uptime)

    def watch(self, place: str, uid: str) -> None:
        """An onlooker's heartbeat. Their first is a new file, and nothing is lost without it."""
        if not self.presence.last_seen(place, uid):
            if allowance.seconds_to_wait("files", allowance.NEWCOMERS_SHARE):
                return
            allowance.spend("files", 1)
        self.beat(place, uid)

    def dismiss(self, tx: Transaction, uid: str) -> None:
        """The games come last: resigning a final ends a tournament, which must know by then."""
        for game in sorted(self.games, key=lambda game: bool(game.titles())):
            game.dismiss(tx, uid)

    def game(self, kind: type[G]) -> G:
        return next(game for game in self.games if isinstance(game, kind))

    def in_lobby(self) -> list[Game]:
        """The games, and those other parts of the hall that have a section."""
        return [game for game in self.games if game.has_section or game.titles()]

    def titles(self) -> dict[str, str]:
        """All that can be played, each with the name of the `Game` that carries it."""
        return {title: game.name for game in self.games for title in game.titles()}

    def carrier(self, title: str) -> Game | None:
        """None for a title that has left the hall, although results may still name it."""
        return next((game for game in self.games if title in game.titles()), None)

    def title_of(self, title: str) -> str:
        return game.title_of(title) if (game := self.carrier(title)) else title

    def record_keys(self, reader: Reader, title: str, record: str) -> Iterable[str]:
        return game.record_keys(reader, record) if (game := self.carrier(title)) else ()

    def is_scored(self, title: str) -> bool:
        return any(title in game.scored for game in self.games)
