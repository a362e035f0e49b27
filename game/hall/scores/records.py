"""The result of every finished game. It knows accounts by number alone, so a deleted one leaves no name."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.hall import record_id
from game.hall.people import accounts
from game.hall.player import Player
from game.store import Document, Reader, Transaction

Outcome = Literal["won", "lost", "undecided"]


class Result(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    game: str
    """Its title, such as "pool" or "chess"."""
    at: float
    players: tuple[Player, ...]
    winner: int | None
    tied: tuple[int, ...] = ()
    """With no winner: the seats that share first place, if the others have lost."""
    reason: str
    pot: int = 0
    pot_name: str = ""
    moves: int
    rateable: bool
    """False for a game that was too short to say anything, or was not played out."""
    casual: bool = False
    """Its players chose to leave their ratings out of it."""
    uncounted: bool = False
    """It counts in nobody's wins, since a seat changed hands."""
    bystanders: tuple[int, ...] = ()
    """The seats whose history and standings it stays out of."""
    scores: tuple[int, ...] = ()
    """By seat, in a game whose leaderboard goes by each account's best."""
    racks: tuple[int, ...] = ()
    """By seat, the games won in a race."""
    absent: tuple[int, ...] = ()
    """The seats for whose sake it was called off."""
    expires: bool = False
    """It goes once no account refers to it. Format 1 kept every game for good, so its results lack this."""

    def outcome(self, seat: int | None) -> Outcome:
        if self.winner is None:
            return "lost" if self.tied and seat not in self.tied else "undecided"
        return "won" if seat == self.winner else "lost"


def document(record: str) -> Document[Result]:
    return Document(f"results/{record[:2]}/{record}.json", Result)


def keep(tx: Transaction, result: Result) -> None:
    players = tuple(map(accounts.nameless, result.players))
    tx.put(document(result.id), replace(result, players=players, expires=True))


def find(reader: Reader, record: str) -> Result | None:
    """With the players as they are now. `record` may be any text."""
    result = reader.get(document(record)) if record_id.PATTERN.fullmatch(record) else None
    return result and replace(result, players=tuple(accounts.today(reader, one) for one in result.players))
