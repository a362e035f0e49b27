"""The realm as one of the hall's games. It has no coins, rooms or rated titles, and nothing to sweep."""

from contextlib import suppress

from game.hall.hall import Game, Hall
from game.realm import books, calendar, realms, scores
from game.realm.rules import trade
from game.store import Damaged, Transaction


class World(Game):
    """A realm is brought up to date when it is seen or affected, and names are looked up when shown."""

    name = "realm"
    has_section = False

    def __init__(self, hall: Hall) -> None:
        self._hall = hall

    def dismiss(self, tx: Transaction, uid: str) -> None:
        """Their offers go back into their stores. A damaged file keeps nobody from being banned."""
        try:
            if realm := realms.load(tx, uid, self._today(tx)):
                realms.save(tx, trade.withdraw_all(realm))
        except Damaged:
            books.remove_seller(tx, uid)

    def forget(self, tx: Transaction, uid: str) -> None:
        """Other players' messages hold only the uid, which then leads to no name."""
        scores.record(tx, uid, 0)
        tx.delete(realms.document(uid))

    def _today(self, tx: Transaction) -> int:
        with suppress(Damaged):
            return calendar.load(tx).day_at(self._hall.clock())
        return 0  # Leaves the realm at its own day.

    def titles(self) -> list[str]:
        return []

    def listing(self) -> None:
        return None
