"""Bande: the one place where everything is wired together."""

import logging
import sys
import time

from flask import Flask

from admin.commands.audit import audit
from admin.commands.installation import Commands, Installation
from admin.commands.serve import serve
from game.hall import sweeper
from game.hall.hall import Clock, Hall
from game.hall.install import install
from game.hall.presence import FilePresence
from game.pool import routes as pool_routes
from game.pool.pool import Pool
from game.pool.simulate import simulate
from game.store.files import FileStore
from game.store.version import is_installed
from game.web import site
from game.web.config import Config, from_environment


def open_hall(config: Config, clock: Clock = time.time) -> Hall:
    store = FileStore(config.data)
    is_installed(store)  # Refuses a newer format before its journal is touched.
    store.recover()
    hall = Hall(store, FilePresence(config.data / "_live"), clock, password_rounds=config.password_rounds)
    hall.games.append(Pool(hall))
    return hall


def create_app(config: Config | None = None, *, clock: Clock = time.time, sweep: bool = False) -> Flask:
    """Settings come from the environment unless given. `sweep` starts housekeeping in the background."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    hall = open_hall(config or from_environment(), clock)
    install(hall)
    if sweep:
        sweeper.start(hall)
    return site.build(hall, [pool_routes.blueprint], {f"/api/pool/({site.NUMBER})": Pool(hall)})


def main(arguments: list[str] | None = None) -> None:
    commands = Commands("bande", [serve, audit, simulate], help="A game hall that anyone can host.")
    commands.main(arguments, "bande", obj=Installation(open_hall))


if __name__ == "__main__":
    main(sys.argv[1:] or ["serve"])
