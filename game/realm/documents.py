"""Where realms are kept."""

from collections.abc import Iterator

from game.hall import damage
from game.realm.rules.state import Realm
from game.store import Document, Store

FOLDER = "realm/realms"


def document(uid: str) -> Document[Realm]:
    return Document(f"{FOLDER}/{uid}.json", Realm)


def everywhere(store: Store) -> Iterator[Realm]:
    """All that can be read, each as of its last visit."""
    stored = (Document(key, Realm) for key in sorted(store.keys(FOLDER)))
    return filter(None, damage.readable(stored, store.get))
