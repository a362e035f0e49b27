"""A part of the hall that starts games, as a tournament would."""

from game.hall.hall import Game
from game.hall.people import accounts
from game.hall.results import Result
from game.matches import origins
from game.matches.rules.state import Origin
from game.store import Document

HEARD = Document("cup/heard.json", tuple[tuple[str, Result], ...])


class Cup(Game):
    name = "cup"

    def __init__(self, hall):
        self.hall, self.started = hall, []
        hall.games.append(self)

    def documents(self):
        return {"cup/heard": HEARD.shape}

    def pair(self, uids, **terms):
        """Returns the game's base path."""
        origin = Origin(self.name, str(len(self.started)))

        def begin(tx):
            players = [accounts.load(tx, uid).player for uid in uids]
            return origins.start(self.hall, tx, players, terms, origin)

        address = self.hall.store.transact(begin)
        self.started.append(origin.id)
        return address.api

    def hear(self, tx, origin_id, result):
        tx.put(HEARD, (*(tx.get(HEARD) or ()), (origin_id, result)))

    def heard(self):
        return list(self.hall.store.get(HEARD) or ())
