"""The version of the data's format."""

from typing import Annotated

from msgspec import Meta, Struct

from game.store.document import Document
from game.store.errors import DECODING_ERRORS, Damaged, StoreError
from game.store.transaction import Reader
from game.wording import Wording

FORMAT_VERSION = 2


class Format(Struct, frozen=True):
    format: Annotated[int, Meta(ge=1)]


FORMAT = Document("format.json", Format)


def is_installed(reader: Reader) -> bool:
    """Whether there is a hall here. Refuses one that a later release wrote."""
    try:
        stated = reader.get(FORMAT)
    except Damaged as error:
        if not isinstance(error.__cause__, DECODING_ERRORS):
            raise
        content = f'{{"format": {FORMAT_VERSION}}}'
        cause = Wording(
            "it must hold %(content)s, or 1 if release 1 was the last to run here", content=content
        )
        raise Damaged(FORMAT.key, cause) from error
    if stated and stated.format > FORMAT_VERSION:
        raise StoreError(
            f"the data is in format {stated.format}, but this release of Bande reads only up to format "
            f"{FORMAT_VERSION}; install a newer release"
        )
    return stated is not None
