"""Each player's progress, as it is stored. Guests have it too."""

from game.pool.training.rules.progress import Progress
from game.store import Document, Reader

FOLDER = "training/players"


def document(uid: str) -> Document[Progress]:
    return Document(f"{FOLDER}/{uid}.json", Progress)


def load(reader: Reader, uid: str | None) -> Progress:
    return (reader.get(document(uid)) if uid else None) or Progress()
