"""The CSRF check, by Flask-WTF."""

from functools import partial
from hashlib import sha256
from urllib.parse import urlsplit

from flask import Flask, g, request
from flask_wtf.csrf import CSRFProtect, generate_csrf

from game.hall.people.sessions import CSRF
from game.web.context import current_session

MOST_PASSED = 20_000
_DECISIVE = "HTTP_X_CSRFTOKEN", "HTTP_X_CSRF_TOKEN", "HTTP_REFERER", "HTTP_HOST", "wsgi.url_scheme"


def init_app(app: Flask) -> None:
    app.config["WTF_CSRF_TIME_LIMIT"] = None  # A token lasts as long as its session, not an hour into a game.
    app.config["WTF_CSRF_CHECK_DEFAULT"] = False
    app.before_request(partial(_check, CSRFProtect(app), set()))
    app.context_processor(lambda: {"csrf_token": token})
    app.jinja_env.globals["csrf_token"] = token


def token() -> str:
    current_session().ensure_token()
    return str(generate_csrf())


def _check(protection: CSRFProtect, passed: set[bytes]) -> None:
    """A page sends the same with every shot, and checking the signature is dear."""
    environ = request.environ
    if environ["REQUEST_METHOD"] == "GET":
        return
    shown = sha256(repr([current_session().get(CSRF), *map(environ.get, _DECISIVE)]).encode()).digest()
    is_json = environ.get("CONTENT_TYPE") == "application/json"  # So it has no form with another token.
    if is_json and shown in passed:
        g.csrf_valid = True
        return
    _drop_malformed_referrer()
    protection.protect(apply_exemptions=True)
    if is_json and g.get("csrf_valid"):
        if len(passed) >= MOST_PASSED:
            passed.clear()
        passed.add(shown)


def _drop_malformed_referrer() -> None:
    """Flask-WTF refuses a missing one, but fails on one that it cannot parse."""
    if request.method == "POST" and request.referrer:
        try:
            _ = urlsplit(request.referrer).port
        except ValueError:
            del request.environ["HTTP_REFERER"]
