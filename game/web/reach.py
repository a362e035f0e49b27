"""The address at which other people's devices can open the hall."""

import ipaddress
import re
from typing import Any

from flask import Flask, current_app, request, url_for

from game.web.guarding.hosts import bare_host

# Those of containers, virtual machines and tunnels, which a phone in the same room cannot reach.
_VIRTUAL = re.compile(r"docker|br-|bridge|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|u?tun|tap|wg|tailscale")


def init_app(app: Flask) -> None:
    app.jinja_env.globals.update(is_unreachable=is_unreachable)


def is_this_computer(host: str) -> bool:
    """Whether the name means, on every device, that device itself."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return f".{host}".endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def network_addresses() -> list[str]:
    """This computer's IPv4 addresses, with the likeliest for a home or club network first."""
    import ifaddr  # noqa: PLC0415 - importing it runs ldconfig, and no worker needs it

    try:
        adapters = [adapter for adapter in ifaddr.get_adapters() if not _VIRTUAL.match(adapter.nice_name)]
    except OSError:  # It asks by netlink, which a sandbox such as deploy/bande.service forbids.
        return []
    found = [
        ipaddress.ip_address(one.ip) for adapter in adapters for one in adapter.ips if isinstance(one.ip, str)
    ]
    usable = [one for one in found if not (one.is_loopback or one.is_link_local)]
    return [
        str(one)
        for one in sorted(usable, key=lambda one: (not str(one).startswith("192.168."), not one.is_private))
    ]


def origin_for_others() -> str | None:
    """Where the visitor's own leads only to their own device, and another is known."""
    return (current_app.config["ADDRESS"] or None) if _is_local() else None


def is_unreachable() -> bool:
    return _is_local() and not current_app.config["ADDRESS"]


def link(endpoint: str, **values: Any) -> str:  # noqa: ANN401 - as `url_for` takes them
    """For handing to someone else."""
    return (origin_for_others() or f"{request.scheme}://{request.host}") + url_for(endpoint, **values)


def _is_local() -> bool:
    return is_this_computer(bare_host(request.host) or "")
