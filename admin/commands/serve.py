"""`bande serve`"""

import ipaddress
import os
import socket

import click

from admin import password
from admin.commands import mace
from admin.commands.installation import Installation
from game.hall.upkeep.install import install
from game.web import launcher, reach
from game.web.config import Config

THIS_COMPUTER_ONLY = "Only this computer can reach it. To let other devices in, add --host 0.0.0.0."
NO_ADDRESS = (
    "Its address on the network is not known. For invitations that others can open, set BANDE_ADDRESS."
)

port_option = click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, envvar="PORT", show_envvar=True
)


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets other devices in.")
@port_option
@click.option(
    "--workers", type=click.IntRange(1, 64), default=2, show_default=True, help="One for each core."
)
@click.pass_obj
def serve(installation: Installation, host: str, port: int, workers: int) -> None:
    """Serve the hall under gunicorn, with Mace Duel beside it."""
    config = installation.config
    listener = launcher.listen(host, port)
    hall = installation.open_hall(config)
    install(hall)
    if config.database:
        os.environ["BANDE_DATABASE_URL"] = config.database.text  # The workers start in another directory.
    if outside := _outside_origins(listener, config):
        os.environ["BANDE_ADDRESS"] = outside[0]
    mace.start_beside(hall, config, host)
    generated = password.install(hall, config.admin_password)
    kept_in = "Database" if config.database else "Data folder"
    shown = f"{outside[0]}/" if outside else launcher.address(listener)
    click.echo(f"Bande is at {shown}\n{kept_in}: {config.location}")
    if generated:
        click.echo(f"Admin password, for {shown}admin/ (shown only once): {generated}")
    if len(outside) > 1:
        click.echo(
            f"If other devices cannot open that, set BANDE_ADDRESS to one of: {', '.join(outside[1:])}"
        )
    if reach.is_this_computer(bound := listener.getsockname()[0]) and not (outside or config.proxies):
        click.echo(NO_ADDRESS if ipaddress.ip_address(bound).is_unspecified else THIS_COMPUTER_ONLY)
    launcher.serve(listener, workers, config)


def _outside_origins(listener: socket.socket, config: Config) -> list[str]:
    """The likeliest first."""
    if config.address is not None:
        return [config.address] if config.address else []
    host, port = listener.getsockname()[:2]
    return [f"http://{one}:{port}" for one in reach.network_addresses()] if host == "0.0.0.0" else []
