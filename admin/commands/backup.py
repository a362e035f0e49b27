"""`bande backup` and `bande restore`"""

from contextlib import suppress
from pathlib import Path
from typing import NoReturn

import click

from admin import archive, storage
from admin.commands.audit import exit_with_audit
from admin.commands.installation import Installation
from game.hall.hall import Hall
from game.hall.upkeep.install import install
from game.store import StoreError
from game.web import launcher
from game.web.config import SetupError

MOST_NAMED = 10


@click.command()
@click.argument("target", type=click.Path(path_type=Path), default=".")
@click.pass_obj
def backup(installation: Installation, target: Path) -> None:
    """Copy the hall into a zip file, or a dated one in a folder. Games may go on meanwhile."""
    hall = installation.hall_to_read()
    now = hall.clock()
    if target.is_dir():
        target /= archive.file_name(now)
    if target.exists():
        raise SetupError(f"{target} exists already")
    if not target.parent.is_dir():
        raise SetupError(f"there is no folder {target.parent}")
    config = installation.config
    if not config.database and target.resolve().is_relative_to(config.data.resolve()):
        raise SetupError("a backup does not belong in the data folder")
    tally = archive.write(hall.store, target)
    if strays := sorted(tally.strays):
        named = ", ".join(strays[:MOST_NAMED]) + ", …" * (len(strays) > MOST_NAMED)
        click.echo(f"Left out, as no part of the hall: {named}")
    for error in tally.unreadable.values():
        click.echo(f"Left out: {error}", err=True)
    click.echo(f"Saved {tally.documents} documents from {config.location} to {target}")
    with suppress(StoreError, SetupError, OSError):  # The backup stands even if the hall cannot be opened.
        storage.note_backup(installation.open_hall(config), tally, now)
    raise SystemExit(1 if tally.unreadable else 0)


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
    launcher.allow_many_connections()  # One commit holds every lock, and macOS starts with 256 open files.
    archive.restore(hall.store, contents)
    install(hall)
    hall.store.transact(hall.uptime.begin)
    click.echo(done)
    exit_with_audit(hall)
