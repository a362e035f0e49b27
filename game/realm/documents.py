"""Where realms are kept."""

from collections.abc import Iterator
from contextlib import suppress

from game.realm.rules.state import Realm
from game.store import Damaged, Document, Store
from game.store.pace import paced

FOLDER = "realm/realms"


def document(uid: str) -> Document[Realm]:
    return Document(f"{FOLDER}/{uid}.json", Realm)


def everywhere(store: Store) -> Iterator[Realm]:
    """All that can be read, each as of its last visit."""
    for key in paced(sorted(store.keys(FOLDER))):
        with suppress(Damaged):
            if realm := store.get(Document(key, Realm)):
                yield realm
