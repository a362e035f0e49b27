"""What the operator may choose for the whole hall."""

from typing import Annotated

from msgspec import Meta, Struct

from game.store import Damaged, Document, Reader

MAX_COINS = 1_000_000_000


class HallSettings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The file may be edited by hand, and a misspelt field must not leave its default in force."""

    name: Annotated[str, Meta(pattern=r"\S")] = "Bande"
    currency: str = ""
    """Empty for "coins" in the player's language."""
    starting_balance: Annotated[int, Meta(ge=0, le=MAX_COINS)] = 1000
    registration_open: bool = True
    invitation_only: bool = False

    @property
    def is_open_to_all(self) -> bool:
        return self.registration_open and not self.invitation_only


SETTINGS = Document("settings.json", HallSettings)


def settings(reader: Reader) -> HallSettings:
    return reader.get(SETTINGS) or HallSettings()


def for_display(reader: Reader) -> HallSettings:
    """The defaults stand in for a damaged file, which would otherwise take every page down."""
    try:
        return settings(reader)
    except Damaged:
        return HallSettings()
