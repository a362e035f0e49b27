"""The terms of `get_status`, which the gate and the routes share."""

import re
from typing import NamedTuple, Protocol

import msgspec
from flask import Response, request

from game.hall.feed import LONGEST_HOLD_SECONDS, Glance
from game.hall.refusal import Refusal
from game.web.json_io import reply
from game.wording import Wording

WOKEN = "bande.woken"
"""In the environ of a poll that the gate held before passing it on."""
HELD_UNTIL = "bande.held_until"
"""In the environ of a poll whose hold has begun already."""

_SINCE = re.compile(r"-?[0-9]{1,18}")
_WAIT = re.compile(r"[0-9]{1,18}(\.[0-9]{0,20})?|\.[0-9]{1,20}")


class Poll(NamedTuple):
    since: int | None
    wait: float


class Versioned(Protocol):
    @property
    def version(self) -> int: ...

    @property
    def live(self) -> object: ...


def parse(since: str | None, wait: str | None) -> Poll:
    if since and not _SINCE.fullmatch(since):
        raise Refusal("bad_request", cause=Wording("`since` must be a version number"))
    if wait and not _WAIT.fullmatch(wait):
        raise Refusal("bad_request", cause=Wording("`wait` must be a number of seconds, such as 1.2"))
    return Poll(int(since) if since else None, min(float(wait or 0), LONGEST_HOLD_SECONDS))


def unchanged(glance: Glance) -> bytes:
    if glance.live is None:
        return b'{"unchanged":true,"version":%d}' % glance.version
    return msgspec.json.encode({"unchanged": True, "version": glance.version, "live": glance.live})


def poll_reply(status: Versioned) -> Response:
    """For a route. It never waits: the gate has done that already."""
    if parse(request.args.get("since"), request.args.get("wait")).since != status.version:
        return reply(status)
    return Response(unchanged(Glance(status.version, status.live)), mimetype="application/json")
