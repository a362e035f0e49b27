"""Ending a tournament whose file is damaged or lost. The ledgers still say who has paid."""

from game.hall.hall import Hall
from game.hall.refusal import Refusal
from game.hall.upkeep import lost_pots
from game.store import Damaged, Reader, Transaction
from game.tournaments import documents


def is_damaged(reader: Reader, tournament_id: str) -> bool:
    """Of one under way."""
    try:
        documents.load(reader, tournament_id, (documents.LIVE,))
    except (Damaged, Refusal) as error:
        return isinstance(error, Damaged)
    return False


def cancel_damaged(hall: Hall, tournament_id: str, tx: Transaction) -> None:
    """Its folder shows that it has paid no prize. A fee in a damaged ledger is found later, as a lost one."""
    if not is_damaged(tx, tournament_id):
        raise Refusal("no_such_tournament")
    stakes, _ = lost_pots.unpaid(hall.store, documents.channel(tournament_id))
    lost_pots.refund(tx, stakes, hall.clock())
    tx.delete(documents.live(tournament_id))


def refund_lost(hall: Hall, tournament_id: str, tx: Transaction) -> int:
    """Returns the coins that go back. None do while a damaged ledger might hold the winner's prize."""
    if not documents.is_gone(tx, tournament_id):
        return 0
    stakes, damage = lost_pots.unpaid(hall.store, documents.channel(tournament_id))
    if damage:
        return 0
    lost_pots.refund(tx, stakes, hall.clock())
    return sum(shares.total() for shares in stakes.values())
