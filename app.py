"""Bande: the one place where everything is wired together."""

import gc
import sys
import time
from pathlib import Path
from wsgiref.types import WSGIApplication

from flask import Flask

from admin import panel, password
from admin.commands.audit import audit
from admin.commands.backup import backup, restore
from admin.commands.health import health
from admin.commands.installation import Commands, Installation
from admin.commands.mace import mace
from admin.commands.migrate import migrate
from admin.commands.password import reset_admin_password
from admin.commands.serve import serve
from game.challenges import routes as challenges
from game.challenges.challenges import Challenges
from game.friends import routes as friends
from game.friends.friends import Friends
from game.hall import record_id
from game.hall.hall import Clock, Hall
from game.hall.live.counts import Counts, FileCounts
from game.hall.live.presence import FilePresence, Presence
from game.hall.upkeep import sweeper
from game.hall.upkeep.install import install
from game.kniffel import broadcast, library
from game.kniffel import routes as kniffel
from game.kniffel.kniffel import Kniffel
from game.mace import routes as duel
from game.mace.mace import Mace
from game.pool import pages as pool_pages
from game.pool import routes as pool
from game.pool.career import routes as careers
from game.pool.career.careers import Careers
from game.pool.coach import routes as coach
from game.pool.coach.coach import Coach
from game.pool.pool import Pool
from game.pool.simulate import simulate
from game.pool.training import pages as training_pages
from game.pool.training import routes as training
from game.pool.training.training import Training
from game.realm import pages as realm_pages
from game.realm import routes as realm
from game.realm.world import World
from game.rooms import routes as boards
from game.rooms.boards import Boards
from game.store import Store
from game.store.database_url import DatabaseUrl
from game.store.files import FileStore
from game.store.version import is_installed
from game.tournaments import web as tournaments
from game.tournaments.tournaments import Tournaments
from game.web import logs, site, waiting
from game.web.config import Config, SetupError, from_environment
from game.web.site import NUMBER, Plugin

GAMES = (
    Plugin(Pool, (pool.blueprint, pool_pages.blueprint), {f"/api/pool/({NUMBER})": lambda h: h.game(Pool)}),
    Plugin(Coach, (coach.blueprint,)),
    Plugin(Training, (training.blueprint, training_pages.blueprint)),
    Plugin(Challenges, (challenges.blueprint,)),
    Plugin(Friends, (friends.blueprint,)),
    Plugin(Boards, (boards.blueprint,)),
    Plugin(Kniffel, (kniffel.blueprint, library.blueprint), broadcast.FEEDS, library.OPEN_PATHS),
    Plugin(World, (realm_pages.blueprint, realm.blueprint)),
    Plugin(Mace, (duel.blueprint,)),
    Plugin(
        Tournaments,
        tournaments.BLUEPRINTS,
        {f"/api/tournaments/({record_id.PATTERN.pattern})": lambda hall: hall.game(Tournaments)},
    ),
    Plugin(Careers, (careers.blueprint,)),
)
"""Every game that the hall has, and the parts that bring players to them, in the lobby's order."""

YOUNG_OBJECTS = 50_000
"""With more, a collection pauses a tournament for too long. With 2,000, collecting takes 7% of the time."""
SWITCH_SECONDS = 0.0001


def open_hall(config: Config, clock: Clock = time.time, *, only_to_read: bool = False) -> Hall:
    store, presence, counts = (
        _in_database(config.database) if config.database else _in_files(config.data, only_to_read)
    )
    if not only_to_read:
        is_installed(store)  # Refuses a newer format before its journal is touched.
        store.recover()
    hall = Hall(store, presence, counts, clock, password_rounds=config.password_rounds)
    hall.games.extend(plugin.game(hall) for plugin in GAMES)
    return hall


def _in_files(folder: Path, only_to_read: bool) -> tuple[Store, Presence, Counts]:
    store = FileStore(folder, only_to_read=only_to_read)
    return store, FilePresence(folder / "_live"), FileCounts(folder / "_ratelimit")


def _in_database(url: DatabaseUrl) -> tuple[Store, Presence, Counts]:
    try:
        from game.hall.live import sql  # noqa: PLC0415 - it needs an extra

        return sql.connect(url)
    except ImportError as error:
        raise SetupError(f"{url} needs a driver: pip install '.[{url.extra}]' in Bande's source") from error


def create_app(config: Config | None = None, *, clock: Clock = time.time, sweep: bool = False) -> Flask:
    """Settings come from the environment unless given. `sweep` starts housekeeping in the background."""
    logs.configure()
    config = config or from_environment()
    hall = open_hall(config, clock)
    install(hall)
    if generated := password.install(hall, config.admin_password):
        print(f"Admin password (shown only once): {generated}", file=sys.stderr)
    app = site.build(hall, config, GAMES, panel.blueprint)
    if sweep:
        sweeper.start(hall)
        app.extensions["courier"].keep_watch()
    return app


def create_worker() -> WSGIApplication:
    """The app as `bande serve` runs it."""
    return waiting.once_available(_tuned_app)


def _tuned_app() -> Flask:
    app = create_app(sweep=True)
    # The collector stops every request while it runs. Modules are most of what it would go through.
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
    # A commit's thread needs the interpreter back after every call to the disk, and waits this long for it.
    sys.setswitchinterval(SWITCH_SECONDS)
    return app


def main(arguments: list[str] | None = None) -> None:
    commands = [serve, mace, health, audit, simulate, backup, restore, migrate, reset_admin_password]
    group = Commands("bande", commands, help="A game hall that anyone can host.")
    group.main(arguments, "bande", obj=Installation(open_hall))


if __name__ == "__main__":
    main(sys.argv[1:] or ["serve"])
