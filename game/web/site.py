"""Builds the Flask app that every game's routes are added to."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from flask import Blueprint, Flask
from werkzeug.routing import BaseConverter

from game.hall.feed import Feed
from game.hall.hall import Game, Hall
from game.hall.lobby import Lobby
from game.hall.news import News
from game.hall.upkeep.install import SECRET_KEY
from game.matches.rooms import ID, Rooms
from game.web import assets, bundles, direct, errors, language, reach, words
from game.web.config import Config
from game.web.cookies import SessionCookie
from game.web.guarding import allowances, csrf, overload, proxies, rate_limits, request_body, resending
from game.web.guarding.cross_origin import CrossOrigin
from game.web.guarding.guard import Guard
from game.web.matches import rooms
from game.web.matches.words import WORDS as MATCH_WORDS
from game.web.metrics import routes as metrics
from game.web.pages import (
    account_api,
    account_pages,
    join,
    lobby,
    me,
    profile_pages,
    recovery_pages,
    template_values,
)
from game.web.polling.gate import PollGate
from game.web.public import own_data, reports, text_pages
from game.web.push import routes as push
from game.web.push.courier import Courier
from game.web.session import StoredSessions, refuse_unread_session

NUMBER = "[1-9][0-9]{0,14}"


class Plugin(NamedTuple):
    """All that a game adds to the hall."""

    game: Callable[[Hall], Game]
    blueprints: tuple[Blueprint, ...]
    feeds: Mapping[str, Callable[[Hall], Feed]] = {}
    """By the pattern of their path before /get_status. Its one group is the name."""
    open_paths: tuple[str, ...] = ()
    """The patterns of those that other origins may use."""


class NumberConverter(BaseConverter):
    """An id in a path. Flask's `int` would take any length, leading zeros and other scripts' digits."""

    regex = NUMBER

    def to_python(self, value: str) -> int:
        return int(value)


class SyncFlask(Flask):
    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """No view or hook here is a coroutine, and Flask would ask each of them in every request."""
        return func


def build(hall: Hall, config: Config, plugins: Sequence[Plugin], admin: Blueprint) -> Flask:
    app = SyncFlask("bande", static_folder=assets.STATIC, template_folder=assets.TEMPLATES)
    app.jinja_options = {"bytecode_cache": assets.CompiledTemplates()}
    app.config.update(SECRET_KEY=hall.store.get(SECRET_KEY), LIMITS=config.limits, PROXIES=config.proxies)
    app.config["ADDRESS"] = config.address
    app.extensions.update(hall=hall, lobby=Lobby(hall), news=News(hall), cookie=SessionCookie(hall))
    app.url_map.converters["number"] = NumberConverter
    app.session_interface = StoredSessions(hall, app.extensions["cookie"])
    gauge = overload.Gauge(config.capacity, hall.store.backlog)
    app.before_request(direct.raise_failure)
    app.before_request(refuse_unread_session)
    request_body.init_app(app)
    overload.init_app(app, gauge)
    for part in (proxies, reach, allowances, resending, csrf, language, assets, template_values, errors):
        part.init_app(app)
    words.add(app, MATCH_WORDS)
    for part in (bundles, lobby, me, join, account_api, account_pages, recovery_pages, profile_pages, rooms):
        app.register_blueprint(part.blueprint)
    for part in (text_pages, own_data, reports):
        app.register_blueprint(part.blueprint)
    for blueprint in (*(one for plugin in plugins for one in plugin.blueprints), admin):
        app.register_blueprint(blueprint)
    app.register_blueprint(push.blueprint)
    app.extensions["courier"] = Courier(app, hall)
    metrics.init_app(app, hall, gauge, config.metrics_token)
    rate_limits.init_app(app, hall, config.limits)
    feeds = {pattern: feed(hall) for plugin in plugins for pattern, feed in plugin.feeds.items()}
    feeds |= {f"/api/rooms/([0-9]{{6}}|{ID.pattern})": Rooms(hall), "/api/(lobby)": app.extensions["lobby"]}
    feeds["/api/(me)"] = app.extensions["own_feed"] = me.OwnFeed(hall, app.extensions["news"])
    gate = PollGate(direct.DirectGate(app, hall, gauge), hall, feeds, app.extensions["news"], gauge)
    open_paths = "|".join(pattern for plugin in plugins for pattern in plugin.open_paths)
    guard = CrossOrigin(
        Guard(allowances.Charging(gate, hall, config.limits), config.licensed_hosts), open_paths
    )
    app.wsgi_app = proxies.trusting(config.proxies, guard)  # type: ignore[method-assign,assignment]
    return app
