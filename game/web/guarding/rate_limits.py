"""Rate limits, by Flask-Limiter on the hall's shared counts. A request is counted before it is tried."""

import ipaddress
import math
from collections.abc import Callable, Mapping
from functools import lru_cache, wraps
from typing import Any, TypeVar
from wsgiref.types import WSGIEnvironment

from flask import Flask, Response, request
from flask_limiter import Limiter, RateLimitExceeded
from limits import parse_many
from limits.storage import Storage

from game.hall.hall import Hall
from game.hall.live.allowance import Rate
from game.hall.people.sessions import Session
from game.hall.refusal import Refusal
from game.web import errors
from game.web.context import current_session

View = TypeVar("View", bound=Callable[..., Any])


def limited(name: str) -> Callable[[View], View]:
    """Counts a view's POSTs against this limit for each address. Other POSTs count as a player's actions."""

    def mark(view: View) -> View:
        view.rate_limit = name  # type: ignore[attr-defined]
        return view

    return mark


class CountsStorage(Storage):
    """Flask-Limiter's memory storage would multiply every limit by the number of workers."""

    STORAGE_SCHEME = ["counts"]  # noqa: RUF012 - declared by the base class

    def __init__(self, uri: str, hall: Hall) -> None:
        super().__init__(uri)
        self._hall = hall

    @property
    def base_exceptions(self) -> type[Exception]:
        return OSError

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        return self._hall.counts.add(key, amount, expiry, self._hall.clock()).hits

    def get(self, key: str) -> int:
        return self._hall.counts.peek(key, self._hall.clock()).hits

    def get_expiry(self, key: str) -> float:
        return self._hall.counts.peek(key, self._hall.clock()).expires

    def check(self) -> bool:
        return True

    def reset(self) -> None:
        self._hall.counts.forget(math.inf)

    def clear(self, key: str) -> None:
        self.incr(key, 0, -self.get(key))


class Actions:
    """Counted without the limiter, which would cost a shot as much as its physics."""

    def __init__(self, hall: Hall, limits: str) -> None:
        self._hall = hall
        self._rates = [Rate(limit.amount, limit.get_expiry()) for limit in parse_many(limits)]

    def count(self, session: Session, environ: WSGIEnvironment) -> None:
        hall, player = self._hall, session.uid or address_in(environ)
        for amount, seconds in self._rates:
            count = hall.counts.add(f"actions/{amount}/{seconds}/{player}", 1, seconds, hall.clock())
            if count.hits > amount:
                raise _too_many(count.expires, hall)


def init_app(app: Flask, hall: Hall, limits: Mapping[str, str]) -> None:
    """Call it after the blueprints are registered."""
    limiter = Limiter(client_address, app=app, storage_uri="counts://", storage_options={"hall": hall})  # type: ignore[dict-item]
    actions = app.extensions["actions"] = Actions(hall, limits["actions"])
    named = set[str]()
    limiter.request_filter(lambda: request.endpoint not in named or request.method != "POST")

    def count_action() -> None:
        actions.count(current_session().stored, request.environ)

    views: dict[str, Callable[..., Any]] = app.view_functions
    for endpoint, view in views.items():
        if name := getattr(view, "rate_limit", None):
            named.add(endpoint)
            views[endpoint] = _for_posts(limiter.shared_limit(limits[name], name)(view), view)
        else:
            views[endpoint] = _for_posts(_after(count_action, view), view)

    @app.errorhandler(RateLimitExceeded)
    def too_many(_: RateLimitExceeded) -> Response:
        breached = limiter.current_limit
        return errors.respond(_too_many(breached.window[0] if breached else 0, hall))


def _too_many(until: float, hall: Hall) -> Refusal:
    return Refusal("too_many", seconds=max(1, math.ceil(until - hall.clock())))


def client_address() -> str:
    return address_in(request.environ)


def address_in(environ: WSGIEnvironment) -> str:
    return _as_counted(environ.get("REMOTE_ADDR") or "")


@lru_cache(maxsize=4096)
def _as_counted(text: str) -> str:
    """An IPv6 client has a whole /64 to choose from, so that counts as one address."""
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address)


def _for_posts(counted: Callable[..., Any], plain: Callable[..., Any]) -> Callable[..., Any]:
    """The limiter takes as long to find that a poll is exempt as the poll's own route does."""

    @wraps(counted)
    def view(**arguments: object) -> object:
        return (counted if request.method == "POST" else plain)(**arguments)

    return view


def _after(check: Callable[[], None], view: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(view)
    def checked(**arguments: object) -> object:
        check()
        return view(**arguments)

    return checked
