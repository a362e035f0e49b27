"""Trusting the stated number of proxies, and noticing when that number or their headers are wrong."""

import ipaddress
import logging
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, current_app, request
from werkzeug.middleware.proxy_fix import ProxyFix

from game.hall.refusal import Refusal
from game.store import StoreError
from game.web.context import current_hall
from game.wording import N_, Wording

REMEMBERED_SECONDS = 24 * 3600
FAULTS = {
    "unstated": N_(
        "Requests come through a proxy, but BANDE_PROXIES is 0. So all visitors share one set of limits, "
        "and cookies are not marked Secure. Set it to the number of proxies."
    ),
    "too_many": N_(
        "Requests name fewer proxies in X-Forwarded-For than BANDE_PROXIES states. So visitors share one "
        "set of limits, or can pick their own address."
    ),
    "no_scheme": N_("The proxy does not send X-Forwarded-Proto, so cookies are not marked Secure."),
    "other_host": N_(
        "The proxy changes the Host header, so forms fail and invitations lead nowhere. It must pass the "
        "header on with its port; in nginx, that is $http_host."
    ),
}

_PREFIX = re.compile(r"(/[\w~-][\w.~-]*)*", re.ASCII)

log = logging.getLogger(__name__)


def trusting(proxies: int, app: WSGIApplication) -> WSGIApplication:
    if not proxies:
        return app  # Or anyone could pick their address by sending the forwarded headers themselves.
    whole_chain = ProxyFix(app, x_for=proxies, x_proto=proxies)

    def mounted(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # Each proxy that has cut off a part of the path adds it to the list.
        parts = environ.get("HTTP_X_FORWARDED_PREFIX", "").split(",")[-proxies:]
        prefix = "".join(part.strip().rstrip("/") for part in parts)
        if prefix and _PREFIX.fullmatch(prefix) and not environ.get("SCRIPT_NAME"):
            environ["SCRIPT_NAME"] = prefix
        return whole_chain(environ, start_response)

    # ProxyFix ignores a list that is shorter than the chain, but most proxies pass on a single scheme.
    return ProxyFix(mounted, x_for=0, x_proto=1) if proxies > 1 else mounted


def init_app(app: Flask) -> None:
    """Call it before the CSRF check, which would blame an expired page."""
    app.before_request(_check)


def faults_seen() -> list[str]:
    """The names of those in this request, and in the last day's."""
    hall, own = current_hall(), set(_faults())
    return [name for name in FAULTS if name in own or hall.counts.peek(f"proxy/{name}", hall.clock()).hits]


def _check() -> None:
    """Only POSTs are looked at, which keeps it off the polls."""
    faults = list(_faults()) if request.method == "POST" else []
    for name in faults:
        _note(name)
    if "other_host" in faults and request.is_secure:
        asked = urlsplit(request.referrer or "").netloc
        log.warning("a browser asked for %r, but the proxy passed on %r", asked, request.host)
        raise Refusal(
            "proxy_changes_host", asked=asked, host=request.host, cause=Wording(FAULTS["other_host"])
        )


def _faults() -> Iterator[str]:
    stated, headers = current_app.config["PROXIES"], request.headers
    named = len([one for one in headers.get("X-Forwarded-For", "").split(",") if one.strip()])
    is_forwarded = named or "X-Forwarded-Proto" in headers or "Forwarded" in headers
    # Apache's mod_remoteip and the like have put the visitor's address in place already.
    if (
        is_forwarded
        and not stated
        and request.remote_addr not in headers.get("X-Forwarded-For", "").split(", ")
    ):
        yield "unstated"
    if stated and is_forwarded and named < stated:
        yield "too_many"
    if stated and named and "X-Forwarded-Proto" not in headers and not request.is_secure:
        yield "no_scheme"
    if (stated or is_forwarded) and _has_lost_its_host():
        yield "other_host"


def _has_lost_its_host() -> bool:
    """A page of this very hall has sent the request, and its address has another host or port."""
    with suppress(ValueError):
        page, own = urlsplit(request.referrer or ""), urlsplit(f"//{request.host}")
        is_own_page = request.headers.get("Sec-Fetch-Site") == "same-origin" or page.hostname == own.hostname
        usual = 443 if page.scheme == "https" else 80
        differs = (page.hostname, page.port or usual) != (own.hostname, own.port or usual)
        return bool(page.hostname) and is_own_page and differs
    return False


def _note(name: str) -> None:
    """Anyone can send such headers, so only what comes from the hall's own network is kept for the admin."""
    hall, peer = (
        current_hall(),
        request.environ.get("werkzeug.proxy_fix.orig", request.environ).get("REMOTE_ADDR"),
    )
    with suppress(StoreError, ValueError):
        key = (
            f"proxy/{name}" if not peer or ipaddress.ip_address(peer).is_private else f"proxy/outside/{name}"
        )
        if hall.counts.add(key, 1, REMEMBERED_SECONDS, hall.clock()).hits == 1:
            log.warning("%s", FAULTS[name])
