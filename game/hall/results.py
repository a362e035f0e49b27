"""How every game ends, whatever the game: one step pays the pot, keeps the result and moves the ratings."""

from game.hall import stakes
from game.hall.damage import despite_damage
from game.hall.people import accounts
from game.hall.people.accounts import Account
from game.hall.scores import history, ranking, ratings, records, standings
from game.hall.scores.history import Played
from game.hall.scores.records import Result, find
from game.store import Transaction

__all__ = ["Result", "find", "finish"]


def finish(tx: Transaction, result: Result) -> tuple[int, ...] | None:
    """Returns how each player's rating moved, or None for an unrated game."""
    if result.pot:
        uids = [player.uid for player in result.players]
        stakes.settle(tx, result.pot_name, uids, result.pot, result.winner, result.at)
    records.keep(tx, result)
    seated = _accounts(tx, result)
    changes = _rate(tx, result, seated)
    for seat, account in seated.items():
        with despite_damage():
            history.add(tx, account.uid, Played(result.id, changes.get(seat)))
    return tuple(changes.get(seat, 0) for seat in range(len(result.players))) if changes else None


def _accounts(tx: Transaction, result: Result) -> dict[int, Account]:
    """By seat. Guests, the computer and deleted accounts have no documents of their own."""
    seated = {}
    for seat, player in enumerate(result.players):
        with despite_damage():
            if (
                player.kind == "account"
                and seat not in result.bystanders
                and (account := tx.get(accounts.document(player.uid)))
            ):
                seated[seat] = account
    return seated


def _rate(tx: Transaction, result: Result, seated: dict[int, Account]) -> dict[int, int]:
    """The change for each seat that was rated."""
    before, changes = {}, {}
    for seat, account in seated.items():
        with despite_damage():
            before[seat] = standings.load(tx, account.uid, result.game)
    new = [seat for seat, account in seated.items() if ratings.is_new(account.created, result.at)]
    for seat, standing in ratings.after(result, before, new).items():
        ranking.save(tx, seated[seat], result.game, standing)
        if standing.rated > before[seat].rated:
            changes[seat] = standing.rating - before[seat].rating
    return changes
