"""Careers as a part of the hall."""

from typing import Any

from game.hall.damage import despite_damage
from game.hall.hall import Game, Hall
from game.hall.player import Player
from game.hall.upkeep import orphans
from game.pool.career import service, stored, view
from game.pool.career.stored import Career
from game.store import Transaction


class Careers(Game):
    name = "careers"

    def __init__(self, hall: Hall) -> None:
        self._hall = hall

    def documents(self) -> dict[str, Any]:
        return {f"{stored.FOLDER}/.+": Career}

    def tidy(self) -> None:
        now = self._hall.clock()
        guests = orphans.vanished_guests(stored.FOLDER, Career, lambda career: now - career.changed)
        orphans.remove(self._hall.store, guests)

    def adopt(self, tx: Transaction, guest: str, player: Player) -> None:
        with despite_damage():
            if theirs := tx.get(stored.document(guest)):
                service.save(tx, player.uid, stored.load(tx, player.uid).joined(theirs), self._hall.clock())
                tx.delete(stored.document(guest))
        # Their stars and days together may be enough for more.
        service.award(tx, player.uid, self._hall.clock())

    def forget(self, tx: Transaction, uid: str) -> None:
        tx.delete(stored.document(uid))

    def export(self, uid: str) -> dict[str, object]:
        career = self._hall.store.get(stored.document(uid))
        return view.exported(career) if career else {}
