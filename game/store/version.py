"""The version of the data's format."""

from msgspec import Struct

from game.store.document import Document
from game.store.errors import StoreError
from game.store.transaction import Reader

FORMAT_VERSION = 2


class Format(Struct, frozen=True):
    format: int


FORMAT = Document("format.json", Format)


def is_installed(reader: Reader) -> bool:
    """Whether there is a hall here. Refuses one that a later release wrote."""
    stated = reader.get(FORMAT)
    if stated and stated.format > FORMAT_VERSION:
        raise StoreError(
            f"the data is in format {stated.format}, but this release of Bande reads only up to format "
            f"{FORMAT_VERSION}; install a newer release"
        )
    return stated is not None
