"""The reply to a host that the hall does not serve. It is sent ahead of Flask, so it has both languages."""

import base64
import hashlib
from functools import cached_property
from http import HTTPStatus
from wsgiref.types import StartResponse, WSGIEnvironment

import msgspec
from jinja2 import Environment, FileSystemLoader

from game.web.assets import STATIC, TEMPLATES

STYLES = "hall/theme.css", "hall/page.css"
"""They go inside the page, since this host would be refused them as well."""


class TurnedAway:
    def __init__(self, status: HTTPStatus, code: str, english: str, german: str) -> None:
        self.code, self.words = code, (status.value, english)
        self._status = status
        self._texts = {"en": english, "de": german}
        self._json = msgspec.json.encode({"error": code, "message": f"{english} {german}"})

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        wants_page = environ.get("HTTP_ACCEPT", "").startswith("text/html")
        headers, body = self._page if wants_page else ([("Content-Type", "application/json")], self._json)
        start_response(
            f"{self._status.value} {self._status.phrase}", [*headers, ("Content-Length", str(len(body)))]
        )
        return [body]

    @cached_property
    def _page(self) -> tuple[list[tuple[str, str]], bytes]:
        style = "".join((STATIC / name).read_text("utf-8") for name in STYLES)
        digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
        policy = (
            f"default-src 'none'; style-src 'sha256-{digest}'; img-src data:; base-uri 'none'; "
            "form-action 'none'; frame-ancestors 'none'"
        )
        templates = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True)
        page = templates.get_template("hall/turned-away.html").render(
            status=self._status.value, texts=self._texts, style=style
        )
        return [
            ("Content-Type", "text/html; charset=utf-8"),
            ("Content-Security-Policy", policy),
        ], page.encode()


UNLICENSED = TurnedAway(
    HTTPStatus.FORBIDDEN,
    "host_not_licensed",
    "This hall is not licensed for this address.",
    "Diese Halle ist für diese Adresse nicht lizenziert.",
)
MALFORMED = TurnedAway(
    HTTPStatus.BAD_REQUEST,
    "bad_request",
    "A host name may have only letters, digits, hyphens and dots, and a port up to 65535.",
    "Ein Hostname darf nur Buchstaben, Ziffern, Bindestriche und Punkte haben, dazu einen Port bis 65535.",
)
