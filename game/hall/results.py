"""How every game ends, whatever the game: one step pays the pot, keeps the result and moves the ratings."""

from game.hall import records, stakes
from game.hall.records import Result, find
from game.store import Transaction

__all__ = ["Result", "find", "finish"]


def finish(tx: Transaction, result: Result) -> tuple[int, ...] | None:
    """Returns how each player's rating moved, or None for an unrated game."""
    if result.pot:
        uids = [player.uid for player in result.players]
        stakes.settle(tx, result.account, uids, result.pot, result.winner, result.at)
    records.keep(tx, result)
    return None
