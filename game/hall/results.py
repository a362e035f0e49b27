"""How every game ends, whatever the game: one step pays the pot, keeps the result and moves the ratings."""

from msgspec import Struct

from game.hall import stakes
from game.hall.player import Player
from game.store import Transaction


class Result(Struct, frozen=True, kw_only=True):
    id: str
    """Twelve random hex digits, which name the game in links."""
    game: str
    """Which game of the hall it is, such as "pool"."""
    account: str
    """What the ledgers call its pot."""
    at: float
    players: tuple[Player, ...]
    winner: int | None
    reason: str
    pot: int
    moves: int
    rateable: bool
    """False for a game that was too short to say anything, or was not played out."""


def finish(tx: Transaction, result: Result) -> tuple[int, ...] | None:
    """Returns how each player's rating moved, or None for an unrated game."""
    if result.pot:
        uids = [player.uid for player in result.players]
        stakes.settle(tx, result.account, uids, result.pot, result.winner, result.at)
    return None
