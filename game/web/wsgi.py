"""What the layers around Flask share."""

from collections.abc import Callable

FOLLOWER = "bande.follower"
"""Where the gate leaves a `Follower` in the environ, for the worker."""

Wake = Callable[[bool], None]
"""Ends a hold, and says whether it was rung for. The event loop calls it, so it must not wait."""

Headers = list[tuple[str, str]]
Write = Callable[[bytes], object]
"""Spelled out on an inner function, such types would be built anew for every request."""


def json_headers(content: bytes) -> Headers:
    return [("Content-Type", "application/json"), ("Content-Length", str(len(content)))]
