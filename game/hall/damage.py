"""Carrying on when a document is damaged or gone, so that it takes no other down."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import TypeVar

from game.hall.refusal import Refusal
from game.store import Damaged, Document, Reader
from game.store.pace import paced

Id = TypeVar("Id")
T = TypeVar("T")

log = logging.getLogger(__name__)


def intact(reader: Reader, document: Document[T]) -> T | None:
    """For a document that the hall can do without: a damaged one counts as absent."""
    try:
        return reader.get(document)
    except Damaged:
        return None


def readable(ids: Iterable[Id], load: Callable[[Id], T]) -> Iterator[T]:
    """A damaged one is logged and left out."""
    for one in paced(ids):
        try:
            yield load(one)
        except Damaged as error:
            _log_once(str(error))
        except Refusal:
            continue  # Removed just now.


@contextmanager
def despite_damage() -> Iterator[None]:
    """For what is noted on the side of a game: a damaged file misses it, and does not hold the game up."""
    try:
        yield
    except Damaged as error:
        log.error("%s", error)


@lru_cache(maxsize=64)
def _log_once(message: str) -> None:
    log.error("%s", message)
