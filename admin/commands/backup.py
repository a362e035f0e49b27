"""`bande backup` and `bande restore`"""

from datetime import UTC, datetime
from pathlib import Path

import click

from admin import archive
from admin.commands.audit import audit
from admin.commands.installation import Installation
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
    if target.resolve().is_relative_to(installation.config.data.resolve()):
        raise SetupError("a backup does not belong in the data folder")
    click.echo(f"Saved {archive.write(hall.store, target)} documents to {target}")


@click.command()
@click.argument("source", type=click.Path(path_type=Path))
@click.pass_context
def restore(context: click.Context, source: Path) -> None:
    """Bring a backup into an empty data folder, and audit it."""
    installation: Installation = context.obj
    contents = archive.read(source)
    hall = installation.open_hall(installation.config)
    archive.restore(hall.store, contents)
    for game in hall.games:
        game.resume()
    click.echo(f"Restored {len(contents)} documents to {installation.config.data}")
    context.invoke(audit)
