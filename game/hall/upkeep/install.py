"""What a fresh hall starts with."""

import secrets

from game.hall.hall import Hall
from game.store import Document, Transaction
from game.store.version import FORMAT, FORMAT_VERSION, Format, is_installed

SECRET_KEY = Document("secret.key", bytes)


def install(hall: Hall) -> None:
    """Does nothing to a hall that exists, so every worker may call it."""

    def set_up(tx: Transaction) -> None:
        if not is_installed(tx):
            tx.put(FORMAT, Format(FORMAT_VERSION))
            for game in hall.games:
                game.install(tx)
        if not tx.get(SECRET_KEY):
            tx.put(SECRET_KEY, secrets.token_hex(32).encode())

    hall.store.transact(set_up)
