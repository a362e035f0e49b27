"""The CSRF check, by Flask-WTF."""

from urllib.parse import urlsplit

from flask import Flask, request
from flask_wtf.csrf import CSRFProtect, generate_csrf

from game.web.context import current_session


def init_app(app: Flask) -> None:
    app.config["WTF_CSRF_TIME_LIMIT"] = None  # A token lasts as long as its session, not an hour into a game.
    app.before_request(_drop_malformed_referrer)
    CSRFProtect(app)
    app.context_processor(lambda: {"csrf_token": token})
    app.jinja_env.globals["csrf_token"] = token


def token() -> str:
    current_session().ensure_token()
    return str(generate_csrf())


def _drop_malformed_referrer() -> None:
    """Flask-WTF refuses a missing one, but fails on one that it cannot parse."""
    if request.method == "POST" and request.referrer:
        try:
            _ = urlsplit(request.referrer).port
        except ValueError:
            del request.environ["HTTP_REFERER"]
