"""What can go wrong with stored data."""


class StoreError(Exception):
    """Its text is one line for the operator."""


class Damaged(StoreError):
    """A document is there but cannot be read. It is never taken for empty, nor overwritten."""

    def __init__(self, key: str, cause: object) -> None:
        super().__init__(f"{key} is damaged: {cause}")
        self.key = key
        self.cause = str(cause)


class Unavailable(StoreError):
    """The store cannot be used just now: a full disk, or a lock that is not released."""
