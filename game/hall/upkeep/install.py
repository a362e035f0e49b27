"""What a fresh hall starts with, and what brings an older one up to date."""

import secrets

from game.hall.hall import Hall
from game.store import Document, Transaction
from game.store.version import FORMAT, FORMAT_VERSION, Format, is_installed

SECRET_KEY = Document("secret.key", bytes)


def install(hall: Hall) -> None:
    """Does nothing to a hall of the present format, so every worker may call it."""

    def set_up(tx: Transaction) -> None:
        stored = tx.get(FORMAT) if is_installed(tx) else None
        if stored != Format(FORMAT_VERSION):
            tx.put(FORMAT, Format(FORMAT_VERSION))
            hall.uptime.begin(tx)
            for game in hall.games:
                if stored:
                    game.upgrade(tx, stored.format)
                else:
                    game.install(tx)
        if not tx.get(SECRET_KEY):
            tx.put(SECRET_KEY, secrets.token_hex(32).encode())

    hall.store.transact(set_up)
