"""`bande serve`"""

import os

import click

from admin import password
from admin.commands import mace
from admin.commands.installation import Installation
from game.hall.upkeep.install import install
from game.web import launcher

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
    mace.start_beside(hall, config, host)
    generated = password.install(hall, config.admin_password)
    kept_in = "Database" if config.database else "Data folder"
    click.echo(f"Bande is at {launcher.address(listener)}\n{kept_in}: {config.location}")
    if generated:
        click.echo(f"Admin password, for {launcher.address(listener)}admin/ (shown only once): {generated}")
    launcher.serve(listener, workers, config)
