"""A request's body is taken whole or refused."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from flask import Flask, request
from werkzeug.exceptions import RequestEntityTooLarge

from game.hall.refusal import Refusal
from game.store.offload import cooperative
from game.wording import Wording

MAX_BYTES = 64 * 1024
SECONDS = 30


def init_app(app: Flask) -> None:
    """Call it before the CSRF check, which would use up JSON that `curl -d` has labelled as a form."""
    app.config["MAX_CONTENT_LENGTH"] = MAX_BYTES
    app.before_request(_read)


def _read() -> None:
    """Under gunicorn, Werkzeug silently hands on the start of a body that broke off or outgrew the limit."""
    if request.method != "POST":
        return
    announced = request.content_length
    try:
        with _under_gunicorn() if cooperative() else nullcontext():
            received = len(request.get_data())
            if announced is None and received == request.max_content_length and request.input_stream.read(1):
                raise RequestEntityTooLarge
    except OSError as error:
        raise Refusal("bad_request", cause=Wording("the body’s chunks are malformed")) from error
    if announced is not None and received < announced:
        raise Refusal("bad_request", cause=Wording("the body is shorter than its `Content-Length`"))


@contextmanager
def _under_gunicorn() -> Iterator[None]:
    """Elsewhere a web server stands in front, with a time limit of its own, and these need no import."""
    import gevent  # noqa: PLC0415
    from gunicorn.http.errors import ParseException  # noqa: PLC0415

    try:
        with gevent.Timeout(SECONDS, Refusal("too_slow", seconds=SECONDS)):
            yield
    except ParseException as error:
        raise OSError(str(error)) from error
