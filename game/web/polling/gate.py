"""Answers polls ahead of Flask, and holds them where that is cheap. Whatever is due goes on to a route."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from game.hall.feed import BearerFeed, CrowdFeed, Feed, StatusFeed
from game.hall.hall import Hall
from game.hall.news import News
from game.hall.people import accounts, sessions
from game.hall.player import is_account
from game.store.offload import cooperative
from game.web import language
from game.web.cookies import SessionCookie
from game.web.guarding.cross_origin import bearer_token
from game.web.guarding.overload import Gauge
from game.web.polling import replies
from game.web.polling.follower import TROUBLE, Follower, Source, Trust
from game.web.polling.recent import Recent
from game.web.wsgi import FOLLOWER, Headers, Write, json_headers

if TYPE_CHECKING:
    from game.web.polling.watcher import Watcher

_USUAL_FIELDS = {"since", "wait", "hints", "quiet"}
_LANGUAGE_KEYS = "HTTP_COOKIE", "HTTP_ACCEPT_LANGUAGE"


class PollGate:
    def __init__(
        self, app: WSGIApplication, hall: Hall, feeds: Mapping[str, Feed], news: News, gauge: Gauge
    ) -> None:
        """`feeds` are keyed by the pattern of their path before /get_status; its one group is the name."""
        self._app, self._hall, self._news = app, hall, news
        self._cookie = SessionCookie(hall)
        self._sources = [
            (re.compile(pattern + "/get_status"), _source(feed)) for pattern, feed in feeds.items()
        ]
        self._watcher = _watcher(hall, gauge) if cooperative() else None
        self._regulars: Recent[tuple[Follower, Headers]] = Recent()
        """Where nothing is held. gunicorn's worker keeps its own, by their bytes."""
        if not self._watcher:
            hall.store.ear.open_on_demand()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ.get("PATH_INFO", "")
        if not path.startswith(("/static/", "/assets/")):
            self._hall.uptime.keep()
        if environ["REQUEST_METHOD"] == "GET" and path.endswith("/get_status"):
            for pattern, source in self._sources:
                if found := pattern.fullmatch(path):
                    return self._answer(source, found[1], environ, start_response)
        return self._app(environ, start_response)

    def _answer(
        self, source: Source, name: str, environ: WSGIEnvironment, start: StartResponse
    ) -> Iterable[bytes]:
        def start_with_hints(status: str, headers: Headers, *rest: Any) -> Write:  # noqa: ANN401
            return start(status, headers + hints, *rest)

        query = dict([field.partition("=")[::2] for field in environ.get("QUERY_STRING", "").split("&")])
        content, hints = None, Headers()
        self._hall.store.ear.catch_up()
        with suppress(*TROUBLE):
            since, wait = replies.parse(query.pop("since", None), query.get("wait"))
            request = environ["PATH_INFO"], *query.items(), *map(environ.get, _LANGUAGE_KEYS)
            if since is not None and (known := self._regulars.get(request)):
                repeated = known[0].repeat(since, {})
                content, hints = (repeated, known[1]) if isinstance(repeated, bytes) else (None, [])
            if content is None:
                content, hints, trusted = self._read(source, name, environ, query, replies.Poll(since, wait))
                if trusted and self._watcher:
                    environ[FOLLOWER] = trusted
                elif trusted:
                    self._regulars.put(request, (trusted, hints))
        if content is None:
            return self._app(environ, start_with_hints)
        start("200 OK", json_headers(content) + hints)
        return [content]

    def _read(
        self, source: Source, name: str, environ: WSGIEnvironment, query: dict[str, str], poll: replies.Poll
    ) -> tuple[bytes | None, Headers, Follower | None]:
        """The reply's content and hints, and a follower if it may answer the same request again."""
        if poll.since is None and source.status:  # It may follow a login or a move at another worker.
            self._hall.store.catch_up()
        ear = self._hall.store.ear
        mark, (uid, session_id, is_admin) = ear.mark, self._identify(source, environ)
        if is_admin or not query.keys() <= _USUAL_FIELDS:  # The route may have more to show.
            source = source._replace(status=None)
        translate = partial(language.translate, {key: environ.get(key, "") for key in _LANGUAGE_KEYS})
        follower = Follower(self._hall, self._watcher, source, name, uid, poll.wait, translate)
        content = follower.full_status() if poll.since is None else follower.poll(poll.since, environ)
        hints = self._hints(source.feed, name, uid) if query.get("hints") == "1" else []
        if content and poll.wait and ear.is_open and source.status and uid and session_id:
            follower.trust = self._trust(uid, session_id, name if hints else None, mark)
        return content, hints, follower if follower.trust else None

    def _identify(self, source: Source, environ: WSGIEnvironment) -> tuple[str | None, str | None, bool]:
        """The viewer's uid, their session's id, and whether that is the admin's too."""
        if source.bearer:
            return source.bearer(bearer_token(environ)), None, False
        if found := self._cookie.find(environ.get("HTTP_COOKIE", "")):
            return sessions.uid_of(self._hall, found[2]), found[1], found[2].admin is not None
        return None, None, False

    def _hints(self, feed: Feed, name: str, uid: str | None) -> Headers:
        """They tell a page when to ask for its clock again, and when for the player's own feed."""
        now = self._hall.uptime.read()
        news = self._news.hint(uid, name, lambda: feed.topics(name, uid))
        return [("Bande-Downtime", str(round(now.at - now.uptime))), ("Bande-News", str(news))]

    def _trust(self, uid: str, session_id: str, hinted: str | None, mark: int) -> Trust | None:
        now, of_hint = self._hall.uptime.read(), self._news.tones_of_hint(uid, hinted) if hinted else ()
        if of_hint is None or now.resumed == now.uptime:
            return None
        keys = sessions.document(session_id).key, accounts.document(uid).key
        return Trust(
            (*of_hint, *map(self._hall.store.bell.tone, keys)),
            mark,
            now,
            uid if hinted and is_account(uid) else None,
        )


def _source(feed: Feed) -> Source:
    return Source(
        feed,
        feed.bearer if isinstance(feed, BearerFeed) else None,
        feed.is_crowded if isinstance(feed, CrowdFeed) else None,
        feed.glanced_status if isinstance(feed, StatusFeed) else None,
    )


def _watcher(hall: Hall, gauge: Gauge) -> "Watcher":
    from game.web.polling.watcher import Watcher  # noqa: PLC0415 - shared hosting starts sooner without gevent

    return Watcher(hall.store, gauge)
