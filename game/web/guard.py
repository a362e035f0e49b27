"""The outermost layer, so that the poll gate and Flask are covered alike: the host check and the headers."""

from collections.abc import Callable, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import msgspec

from game.web.hosts import is_licensed, is_well_formed

POLICY_HEADER = "Content-Security-Policy"
POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
HEADERS = [
    (POLICY_HEADER, POLICY),
    ("X-Frame-Options", "DENY"),
    ("X-Content-Type-Options", "nosniff"),
    # Not "no-referrer": under HTTPS the CSRF check needs the Referer.
    ("Referrer-Policy", "same-origin"),
]
_DEFAULTS = [*HEADERS, ("Cache-Control", "no-store")]
"""Each is added unless the reply brings its own."""
# In both languages, since it is sent before anything is known about the visitor.
_ENGLISH = "This hall is not licensed for this address."
_GERMAN = "Diese Halle ist für diese Adresse nicht lizenziert."
_UNLICENSED = msgspec.json.encode({"error": "host_not_licensed", "message": f"{_ENGLISH} {_GERMAN}"})
# With no style sheet, which this host would be refused as well.
_UNLICENSED_PAGE = (
    '<!doctype html><html lang="en"><meta charset="utf-8"><title>403</title><link rel="icon" href="data:,">'
    '<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="dark">'
    f'<main><h1>403</h1><p>{_ENGLISH}</p><p lang="de">{_GERMAN}</p></main></html>'
).encode()
_MALFORMED = msgspec.json.encode(
    {
        "error": "bad_request",
        "message": "The Host header is not a host name of letters, digits, hyphens and dots.",
    }
)


class Guard:
    def __init__(self, app: WSGIApplication, licensed_hosts: tuple[str, ...]) -> None:
        self._app = app
        self._licensed_hosts = licensed_hosts

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def start(status: str, headers: list[tuple[str, str]], *rest: Any) -> Callable[[bytes], object]:  # noqa: ANN401
            own = dict(headers)
            return start_response(status, headers + [one for one in _DEFAULTS if one[0] not in own], *rest)

        if self._licensed_hosts and not is_licensed(environ.get("HTTP_HOST", ""), self._licensed_hosts):
            wants_page = environ.get("HTTP_ACCEPT", "").startswith("text/html")
            start("403 Forbidden", [("Content-Type", "text/html" if wants_page else "application/json")])
            return [_UNLICENSED_PAGE if wants_page else _UNLICENSED]
        if "HTTP_HOST" in environ and not is_well_formed(environ["HTTP_HOST"]):
            start("400 Bad Request", [("Content-Type", "application/json")])
            return [_MALFORMED]
        return self._app(environ, start)
