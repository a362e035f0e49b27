"""Each player's places on one shelf, so that nobody has to search all of them."""

from collections.abc import Collection
from functools import lru_cache
from typing import Generic

from game.hall.refusal import Refusal
from game.matches.rules.state import Id, P
from game.matches.shelf import Shelf
from game.store import Damaged, Document, Reader, Store, Transaction

MOST_PLACES = 100


class PlayerIndex(Generic[P]):
    def __init__(self, store: Store, shelf: Shelf[P], shape: type[tuple[Id, ...]]) -> None:
        self._store, self._shelf, self.shape = store, shelf, shape
        self.folder = f"{shelf.name}/players"
        self.document = lru_cache(maxsize=4096)(self._document)

    def _document(self, uid: str) -> Document[tuple[Id, ...]]:
        return Document(f"{self.folder}/{uid}.json", self.shape)

    def places(self, reader: Reader, uid: str) -> list[P]:
        return list(self._shelf.readable(reader, self._ids(reader, uid)))

    def keys(self, uid: str) -> list[str]:
        """Of the list, and of every place on it."""
        return [
            self.document(uid).key,
            *(self._shelf.document(one).key for one in self._ids(self._store, uid)),
        ]

    def follow(self, tx: Transaction, place_id: Id, were: Collection[str], are: Collection[str]) -> None:
        """Takes who was and who is engaged there."""
        for uid in sorted({*were} ^ {*are}):
            others = tuple(other for other in self._ids(tx, uid) if other != place_id)
            if len(others) >= MOST_PLACES:
                others = tuple(place.id for place in self._shelf.readable(self._store, others))
            if listed := (*others, place_id) if uid in are else others:
                tx.put(self.document(uid), listed)
            else:
                tx.delete(self.document(uid))

    def check_space(self, tx: Transaction, uid: str) -> None:
        """Before this player takes up one more game."""
        if self.is_full(tx, uid):
            raise Refusal("too_many_rooms", most=MOST_PLACES)

    def is_full(self, reader: Reader, uid: str) -> bool:
        ids = self._ids(reader, uid)
        return len(ids) >= MOST_PLACES and (
            sum(place.is_under_way for place in self._shelf.readable(self._store, ids)) >= MOST_PLACES
        )

    def is_orphan(self, reader: Reader, key: str) -> bool:
        return all(
            self._shelf.is_gone(reader, str(one)) for one in reader.get(Document(key, self.shape)) or ()
        )

    def _ids(self, reader: Reader, uid: str) -> tuple[Id, ...]:
        try:
            return reader.get(self.document(uid)) or ()
        except Damaged:
            # It says nothing that the places do not.
            return tuple(place.id for place in self._shelf.everywhere(self._store) if uid in place.engaged)
