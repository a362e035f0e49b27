"""Builds the Flask app that every game's routes are added to."""

from collections.abc import Iterable, Mapping

from flask import Blueprint, Flask
from flask_wtf.csrf import CSRFProtect
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.routing import BaseConverter

from game.hall.feed import Feed
from game.hall.hall import Hall
from game.hall.install import SECRET_KEY
from game.hall.lobby import Lobby
from game.web import (
    account_api,
    account_pages,
    assets,
    bundles,
    chat,
    errors,
    join,
    language,
    lobby,
    overload,
    pages,
    profile_pages,
    rate_limits,
    words,
)
from game.web.config import Config
from game.web.cross_origin import CrossOrigin
from game.web.gate import PollGate
from game.web.guard import Guard
from game.web.json_io import MAX_BODY_BYTES, keep_body
from game.web.session import StoredSessions, refuse_unread_session

NUMBER = "[1-9][0-9]{0,14}"


class NumberConverter(BaseConverter):
    """An id in a path. Flask's `int` would take any length, leading zeros and other scripts' digits."""

    regex = NUMBER

    def to_python(self, value: str) -> int:
        return int(value)


def build(
    hall: Hall, config: Config, blueprints: Iterable[Blueprint], feeds: Mapping[str, Feed], open_paths: str
) -> Flask:
    """`open_paths` is the pattern of those that other origins may use."""
    app = Flask("bande", static_folder=assets.STATIC, template_folder=assets.TEMPLATES)
    app.config.update(
        SECRET_KEY=hall.store.get(SECRET_KEY),
        LIMITS=config.limits,
        PROXIES=config.proxies,
        MAX_CONTENT_LENGTH=MAX_BODY_BYTES,
        WTF_CSRF_TIME_LIMIT=None,  # A token lasts as long as its session, not an hour into a game.
    )
    app.extensions.update(hall=hall, lobby=Lobby(hall))
    app.url_map.converters["number"] = NumberConverter
    app.session_interface = StoredSessions(hall)
    gauge = overload.Gauge(config.capacity, hall.store.backlog)
    app.before_request(refuse_unread_session)
    app.before_request(keep_body)
    overload.init_app(app, gauge)
    CSRFProtect(app)
    for part in (language, assets, pages, errors):
        part.init_app(app)
    words.add(app, chat.WORDS)
    for part in (bundles, lobby, join, account_api, account_pages, profile_pages):
        app.register_blueprint(part.blueprint)
    for blueprint in blueprints:
        app.register_blueprint(blueprint)
    rate_limits.init_app(app, hall, config.limits)
    gate = PollGate(app.wsgi_app, hall, {**feeds, "/api/(lobby)": app.extensions["lobby"]}, gauge)
    guard = CrossOrigin(Guard(gate, config.licensed_hosts), open_paths)
    # Without a proxy, anyone could pick their address by sending the forwarded headers themselves.
    proxies = config.proxies
    app.wsgi_app = ProxyFix(guard, x_for=proxies, x_proto=proxies) if proxies else guard  # type: ignore[method-assign]
    return app
