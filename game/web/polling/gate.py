"""Answers "unchanged" ahead of Flask, and holds the poll where that is cheap. All else goes to a route."""

import re
from collections.abc import Iterable, Mapping
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from game.hall.feed import BearerFeed, Feed, Glance
from game.hall.hall import Hall
from game.hall.people import sessions
from game.hall.refusal import Refusal
from game.store import StoreError
from game.store.offload import cooperative
from game.web.guarding.cross_origin import bearer_token
from game.web.guarding.overload import Gauge
from game.web.polling import replies
from game.web.polling.watcher import Watcher
from game.web.session import COOKIE

_SESSION_ID = re.compile(rf"(?:^|;)\s*{COOKIE}=([\w-]+)")


class PollGate:
    def __init__(self, app: WSGIApplication, hall: Hall, feeds: Mapping[str, Feed], gauge: Gauge) -> None:
        """`feeds` are keyed by the pattern of their path before /get_status; its one group is the name."""
        self._app = app
        self._hall = hall
        self._feeds = [(re.compile(pattern + "/get_status"), feed) for pattern, feed in feeds.items()]
        self._bearers = {id(feed): feed.bearer for feed in feeds.values() if isinstance(feed, BearerFeed)}
        self._watcher = Watcher(hall.store.bell, gauge) if cooperative() else None

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        try:
            glance = self._unchanged(environ)
        except (Refusal, StoreError, OSError):
            glance = None  # The route meets the same trouble, and puts it into words.
        if glance is None:
            return self._app(environ, start_response)
        content = replies.unchanged(glance)
        start_response(
            "200 OK", [("Content-Type", "application/json"), ("Content-Length", str(len(content)))]
        )
        return [content]

    def _unchanged(self, environ: WSGIEnvironment) -> Glance | None:
        if environ["REQUEST_METHOD"] != "GET":
            return None
        for pattern, feed in self._feeds:
            if found := pattern.fullmatch(environ.get("PATH_INFO", "")):
                return self._poll(feed, found[1], environ)
        return None

    def _poll(self, feed: Feed, name: str, environ: WSGIEnvironment) -> Glance | None:
        query = dict(field.partition("=")[::2] for field in environ.get("QUERY_STRING", "").split("&"))
        since, wait = replies.parse(query.get("since"), query.get("wait"))
        if since is None:
            return None
        bearer = self._bearers.get(id(feed))
        uid = bearer(bearer_token(environ)) if bearer else self._uid(environ)

        def look() -> Glance | None:
            glance = feed.glance(name, uid)
            return glance if glance and glance.version == since else None

        return self._watcher.hold(feed.topics(name), look, wait) if self._watcher and wait else look()

    def _uid(self, environ: WSGIEnvironment) -> str | None:
        cookie = _SESSION_ID.search(environ.get("HTTP_COOKIE", ""))
        session = sessions.find(self._hall, cookie[1]) if cookie else None
        return sessions.uid_of(self._hall, session) if session else None
