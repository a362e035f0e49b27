"""The outermost layer, so that the poll gate and Flask are covered alike: the host check and the headers."""

from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from game.web.guarding import turned_away
from game.web.guarding.hosts import is_licensed, is_well_formed
from game.web.wsgi import Headers, Write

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


class Guard:
    def __init__(self, app: WSGIApplication, licensed_hosts: tuple[str, ...]) -> None:
        self._app = app
        self._licensed_hosts = licensed_hosts

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def start(status: str, headers: Headers, *rest: Any) -> Write:  # noqa: ANN401
            own = dict(headers)
            return start_response(status, headers + [one for one in _DEFAULTS if one[0] not in own], *rest)

        if self._licensed_hosts and not is_licensed(environ.get("HTTP_HOST", ""), self._licensed_hosts):
            return turned_away.UNLICENSED(environ, start)
        if "HTTP_HOST" in environ and not is_well_formed(environ["HTTP_HOST"]):
            return turned_away.MALFORMED(environ, start)
        return self._app(environ, start)
