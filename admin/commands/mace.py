"""`bande mace`, and how `bande serve` starts it."""

import os
import socket
import subprocess
import sys
from contextlib import suppress

import click

from admin.commands.installation import Installation
from game.hall.hall import Hall
from game.mace import beacon, keeper
from game.web import launcher, logs
from game.web.config import Config, SetupError

PORT_ALONE = 8001


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets other devices in.")
@click.option("--port", type=click.IntRange(0, 65535), help=f"Default: $BANDE_MACE_PORT or {PORT_ALONE}.")
@click.option("--listener", type=int, hidden=True)
@click.option("--server", type=int, hidden=True)
@click.pass_obj
def mace(
    installation: Installation, host: str, port: int | None, listener: int | None, server: int | None
) -> None:
    """Run Mace Duel's WebSocket process by itself."""
    from game.mace import process  # noqa: PLC0415 - the hall's workers need none of it

    logs.configure()
    config, hall = installation.config, installation.existing_hall()
    if listener is None:
        bound = launcher.listen(host, (config.mace_port or PORT_ALONE) if port is None else port)
        click.echo(f"Mace Duel is at {launcher.address(bound).replace('http', 'ws', 1)}")
    else:
        bound = socket.socket(fileno=listener)
    launcher.allow_many_connections()
    process.run(hall, bound, config.limits["codes"], server)


def start_beside(hall: Hall, config: Config, host: str) -> None:
    """Until this process ends, whatever program it runs by then. The port stays open through restarts."""
    if config.mace_port is None:
        return
    with _listen(hall, host, config.mace_port) as listener:
        descriptor = listener.fileno()
        beacon.send(hall, listener.getsockname()[1])
        command = [sys.executable, "-m", "app", "mace", f"--listener={descriptor}", f"--server={os.getpid()}"]
        subprocess.Popen(
            [sys.executable, "-I", "-S", keeper.__file__, str(os.getpid()), str(descriptor), *command],
            cwd=launcher.HOME,
            env={**os.environ, "BANDE_DATA": str(config.data)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            pass_fds=[descriptor],
        )


def _listen(hall: Hall, host: str, port: int) -> socket.socket:
    """Given the choice it takes the last port again, since open pages may connect to no other."""
    if not port and (last := beacon.last(hall)):
        with suppress(SetupError):
            return launcher.listen(host, last.port)
    return launcher.listen(host, port)
