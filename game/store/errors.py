"""What can go wrong with stored data."""

from game.wording import Wording


class StoreError(Exception):
    """Its text is one line for the operator."""


class Damaged(StoreError):
    """A document is there but cannot be read. It is never taken for empty, nor overwritten."""

    def __init__(self, key: str, cause: Wording) -> None:
        self.text = Wording("%(file)s is damaged: %(cause)s", file=key, cause=cause)
        super().__init__(self.text)
        self.key = key
        self.cause = cause


class Unavailable(StoreError):
    """The store cannot be used just now: a full disk, or a lock that is not released."""
