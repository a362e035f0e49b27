"""What a fresh hall starts with, and what brings an older one up to date."""

import secrets

from game.hall.hall import Hall
from game.hall.live.uptime import RESTART
from game.store import Document, Reader, Transaction
from game.store.version import FORMAT, FORMAT_VERSION, Format, is_installed

SECRET_KEY = Document("secret.key", bytes)


def format_by_its_files(reader: Reader) -> Format:
    """For a hall that has lost its format.json. Format 1 had no uptime."""
    return Format(1 if reader.get(Document(RESTART.key, bytes)) is None else 2)


def install(hall: Hall) -> None:
    """Does nothing to a hall of the present format, so every worker may call it."""

    def set_up(tx: Transaction) -> None:
        if not is_installed(tx) and tx.get(SECRET_KEY) is not None:
            tx.put(FORMAT, format_by_its_files(tx))
        stored = tx.get(FORMAT)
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
