"""Drills and the daily shot, as the hall sees them."""

from typing import Any

from game.hall.damage import despite_damage
from game.hall.hall import Game, Hall
from game.hall.people import accounts
from game.hall.player import Player
from game.hall.upkeep import orphans
from game.pool.training import days, players
from game.pool.training.rules.daily import Puzzle
from game.pool.training.rules.progress import Progress
from game.pool.training.rules.solvers import Solver, Solvers
from game.store import Document, Transaction


class Training(Game):
    name = "training"

    def __init__(self, hall: Hall) -> None:
        self._hall = hall

    def documents(self) -> dict[str, Any]:
        return {f"{players.FOLDER}/.+": Progress, f"{days.PUZZLES}/.+": Puzzle, f"{days.SOLVERS}/.+": Solvers}

    def tidy(self) -> None:
        now, today = self._hall.clock(), days.today(self._hall)
        orphans.remove(
            self._hall.store,
            {
                **orphans.vanished_guests(players.FOLDER, Progress, lambda progress: now - progress.at),
                days.PUZZLES: lambda _, key: key < days.puzzle_document(today - 1).key,
                days.SOLVERS: lambda _, key: key < days.solvers_document(today).key,
            },
        )

    def adopt(self, tx: Transaction, guest: str, player: Player) -> None:
        with despite_damage():
            if (theirs := tx.get(players.document(guest))) is None:
                return
            own = players.load(tx, player.uid)
            merged = own.merged(theirs)
            tx.put(players.document(player.uid), merged)
            tx.delete(players.document(guest))
            if (day := days.today(self._hall)) in theirs.solved:
                listed, heir = days.solvers(tx, day), Solver(accounts.nameless(player), merged.tries)
                listed = listed.without(guest) if day in own.solved else listed.passed_on(guest, heir)
                tx.put(days.solvers_document(day), listed)

    def forget(self, tx: Transaction, uid: str) -> None:
        tx.delete(players.document(uid))
        for key in self._hall.store.keys(days.SOLVERS):
            with despite_damage():
                listed = tx.get(document := Document(key, Solvers))
                if listed and any(one.player.uid == uid for one in listed.first):
                    tx.put(document, listed.without(uid))

    def export(self, uid: str) -> dict[str, object]:
        own = players.load(self._hall.store, uid)
        last_tried = {"day": days.date_of(own.day), "tries": own.tries} if own.tries else None
        return {"stars": own.stars, "solved": [*map(days.date_of, own.solved)], "last_tried": last_tried}
