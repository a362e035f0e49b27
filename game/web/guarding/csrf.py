"""The CSRF check, by Flask-WTF."""

from functools import partial
from hashlib import sha256
from urllib.parse import urlsplit
from wsgiref.types import WSGIEnvironment

from flask import Flask, g, request
from flask_wtf.csrf import CSRFProtect, generate_csrf

from game.hall.people.sessions import CSRF
from game.web.context import current_session

MOST_PASSED = 20_000
_DECISIVE = (
    *(
        "HTTP_X_CSRFTOKEN",
        "HTTP_X_CSRF_TOKEN",
        "HTTP_REFERER",
        "HTTP_HOST",
        "wsgi.url_scheme",
        "CONTENT_TYPE",
    ),
    *("HTTP_X_FORWARDED_FOR", "HTTP_X_FORWARDED_PROTO", "HTTP_FORWARDED", "HTTP_SEC_FETCH_SITE"),
)
"""For this check, and for that of the proxies before it."""


class Passed:
    """The headers of JSON requests that were let in. A page sends the same with every shot."""

    def __init__(self) -> None:
        self._digests: set[bytes] = set()

    def has(self, secret: str | None, environ: WSGIEnvironment) -> bool:
        """`secret` is the session's."""
        return _digest(secret, environ) in self._digests

    def add(self, secret: str | None, environ: WSGIEnvironment) -> None:
        if environ.get("CONTENT_TYPE") == "application/json":  # So it has no form with another token.
            if len(self._digests) >= MOST_PASSED:
                self._digests.clear()
            self._digests.add(_digest(secret, environ))


def init_app(app: Flask) -> None:
    app.config["WTF_CSRF_TIME_LIMIT"] = None  # A token lasts as long as its session, not an hour into a game.
    app.config["WTF_CSRF_CHECK_DEFAULT"] = False
    passed = app.extensions["passed"] = Passed()
    app.before_request(partial(_check, CSRFProtect(app), passed))
    app.context_processor(lambda: {"csrf_token": token})
    app.jinja_env.globals["csrf_token"] = token


def token() -> str:
    current_session().ensure_token()
    return str(generate_csrf())


def _check(protection: CSRFProtect, passed: Passed) -> None:
    environ = request.environ
    if environ["REQUEST_METHOD"] == "GET":
        return
    if passed.has(secret := current_session().get(CSRF), environ):
        g.csrf_valid = True
        return
    _drop_malformed_referrer()
    protection.protect(apply_exemptions=True)
    if g.get("csrf_valid"):
        passed.add(secret, environ)


def _digest(secret: str | None, environ: WSGIEnvironment) -> bytes:
    return sha256(repr([secret, *map(environ.get, _DECISIVE)]).encode()).digest()


def _drop_malformed_referrer() -> None:
    """Flask-WTF refuses a missing one, but fails on one that it cannot parse."""
    if request.method == "POST" and request.referrer:
        try:
            _ = urlsplit(request.referrer).port
        except ValueError:
            del request.environ["HTTP_REFERER"]
