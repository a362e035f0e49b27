"""Where tables or rooms are kept, and how they are read. Each is one document, with its id and its pot."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache, partial
from typing import Generic

from game.hall import damage
from game.hall.refusal import Refusal
from game.matches.rules.state import Id, P
from game.store import Damaged, Document, Reader, Store
from game.wording import Wording


class Shelf(Generic[P]):
    def __init__(
        self,
        name: str,
        shape: type[P],
        *,
        folders: tuple[str, ...],
        ids: str,
        to_id: Callable[[str], Id],
        missing: str,
        folder_of: Callable[[Id], str] | None = None,
    ) -> None:
        """`name` begins their addresses. `ids` is a pattern, and `missing` the refusal for a wrong one."""
        self.name, self.shape, self.folders, self._to_id, self._missing = name, shape, folders, to_id, missing
        self._key = re.compile(rf"(?:{'|'.join(folders)})/({ids})\.json")
        self._folder_of = folder_of or (lambda _: folders[0])
        self.document = lru_cache(maxsize=4096)(self._document)

    def _document(self, place_id: Id) -> Document[P]:
        return Document(f"{self._folder_of(place_id)}/{place_id}.json", self.shape)

    def channel(self, place_id: Id) -> str:
        """What heartbeats and the chat call a place."""
        return f"{self.name}-{place_id}"

    def id_in(self, key: str) -> Id | None:
        found = self._key.fullmatch(key)
        return self._to_id(found[1]) if found else None

    def load(self, reader: Reader, place_id: Id) -> P:
        place = reader.get(self.document(place_id))
        if place is None:
            raise Refusal(self._missing)
        # A copied file would otherwise be saved over its original, and hold its pot a second time.
        if place.id != place_id:
            raise Damaged(self.document(place_id).key, Wording("it is a copy of %(id)s", id=place.id))
        return place

    def find(self, reader: Reader, place_id: Id) -> P | None:
        """Nobody can play at a damaged place, so it is passed over like one that is gone."""
        with suppress(Damaged, Refusal):
            return self.load(reader, place_id)
        return None

    def is_gone(self, reader: Reader, text: str) -> bool:
        """Takes any text for an id."""
        place_id = self.id_in(f"{self.folders[0]}/{text}.json")
        return place_id is None or reader.get(self.document(place_id)) is None

    def ids(self, store: Store, *folders: str) -> list[Id]:
        keys = (key for folder in folders or self.folders for key in store.keys(folder))
        return sorted(filter(None, map(self.id_in, keys)))

    def readable(self, reader: Reader, ids: Iterable[Id]) -> Iterator[P]:
        return damage.readable(ids, partial(self.load, reader))

    def everywhere(self, store: Store, *folders: str) -> Iterator[P]:
        """A damaged one is logged and left out, so that it takes no other down."""
        return self.readable(store, self.ids(store, *folders))
