"""The few paths that pages of any origin may use. No cookie reaches them, so they act for nobody unasked."""

import re
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from game.web.wsgi import Headers, Write

_OPEN = [("Access-Control-Allow-Origin", "*"), ("Access-Control-Expose-Headers", "Retry-After")]
_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST"),
    ("Access-Control-Allow-Headers", "Authorization, Content-Type"),
    ("Access-Control-Max-Age", "7200"),
]


class CrossOrigin:
    """Outside all else, so that refusals and the gate's replies can be read too."""

    def __init__(self, app: WSGIApplication, paths: str) -> None:
        self._app = app
        self._paths = re.compile(paths)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not self._paths.fullmatch(environ.get("PATH_INFO", "")):
            return self._app(environ, start_response)
        added = _OPEN + _PREFLIGHT if environ["REQUEST_METHOD"] == "OPTIONS" else _OPEN

        def start(status: str, headers: Headers, *rest: Any) -> Write:  # noqa: ANN401
            return start_response(status, headers + added, *rest)

        environ.pop("HTTP_COOKIE", None)
        return self._app(environ, start)


def bearer_token(environ: WSGIEnvironment) -> str:
    """Empty if there is none."""
    scheme, _, token = str(environ.get("HTTP_AUTHORIZATION", "")).partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""
