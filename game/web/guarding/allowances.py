"""Charges each request to its address, and refuses it once that has stored too much."""

import math
from collections.abc import Iterable, Mapping
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, request
from limits import parse_many

from game.hall.hall import Hall
from game.hall.live import allowance
from game.hall.live.allowance import Allowance, Rate
from game.hall.refusal import Refusal
from game.web.guarding.overload import is_entrance
from game.web.guarding.rate_limits import address_in


class Charging:
    def __init__(self, app: WSGIApplication, hall: Hall, limits: Mapping[str, str]) -> None:
        self._app, self._hall = app, hall
        self._rates = {
            good: [Rate(limit.amount, limit.get_expiry()) for limit in parse_many(limits[good])]
            for good in allowance.UNITS
        }

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        own = Allowance(self._hall.counts, self._hall.clock, self._rates, address_in(environ))
        before = allowance.current.set(own)
        try:
            return self._app(environ, start_response)
        finally:
            allowance.current.reset(before)


def init_app(app: Flask) -> None:
    @app.before_request
    def refuse_when_spent() -> None:
        if request.method == "POST" and request.endpoint and not request.endpoint.startswith("admin."):
            check(app.view_functions[request.endpoint])


def check(view: object) -> None:
    if seconds := allowance.seconds_to_wait("files", allowance.NEWCOMERS_SHARE if is_entrance(view) else 1):
        raise Refusal("stored_too_much", seconds=seconds, hours=math.ceil(seconds / 3600))
