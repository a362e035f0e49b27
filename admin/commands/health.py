"""`bande health`"""

from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException

import click

from admin.commands.installation import Installation
from admin.commands.serve import port_option
from game.web.config import Config, SetupError

LOOPBACK = "127.0.0.1"
WAIT_SECONDS = 5


@click.command()
@port_option
@click.pass_obj
def health(installation: Installation, port: int) -> None:
    """Exit 0 only if the hall on this machine answers."""
    headers = {"Host": _accepted_host(installation.config)}
    try:
        with closing(HTTPConnection(LOOPBACK, port, timeout=WAIT_SECONDS)) as connection:
            connection.request("GET", "/healthz", headers=headers)
            status = connection.getresponse().status
    except (OSError, HTTPException) as error:
        raise SetupError(f"no hall answers on port {port}") from error
    if status != HTTPStatus.OK:
        raise SetupError(f"/healthz on port {port} gives {status}")
    click.echo(f"The hall answers on port {port}")


def _accepted_host(config: Config) -> str:
    """A licensed hall refuses any other name, on /healthz too."""
    host = config.licensed_hosts[0].removeprefix(".") if config.licensed_hosts else LOOPBACK
    return f"[{host}]" if ":" in host else host
