"""A form that is sent twice is carried out once, and both get the first one's result.

Each form carries a random `once`. Its result is noted in the session that it leaves behind. If that is a new
session, its id follows from the old one and the form, so the second request finds it without the cookie that
the browser dropped with the first reply.
"""

import hashlib
import hmac
import secrets
import time
import zlib
from functools import partial

from flask import Flask, Response, current_app, g, redirect, request
from flask.typing import ResponseReturnValue

from game.hall.live.skew import is_recent
from game.hall.people import sessions
from game.hall.refusal import Refusal
from game.hall.upkeep.sweeper import attempt
from game.web.context import current_hall, current_session
from game.web.session import ServerSession

FIELD = "once"
RECEIPT = "receipt"
FLASHES = "_flashes"
KEPT_SECONDS = 60
QUEUE_SECONDS = 30
LOOK_SECONDS = 0.02
QUEUES = 1024
"""Forms share them, so that their counts are a fixed number of files."""


def init_app(app: Flask) -> None:
    """Call it before the CSRF check: the first request may have ended the session that the token is for."""
    app.jinja_env.globals["once"] = partial(secrets.token_urlsafe, 12)
    app.before_request(_answer_again)
    app.after_request(_note_result)
    app.teardown_request(_leave_queue)


def _answer_again() -> ResponseReturnValue | None:
    if request.method != "POST" or request.content_type == "application/json":
        return None
    if not request.form.get(FIELD) or (own := current_session()).failure:
        return None
    form = _signed(request.path.encode() + b"?" + request.get_data())
    # The cookie as it was sent, since its session may be gone.
    sent = request.cookies.get(current_app.extensions["cookie"].name, "")
    following = _signed(f"{sent}/{form}".encode())
    _wait_for_turn(f"form/{zlib.crc32(form.encode()) % QUEUES}")
    now = current_hall().clock()
    for session_id in filter(None, (own.id, sent and following)):
        stored = sessions.find(current_hall(), session_id)
        receipt = stored.values.get(RECEIPT) if stored else None
        if stored and receipt and receipt["form"] == form and is_recent(receipt["at"], KEPT_SECONDS, now):
            own.take_over(ServerSession(session_id, stored))
            own[FLASHES] = list(receipt["flashes"])
            return redirect(receipt["location"], 303)
    g.form = form
    if sent:
        own.next_id = lambda: following
    return None


def _note_result(response: Response) -> Response:
    if "form" in g and response.status_code == 303:
        own, at = current_session(), current_hall().clock()
        own[RECEIPT] = {
            "form": g.form,
            "at": at,
            "location": response.location,
            "flashes": own.get(FLASHES, []),
        }
    return response


def _wait_for_turn(queue: str) -> None:
    hall, give_up = current_hall(), time.monotonic() + QUEUE_SECONDS
    while hall.counts.add(queue, 1, QUEUE_SECONDS, hall.clock()).hits > 1:
        hall.counts.add(queue, -1, 0, hall.clock())
        if time.monotonic() > give_up:
            raise Refusal("busy", seconds=QUEUE_SECONDS)
        time.sleep(LOOK_SECONDS)
    g.queue = queue


def _leave_queue(_: BaseException | None) -> None:
    """After the session has been saved."""
    if queue := g.pop("queue", None):
        hall = current_hall()
        attempt(hall.counts.add, queue, -1, 0, hall.clock())


def _signed(content: bytes) -> str:
    return hmac.new(current_app.config["SECRET_KEY"], content, hashlib.sha256).hexdigest()[:48]
