"""`bande backup` and `bande restore`"""

from datetime import UTC, datetime
from pathlib import Path
from typing import NoReturn

import click

from admin import archive
from admin.commands.audit import exit_with_audit
from admin.commands.installation import Installation
from game.hall.hall import Hall
from game.hall.upkeep.install import install
from game.web.config import SetupError


@click.command()
@click.argument("target", type=click.Path(path_type=Path), default=".")
@click.pass_obj
def backup(installation: Installation, target: Path) -> None:
    """Copy the hall into a zip file, or a dated one in a folder. Games may go on meanwhile."""
    hall = installation.existing_hall()
    if target.is_dir():
        target /= f"bande-{datetime.now(UTC):%Y%m%d-%H%M%S}.zip"
    if target.exists():
        raise SetupError(f"{target} exists already")
    if not target.parent.is_dir():
        raise SetupError(f"there is no folder {target.parent}")
    config = installation.config
    if not config.database and target.resolve().is_relative_to(config.data.resolve()):
        raise SetupError("a backup does not belong in the data folder")
    click.echo(f"Saved {archive.write(hall.store, target)} documents to {target}")


@click.command()
@click.argument("source", type=click.Path(path_type=Path))
@click.pass_obj
def restore(installation: Installation, source: Path) -> None:
    """Bring a backup into an empty data folder or database, and audit it."""
    config, contents = installation.config, archive.read(source)
    done = f"Restored {len(contents)} documents to {config.location}"
    move_in(installation.open_hall(config), contents, done)


def move_in(hall: Hall, contents: dict[str, bytes], done: str) -> NoReturn:
    """Fills an empty hall, gives its running games their time again, and ends with the audit's status."""
    archive.restore(hall.store, contents)
    install(hall)
    hall.store.transact(hall.uptime.begin)
    click.echo(done)
    exit_with_audit(hall)
