"""Without a token nothing is measured, and there is no such address."""

import hmac
import threading
import time
from functools import partial

from flask import Flask, request
from werkzeug import Response

from game.hall.hall import Hall
from game.hall.refusal import Refusal
from game.store.offload import cooperative
from game.web import words
from game.web.guarding.cross_origin import bearer_token
from game.web.guarding.overload import Gauge
from game.web.metrics.meter import Meter
from game.web.pages.sections import HALL
from game.wording import N_

WORDS: words.Words = {"metrics_token": (401, N_("Send the hall’s token for metrics as a bearer token."))}
NAMED_REFUSALS = "busy", "unavailable", "damaged", "server_error", "too_many", "stored_too_much"
"""Those that say something about the hall. The rest are counted as "other"."""
SHARE_SECONDS = 1


def init_app(app: Flask, hall: Hall, gauge: Gauge, token: str | None) -> None:
    words.add(app, WORDS)
    if token is None:
        return
    from game.web.metrics.page import Figures  # noqa: PLC0415 - most halls never need its library

    meter = Meter(hall, lambda: gauge.held)
    gauge.on_lag, hall.store.on_committed = partial(meter.time, "lateness"), partial(meter.time, "commits")

    app.extensions["on_refusal"] = lambda code: meter.count(
        f"refusals/{code if code in NAMED_REFUSALS else 'other'}"
    )

    @app.get("/metrics")
    @HALL.plus(caller="bearer", gives="text/plain", refuses="metrics_token")
    def metrics() -> Response:
        """Read the hall's figures, in Prometheus's format.

        The route exists only if the operator has set `BANDE_METRICS_TOKEN`.
        """
        if not hmac.compare_digest(bearer_token(request.environ).encode(), token.encode()):
            raise Refusal("metrics_token")
        return Figures(hall, meter, (*NAMED_REFUSALS, "other")).response()

    if cooperative():
        threading.Thread(target=_keep_sharing, args=[meter], daemon=True).start()
    else:
        app.teardown_request(lambda _: meter.share())


def _keep_sharing(meter: Meter) -> None:
    while True:
        meter.share()
        time.sleep(SHARE_SECONDS)
