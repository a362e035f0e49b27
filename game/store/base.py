"""The store's interface, and all that its back ends share."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator
from contextlib import ExitStack, suppress
from functools import lru_cache
from typing import Any, TypeVar, cast

from game.store.bell import Bell
from game.store.document import Document
from game.store.ear import Ear
from game.store.errors import Damaged, Unavailable
from game.store.locks import Queue
from game.store.transaction import Contents, Transaction

T = TypeVar("T")

MAX_ATTEMPTS = 200
CACHED_DOCUMENTS = 16_384


class _Decoded:
    __slots__ = ("latest",)

    def __init__(self, _key: str) -> None:
        self.latest: tuple[Hashable, object, int, Any] = None, None, 0, None
        """Its stamp, the type that it was read as, a hash of its content, and its value."""


class Store(ABC):
    def __init__(self, bell: Bell) -> None:
        self.bell = bell
        """Rung with the key of every document that a transaction has written."""
        self.ear = Ear(bell)
        self.on_failure: Callable[[], None] = lambda: None
        """Called when a transaction has found the store unavailable."""
        self.on_created: Callable[[int], None] = lambda _: None
        """Called after a commit, with the number of documents that it has added."""
        self.on_committed: Callable[[float], None] = lambda _: None
        """Called after a commit that has written, with the seconds that it took."""
        self._losers = Queue()
        self._decoded = lru_cache(maxsize=CACHED_DOCUMENTS)(_Decoded)

    @abstractmethod
    def read(self, key: str) -> bytes | None:
        """One document, without a lock."""

    @abstractmethod
    def stamp(self, key: str) -> Hashable | None:
        """Cheaper than reading, and different after every write. None if the document is absent."""

    @abstractmethod
    def keys(self, folder: str = "") -> list[str]:
        """Every key below a folder, at any depth."""

    @abstractmethod
    def commit(self, reads: Contents, writes: Contents) -> bool:
        """Durably makes all the writes if every read still holds; otherwise none, and returns False."""

    @abstractmethod
    def recover(self) -> None:
        """Finishes a commit that was cut short. Transactions do so anyway; this is for lock-free readers."""

    @abstractmethod
    def cut(
        self, wanted: Callable[[str], bool], unreadable: dict[str, Damaged] | None = None
    ) -> Iterator[tuple[str, bytes | None]]:
        """The wanted documents, with every transaction wholly in or wholly out, while others go on writing.

        A key may come twice; the later entry stands, and None withdraws it. It changes no document.
        Given `unreadable`, it notes there what it cannot open, and goes on without.
        """

    @abstractmethod
    def usage(self) -> tuple[int, int]:
        """How many files or rows it takes up, and how many bytes. It looks at each of them."""

    def tidy(self) -> None:  # noqa: B027 - a database does this itself
        """Removes the temporary files that crashes have left."""

    def catch_up(self) -> None:  # noqa: B027 - most keep nothing that could be behind
        """After this, `get` knows of every earlier commit. Otherwise it may be some milliseconds behind."""

    def backlog(self) -> int:
        """How many of this process's commits are waiting for others to finish."""
        return 0

    def get(self, document: Document[T]) -> T | None:
        """One document, without a lock. It is decoded again only after it has changed."""
        key = document.key
        stamp = self.stamp(key)
        if stamp is None:
            return None
        decoded = self._decoded(key)
        latest = decoded.latest
        if latest[0] != stamp or latest[1] != document.shape:
            raw = self.read(key)
            value = None if raw is None else document.decode(raw)
            latest = decoded.latest = stamp, document.shape, hash(raw), value
        return cast("T | None", latest[3])

    def _decode(self, document: Document[Any], raw: bytes) -> object:
        _, shape, digest, value = self._decoded(document.key).latest
        return value if (shape, digest) == (document.shape, hash(raw)) else document.decode(raw)

    def transact(self, change: Callable[[Transaction], T]) -> T:
        """Runs `change` with no lock held, and again if what it read has changed meanwhile.

        So it must have no effect beyond its transaction. If it raises, nothing is written.
        """
        try:
            with ExitStack() as turn:
                return self._attempt(change, turn)
        except Unavailable:
            self.on_failure()
            raise

    def _attempt(self, change: Callable[[Transaction], T], turn: ExitStack) -> T:
        has_queued = False
        for _ in range(MAX_ATTEMPTS):
            transaction = Transaction(self.read, self._decode)
            try:
                result = change(transaction)
            except Exception:
                # It may have seen half of another commit, and then its complaint is unfounded.
                if self.commit(transaction.reads, {}):
                    raise
            else:
                created, began = self._new_among(transaction), time.monotonic()
                if self.commit(transaction.reads, transaction.writes):
                    if transaction.writes:
                        self.on_committed(time.monotonic() - began)
                        self._announce(transaction.writes)
                        self.on_created(created)
                    return result
            if len(transaction.writes) > 1 and not has_queued:
                # Side by side, a hundred rivals for one document would all start again after each commit.
                has_queued = True
                with suppress(Unavailable):
                    turn.enter_context(self._losers.turn())
        raise Unavailable(f"a transaction lost to others {MAX_ATTEMPTS} times in a row")

    def _announce(self, writes: Contents) -> None:
        self.bell.ring(writes)

    def _new_among(self, transaction: Transaction) -> int:
        reads, written = (
            transaction.reads,
            (key for key, raw in transaction.writes.items() if raw is not None),
        )
        return sum((reads[key] if key in reads else self.stamp(key)) is None for key in written)
