"""`bande migrate`"""

import time
from dataclasses import replace

import click

from admin import archive
from admin.commands.backup import move_in
from admin.commands.installation import Installation
from game.hall.hall import Hall
from game.matches.rules.absence import PRESENT_SECONDS
from game.store.version import is_installed
from game.web.config import Config, SetupError, data_folder, database_url

LISTEN_SECONDS = 1.5
"""Longer than the time between two polls."""


@click.command()
@click.argument("target", envvar="BANDE_MIGRATE_TO")
@click.pass_obj
def migrate(installation: Installation, target: str) -> None:
    """Copy the stopped hall to TARGET, an empty database's URL or an empty folder, and audit it there."""
    config = _pointed_at(target, installation.config)
    source = installation.hall_to_read()
    if _is_in_use(source):
        raise SetupError("players are still in the hall, and their next moves would be lost; stop it first")
    contents = archive.documents(source.store)
    is_installed(source.store)  # Names a damaged format.json before the target is filled.
    setting = "BANDE_DATABASE_URL to its URL" if config.database else "BANDE_DATA to it, and no database URL"
    done = f"Copied {len(contents)} documents to {config.location}\nTo serve from there, set {setting}."
    move_in(installation.open_hall(config), contents, done)


def _pointed_at(target: str, config: Config) -> Config:
    # A mistyped URL must not become a folder that is named after its password.
    if ":" in target or "@" in target:
        return replace(config, database=database_url("the target", target))
    if not target.strip():
        raise SetupError("the target must be a database's URL or a folder")
    return replace(config, database=None, data=data_folder("the target", target))


def _is_in_use(hall: Hall) -> bool:
    lately = hall.uptime.read().uptime - PRESENT_SECONDS
    beats = hall.presence.since(lately)
    if beats:
        time.sleep(LISTEN_SECONDS)
    return hall.presence.since(lately) != beats
