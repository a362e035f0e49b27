"""A ticket carries what the hall knows of a player over to the duel's process. It is signed, not stored."""

import hashlib
import secrets

import msgspec
from itsdangerous import BadData, URLSafeSerializer

from game.hall.hall import Hall
from game.hall.live.skew import SKEW_SECONDS
from game.hall.people import accounts, sessions
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.hall.upkeep.install import SECRET_KEY
from game.store import Store

PATH = "/mace/socket"
LIFETIME_SECONDS = 30
_SALT = "mace-ticket"


class Ticket(msgspec.Struct, frozen=True, array_like=True):
    player: Player
    epoch: int
    """Of the account when the ticket was given out."""
    origin: str
    address: str
    """The client's, as the hall's rate limits know it."""
    expires: float
    serial: str
    session: str | None = None
    """The key of the session's document, which lets nobody in and goes with a logout."""


def issue(
    hall: Hall, player: Player, *, epoch: int = 0, origin: str, address: str, session_id: str | None = None
) -> str:
    session = sessions.document(session_id).key if session_id else None
    expires = hall.clock() + LIFETIME_SECONDS
    ticket = Ticket(player, epoch, origin, address, expires, secrets.token_hex(8), session)
    return signer(hall, _SALT).dumps(msgspec.to_builtins(ticket))


def redeem(hall: Hall, text: str, origin: str | None) -> Ticket:
    """Works once. Only a client that is no browser names no origin, and no other site can steer that one."""
    try:
        ticket = msgspec.convert(signer(hall, _SALT).loads(text), Ticket)
    except (BadData, msgspec.ValidationError):
        raise Refusal("ticket_invalid") from None
    issued = ticket.expires - LIFETIME_SECONDS
    if not issued - SKEW_SECONDS <= hall.clock() <= ticket.expires:
        raise Refusal("ticket_expired")
    if origin is not None and origin.lower() != ticket.origin:
        raise Refusal("origin_foreign")
    # Counted at the ticket's own time, so that no step of the clock begins the count anew.
    if hall.counts.add(f"mace-ticket/{ticket.serial}", 1, LIFETIME_SECONDS + SKEW_SECONDS, issued).hits > 1:
        raise Refusal("ticket_used")
    if objection := objection_to(hall.store, ticket):
        raise Refusal(objection)
    return ticket


def objection_to(store: Store, ticket: Ticket) -> str | None:
    """Why its holder may no longer play, as a refusal's code."""
    has_ended = ticket.session is not None and store.stamp(ticket.session) is None
    return bar_to(store, ticket.player, ticket.epoch) or ("login_required" if has_ended else None)


def bar_to(store: Store, player: Player, epoch: int | None = None) -> str | None:
    if player.kind != "account":
        return None
    account = store.get(accounts.document(player.uid))
    if account is None:
        return "no_such_player"
    if account.banned:
        return "banned"
    return None if epoch in (None, account.epoch) else "login_required"


def signer(hall: Hall, salt: str) -> URLSafeSerializer:
    key = hall.store.get(SECRET_KEY)
    if not key:
        raise Refusal("unavailable")
    return URLSafeSerializer(key, salt=salt, signer_kwargs={"digest_method": hashlib.sha256})
