"""What every `get_status` has beyond its own contract."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from game.hall.feed import LONGEST_HOLD_SECONDS
from game.web.contract import Contract, OneOf, Parameter, Serial
from game.web.openapi.refusals import Refused

_HINTS = {
    "Bande-Downtime": "It changes when the hall's clocks have stood still, so the full status has new "
    "deadlines. It counts seconds, and rounding alone may move it by one.",
    "Bande-News": "It changes when the caller's own feed may have news from elsewhere, up to 5 s late.",
}
HEADERS = {
    name: {"description": f"With `hints=1`. {text}", "schema": {"type": "integer"}}
    for name, text in _HINTS.items()
}


class Unchanged(Struct):
    """The reply to a poll whose `since` is still the version."""

    unchanged: bool
    """Always true."""
    version: int
    live: dict[str, Any] | UnsetType = UNSET
    """As in the status. It changes without a version."""


def polled(contract: Contract) -> Contract:
    return contract.plus(
        gives=OneOf(contract.gives, Unchanged, Refused),
        since=Parameter("The version that the caller has.", Serial),
        wait=Parameter(
            "Seconds to wait for another version, without an exponent. "
            f"The hall waits {LONGEST_HOLD_SECONDS:g} at most.",
            Annotated[float, Meta(ge=0, lt=10**15)],
        ),
        hints=Parameter("Adds the headers `Bande-Downtime` and `Bande-News`.", Literal[1]),
        quiet=Parameter("A 403 or 404 comes with status 200, so that a browser logs no error.", Literal[1]),
    )
