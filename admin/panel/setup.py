"""What is wrong with the way that the hall is set up, for the overview."""

import ipaddress
from collections.abc import Iterator

from flask import request
from flask_babel import gettext

from game.web import reach
from game.web.guarding import proxies
from game.web.guarding.hosts import bare_host

_HOME_NETWORKS = (".local", ".lan", ".home.arpa", ".internal", ".fritz.box")


def problems() -> Iterator[str]:
    faults = proxies.faults_seen()
    yield from (gettext(proxies.FAULTS[name]) for name in faults)
    if reach.is_unreachable():
        yield gettext(
            "You have opened the hall at an address that works only on this computer, and so do the "
            "invitations made here. Open it at its public address. If it has none, start it with "
            "--host 0.0.0.0, or set BANDE_ADDRESS."
        )
    if not (request.is_secure or faults) and _is_public(bare_host(request.host) or ""):
        yield gettext("The hall runs without HTTPS, so passwords travel unencrypted.")


def _is_public(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_global
    except ValueError:
        return "." in host and not (host.endswith(_HOME_NETWORKS) or reach.is_this_computer(host))
