"""Pool's moves are most of all POSTs, and Flask's work around one costs more than the move itself.

So a view that is marked `direct` is also called ahead of Flask, for a browser whose headers have passed
Flask's checks before. What can have changed since is checked again, and Flask words every refusal.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial, wraps
from io import BytesIO
from typing import Any, NamedTuple, TypeVar
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import msgspec
from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException
from werkzeug.wsgi import ClosingIterator

from game.hall.hall import Hall
from game.hall.people import sessions
from game.hall.people.sessions import CSRF, Session
from game.web import json_io, language
from game.web.context import current_hall, required_uid
from game.web.guarding import allowances, request_body
from game.web.guarding.overload import Gauge
from game.web.session import needs_renewal
from game.web.wsgi import json_headers

T = TypeVar("T")

FAILURE = "bande.failure"
"""In the environ of a request that has been tried, and comes to Flask only for its refusal."""
KNOWN_PATHS, LONGEST_PATH = 8192, 100


class Call(NamedTuple):
    """All that a direct view gets of its request."""

    hall: Hall
    uid: str
    content: bytes
    environ: WSGIEnvironment

    def body(self, shape: type[T]) -> T:
        return json_io.decode(self.content, shape)

    @property
    def key(self) -> str:
        return json_io.key_in(self.environ)

    def translate(self, text: str) -> str:
        return language.translate(self.environ, text)


def direct(action: Callable[..., object]) -> Callable[..., Response]:
    """Makes a view of a function that takes a `Call` and its path's variables, and returns a value."""

    @wraps(action)
    def view(**variables: object) -> Response:
        call = Call(current_hall(), required_uid(), request.get_data(), request.environ)
        return json_io.reply(action(call, **variables))

    view.action = action  # type: ignore[attr-defined]
    return view


def raise_failure() -> None:
    if failure := request.environ.pop(FAILURE, None):
        raise failure


class DirectGate:
    def __init__(self, app: Flask, hall: Hall, gauge: Gauge) -> None:
        """Build it once the routes and their guards are in place."""
        self._flask: WSGIApplication = app.wsgi_app
        self._hall, self._gauge, self._parts = hall, gauge, app.extensions
        self._views, self._routes = app.view_functions, app.url_map.bind("")
        self._find = lru_cache(maxsize=KNOWN_PATHS)(self._match)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not (self._is_plain(environ) and (found := self._find(environ.get("PATH_INFO", "")))):
            return self._flask(environ, start_response)
        try:
            content = self._answer(environ, *found)
        except Exception as error:  # noqa: BLE001 - raised again inside Flask
            content, environ[FAILURE] = None, error
        if content is None:
            return self._flask(environ, start_response)
        start_response("200 OK", json_headers(content))
        afterwards = self._parts["courier"].errand()
        return ClosingIterator([content], afterwards) if afterwards else [content]

    def _answer(
        self, environ: WSGIEnvironment, view: object, action: Callable[[Call], object]
    ) -> bytes | None:
        """None leaves the request to Flask, with nothing done or counted."""
        session = self._session(environ)
        if not (session and (uid := sessions.uid_of(self._hall, session))):
            return None
        self._gauge.check(view)
        allowances.check(view)
        self._parts["actions"].count(session, environ)
        return msgspec.json.encode(action(Call(self._hall, uid, environ["wsgi.input"].getvalue(), environ)))

    def _session(self, environ: WSGIEnvironment) -> Session | None:
        """If Flask would neither refuse these headers nor send a cookie."""
        cookie = self._parts["cookie"]
        self._hall.store.catch_up()
        if (found := cookie.find(environ.get("HTTP_COOKIE", ""))) is None:
            return None
        name, session_id, session = found
        is_settled = name == cookie.name and not needs_renewal(self._hall, session_id, session)
        return (
            session if is_settled and self._parts["passed"].has(session.values.get(CSRF), environ) else None
        )

    def _match(self, path: str) -> tuple[object, Callable[[Call], object]] | None:
        try:
            endpoint, variables = self._routes.match(path, "POST")
        except HTTPException:
            return None
        view: Any = self._views[endpoint]
        is_direct = hasattr(view, "action") and not hasattr(view, "rate_limit")  # That one needs Flask.
        return (view, partial(view.action, **variables)) if is_direct else None

    @staticmethod
    def _is_plain(environ: WSGIEnvironment) -> bool:
        """A POST without a query, whose body is here in full."""
        if environ["REQUEST_METHOD"] != "POST" or environ.get("QUERY_STRING"):
            return False
        if len(environ.get("PATH_INFO", "")) > LONGEST_PATH:
            return False
        body = environ["wsgi.input"]
        size = len(body.getvalue()) if isinstance(body, BytesIO) else -1
        return 0 <= size <= request_body.MAX_BYTES and environ.get("CONTENT_LENGTH") == str(size)
