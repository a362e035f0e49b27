"""A consistent cut of the store, held in memory."""

from collections.abc import Callable
from typing import TypeVar

from game.store.base import Store
from game.store.document import Document
from game.store.pace import paced

T = TypeVar("T")


class Snapshot:
    def __init__(self, store: Store, wanted: Callable[[str], bool]) -> None:
        self._contents = dict(store.cut(wanted))
        self._keys = sorted(key for key, raw in paced(self._contents.items()) if raw is not None)

    def keys(self, folder: str = "") -> list[str]:
        prefix = folder and folder + "/"
        return [key for key in paced(self._keys) if key.startswith(prefix)]

    def get(self, document: Document[T]) -> T | None:
        raw = self._contents.get(document.key)
        return None if raw is None else document.decode(raw)
