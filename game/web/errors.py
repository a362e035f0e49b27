"""One shape for every error: JSON under /api/, a page in the hall's style elsewhere."""

import logging
from urllib.parse import urlencode

from flask import Flask, Response, current_app, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from game.hall.refusal import Refusal
from game.store import Damaged, StoreError
from game.web import words
from game.web.context import current_hall
from game.web.json_io import reply

RETRY_SECONDS = 2

_CODES = {404: "not_found", 405: "method_not_allowed", 413: "too_large", 500: "server_error"}

log = logging.getLogger(__name__)


def init_app(app: Flask) -> None:
    words.add(app, words.HALL_WORDS)
    app.add_template_filter(words.translated)
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(StoreError, _store_error)


def respond(refusal: Refusal) -> Response:
    status, message = words.explain(refusal)
    if on_refusal := current_app.extensions.get("on_refusal"):
        on_refusal(refusal.code)
    if request.path.startswith("/api/"):
        response = reply({"error": refusal.code, "message": message}, 200 if _is_quiet(status) else status)
    else:
        response = make_response(render_template("hall/error.html", status=status, message=message), status)
    if status in (429, 503):
        response.headers["Retry-After"] = str(refusal.details.get("seconds", RETRY_SECONDS))
    return response


def _is_quiet(status: int) -> bool:
    """A page expects its table or room to close one day, but browsers log every 4xx as an error."""
    return status in (403, 404) and request.path.endswith("/get_status") and request.args.get("quiet") == "1"


def _refused(refusal: Refusal) -> ResponseReturnValue:
    if refusal.code == "login_required" and not request.path.startswith("/api/"):
        return redirect(url_for("account.login", next=request.path if request.method == "GET" else None))
    return respond(refusal)


def _page_meant() -> str | None:
    """By a GET that no route takes. The address is built anew, so it cannot lead out of the hall."""
    path = request.path.removesuffix("/")
    if request.method not in ("GET", "HEAD") or not request.routing_exception or path.startswith("/api/"):
        return None
    if path == f"/{current_hall().games[0].name}":
        path = "/"  # The first game has the front page, where others have one of their own.
    try:
        endpoint, values = current_app.url_map.bind("").match(path, "GET")
    except HTTPException:
        return None
    query = urlencode([*request.args.items(multi=True)])
    return url_for(endpoint, **values) + (query and f"?{query}")


def _http_error(error: HTTPException) -> ResponseReturnValue:
    if page := _page_meant():
        return redirect(page, 308)
    # Saving the session comes after the handlers, so its failure arrives wrapped.
    if isinstance(cause := getattr(error, "original_exception", None), StoreError):
        return _store_error(cause)
    code = "csrf" if isinstance(error, CSRFError) else _CODES.get(error.code or 500, "bad_request")
    response = respond(Refusal(code, cause=f"HTTP {error.code}", most=request.max_content_length or 0))
    response.status_code = error.code or 500
    response.headers.extend(header for header in error.get_headers() if header[0] != "Content-Type")
    return response


def _store_error(error: StoreError) -> Response:
    log.error("%s", error)
    return respond(
        Refusal("damaged", file=error.key) if isinstance(error, Damaged) else Refusal("unavailable")
    )
