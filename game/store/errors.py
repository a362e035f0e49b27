"""What can go wrong with stored data."""

import msgspec

from game.wording import Wording

DECODING_ERRORS = msgspec.DecodeError, UnicodeDecodeError, RecursionError
MAX_CAUSE_LENGTH = 200


class StoreError(Exception):
    """Its text is one line for the operator."""


class Damaged(StoreError):
    """A document is there but cannot be read. It is never taken for empty, nor overwritten."""

    def __init__(self, key: str, cause: str) -> None:
        self.text = Wording("%(file)s is damaged: %(cause)s", file=key, cause=cause)
        super().__init__(self.text)
        self.key = key
        self.cause = cause


class Unavailable(StoreError):
    """The store cannot be used just now: a full disk, or a lock that is not released."""


def decoding_cause(error: Exception) -> str:
    """A struct's own wording, or else msgspec's English, cut short because it may quote the input."""
    own = error.__cause__ and next(iter(error.__cause__.args), None)
    return own if isinstance(own, Wording) else str(error)[:MAX_CAUSE_LENGTH]
