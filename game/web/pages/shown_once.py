"""Secrets that a page shows after a redirect, although only their hashes are stored.

A secret follows from the session's id and a random ticket in the address. The store holds neither.
"""

import hmac
import secrets

from flask import request

from game.hall.people import recovery
from game.web.context import current_session


def make() -> tuple[str, str]:
    """The secret, and the ticket that the page which shows it takes as `made`."""
    ticket = secrets.token_urlsafe(16)
    return _secret(ticket), ticket


def asked_for() -> str:
    """The caller must check that it is the one whose hash is stored."""
    return _secret(request.args.get("made", ""))


def _secret(ticket: str) -> str:
    session_id = current_session().id
    assert session_id
    return recovery.spelled(hmac.digest(session_id.encode(), ticket.encode(errors="replace"), "sha256"))
