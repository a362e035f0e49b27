"""A pass tells the process which duel to show, and whose address to count. It is signed, not stored."""

import msgspec
from itsdangerous import BadData

from game.hall.hall import Hall
from game.hall.refusal import Refusal
from game.mace import tickets
from game.mace.stored.bookings import Billing

_SALT = "mace-pass"


class Pass(msgspec.Struct, frozen=True, array_like=True):
    billing: Billing
    address: str
    expires: float


def issue(hall: Hall, billing: Billing, address: str) -> str:
    given = Pass(billing, address, hall.clock() + tickets.LIFETIME_SECONDS)
    return tickets.signer(hall, _SALT).dumps(msgspec.to_builtins(given))


def check(hall: Hall, text: str) -> Pass:
    """It stands for no session, so neither a second use nor a foreign page gains anything."""
    try:
        given = msgspec.convert(tickets.signer(hall, _SALT).loads(text), Pass)
    except (BadData, msgspec.ValidationError):
        raise Refusal("ticket_invalid") from None
    if hall.clock() > given.expires:
        raise Refusal("ticket_expired")
    return given
