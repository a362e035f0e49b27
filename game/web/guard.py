"""The outermost layer, so that the poll gate and Flask are covered alike: the security headers."""

from collections.abc import Callable, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

HEADERS = [
    (
        "Content-Security-Policy",
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'",
    ),
    ("X-Frame-Options", "DENY"),
    ("X-Content-Type-Options", "nosniff"),
    # Not "no-referrer": under HTTPS the CSRF check needs the Referer.
    ("Referrer-Policy", "same-origin"),
]
_NOT_CACHED = [("Cache-Control", "no-store")]


class Guard:
    def __init__(self, app: WSGIApplication) -> None:
        self._app = app

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def start(status: str, headers: list[tuple[str, str]], *rest: Any) -> Callable[[bytes], object]:  # noqa: ANN401
            cacheable = any(name == "Cache-Control" for name, _ in headers)
            return start_response(status, headers + HEADERS + ([] if cacheable else _NOT_CACHED), *rest)

        return self._app(environ, start)
