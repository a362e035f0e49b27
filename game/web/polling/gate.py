"""Answers "unchanged" ahead of Flask, and holds the poll where that is cheap. All else goes to a route."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from game.hall.feed import BearerFeed, CrowdFeed, Feed, Glance
from game.hall.hall import Hall
from game.hall.news import News
from game.hall.people import sessions
from game.hall.refusal import Refusal
from game.store import StoreError
from game.store.offload import cooperative
from game.web.cookies import SessionCookie
from game.web.guarding.cross_origin import bearer_token
from game.web.guarding.overload import Gauge
from game.web.polling import replies
from game.web.polling.watcher import Watcher

Headers = list[tuple[str, str]]

_TROUBLE = Refusal, StoreError, OSError
"""The route meets the same, and puts it into words."""


class PollGate:
    def __init__(
        self, app: WSGIApplication, hall: Hall, feeds: Mapping[str, Feed], news: News, gauge: Gauge
    ) -> None:
        """`feeds` are keyed by the pattern of their path before /get_status; its one group is the name."""
        self._app, self._hall, self._news = app, hall, news
        self._cookie = SessionCookie(hall)
        self._feeds = [(re.compile(pattern + "/get_status"), feed) for pattern, feed in feeds.items()]
        self._bearers = {id(feed): feed.bearer for feed in feeds.values() if isinstance(feed, BearerFeed)}
        self._crowds = {id(feed): feed.is_crowded for feed in feeds.values() if isinstance(feed, CrowdFeed)}
        self._watcher = Watcher(hall.store.bell, gauge) if cooperative() else None

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ.get("PATH_INFO", "")
        if not path.startswith(("/static/", "/assets/")):
            self._hall.uptime.keep()
        if environ["REQUEST_METHOD"] == "GET" and path.endswith("/get_status"):
            for pattern, feed in self._feeds:
                if found := pattern.fullmatch(path):
                    return self._answer(feed, found[1], environ, start_response)
        return self._app(environ, start_response)

    def _answer(
        self, feed: Feed, name: str, environ: WSGIEnvironment, start: StartResponse
    ) -> Iterable[bytes]:
        def start_with_hints(status: str, headers: Headers, *rest: Any) -> Callable[[bytes], object]:  # noqa: ANN401
            return start(status, headers + hints, *rest)

        query = dict(field.partition("=")[::2] for field in environ.get("QUERY_STRING", "").split("&"))
        glance, hints = None, []
        with suppress(*_TROUBLE):
            bearer = self._bearers.get(id(feed))
            uid = bearer(bearer_token(environ)) if bearer else self._uid(environ)
            glance = self._poll(
                feed, name, uid, replies.parse(query.get("since"), query.get("wait")), environ
            )
            if query.get("hints") == "1":
                hints = self._hints(feed, name, uid)
        if glance is None:
            return self._app(environ, start_with_hints)
        content = replies.unchanged(glance)
        start("200 OK", [("Content-Type", "application/json"), ("Content-Length", str(len(content))), *hints])
        return [content]

    def _poll(
        self, feed: Feed, name: str, uid: str | None, poll: replies.Poll, environ: WSGIEnvironment
    ) -> Glance | None:
        def look() -> Glance | None:
            glance = feed.glance(name, uid)
            if glance and glance.version == poll.since:
                environ[replies.WOKEN] = True
                return glance
            if glance:
                environ[replies.VISITED] = True
            return None

        if poll.since is None:
            return None
        if not (self._watcher and poll.wait):
            return look()
        if (is_crowded := self._crowds.get(id(feed))) and is_crowded(name):
            self._watcher.rest(poll.wait)
            return look()
        return self._watcher.hold(feed.topics(name, uid), look, poll.wait)

    def _hints(self, feed: Feed, name: str, uid: str | None) -> Headers:
        """They tell a page when to ask for its clock again, and when for the player's own feed."""
        now = self._hall.uptime.read()
        news = self._news.hint(uid, name, lambda: feed.topics(name, uid))
        return [("Bande-Downtime", str(round(now.at - now.uptime))), ("Bande-News", str(news))]

    def _uid(self, environ: WSGIEnvironment) -> str | None:
        found = self._cookie.find(environ.get("HTTP_COOKIE", ""))
        return sessions.uid_of(self._hall, found[2]) if found else None
