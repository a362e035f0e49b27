import gc
import os
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, settings

from app import YOUNG_OBJECTS, create_app
from game.hall.live import uptime
from game.web.config import from_environment
from tests.databases import MariaDb, Postgres
from tests.forked import ForkedServer, start_nursery
from tests.in_memory import DISK, keep_temporary_files_in_memory
from tests.quick_start import share_compiled_code
from tests.server import environment
from tests.visitor import Visitor, through_app

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# Containers often set this, and then every process that a test starts compiles all that it imports.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
keep_temporary_files_in_memory()
share_compiled_code()

LONGEST = (
    "tests/browser/test_accessibility.py",
    "tests/browser/mace/test_duel.py",
    "tests/web/test_bad_input.py",
    "tests/deploy/test_installing.py",
    "tests/matches/any_order/",
)
EXHAUSTIVE = (
    "test_every_page_can_be_read_and_tapped_on_the_smallest_phone",
    "test_the_chance_is_within_ten_points_of_the_share_of_unsteady_shots_that_pot",
    "test_a_mouse_and_a_phone_play_a_staked_game_to_a_win[club",
    "test_a_game_of_three_cushion_against_the_computer",
    "test_three_browsers_finish_a_game_that_one_leaves_half_way",
    "test_a_spectator_steps_back_while_play_and_chat_go_on",
    "test_no_request_breaks_the_server[/admin/",
    "test_no_request_breaks_the_server[/(",
    "test_a_crash_leaves_all_or_nothing_and_keeps_what_was_acknowledged[account_deleted_in_a_game",
    "test_a_crash_leaves_all_or_nothing_and_keeps_what_was_acknowledged[win_by_walkover",
)
"""Long variants of what other tests cover in part. With them, a run on two cores can take over 20 minutes."""


def pytest_addoption(parser):
    parser.addoption("--exhaustive", action="store_true", help="Also run the longest variants of some tests.")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("exhaustive"):
        config.hook.pytest_deselected(items=[item for item in items if item.name.startswith(EXHAUSTIVE)])
        items[:] = [item for item in items if not item.name.startswith(EXHAUSTIVE)]
    # A long test that starts last leaves the other workers idle.
    items.sort(key=lambda item: not item.nodeid.startswith(LONGEST))


def pytest_collection_finish():
    """Or the collector would go through every module and test again and again."""
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)


class Clock:
    """Moving `now` on is time in which the halls that it serves are up, as under `bande serve`."""

    def __init__(self):
        self._now = 1_800_000_000.0
        self._halls = []

    def __call__(self):
        return self._now

    def serve(self, hall):
        self._halls.append(hall)

    @property
    def now(self):
        return self._now

    @now.setter
    def now(self, later):
        for hall in self._halls:
            if later > self._now:
                hall.uptime.keep()
                if not _is_halted(hall):
                    pulse = hall.uptime.read().uptime + later - self._now
                    hall.presence.beat(uptime.PLACE, uptime.PULSE, pulse)
        self._now = later

    def jump(self, seconds):
        """An outage, or the system clock being set: the hall cannot tell them apart."""
        self._now += seconds


def _is_halted(hall):
    pulse, halt = (hall.presence.last_seen(uptime.PLACE, name) for name in (uptime.PULSE, uptime.HALT))
    return halt > 0 and halt >= pulse


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def on_disk():
    """A folder for tests of what a real file system does. `tmp_path` may be in memory."""
    with TemporaryDirectory(prefix="bande-", dir=DISK) as folder:
        yield Path(folder)


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def settings_given():
    """The environment of the `app` fixture, for a test to override or parametrise."""
    return {}


@pytest.fixture
def app(data, clock, settings_given):
    app = create_app(from_environment(environment(data, **settings_given)), clock=clock)
    clock.serve(app.extensions["hall"])
    return app


@pytest.fixture
def hall(app):
    return app.extensions["hall"]


@pytest.fixture
def visitor(app):
    """Makes a new browser, with any headers given."""
    return lambda **headers: Visitor(through_app(app), **headers)


@pytest.fixture
def guest(visitor):
    def arrive():
        browser = visitor()
        browser.session()
        return browser

    return arrive


@pytest.fixture
def ada(visitor):
    return visitor().register("ada")


@pytest.fixture
def bo(visitor):
    return visitor().register("bo")


@pytest.fixture(scope="session")
def nursery():
    with start_nursery() as process:
        yield process


@pytest.fixture
def workers():
    return 2


@pytest.fixture
def server(tmp_path, nursery, workers):
    with ForkedServer(tmp_path, nursery, workers) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with Postgres.running() as running:
        yield running


@pytest.fixture(scope="session")
def mariadb():
    with MariaDb.running() as running:
        yield running


@pytest.fixture
def new_database(request, tmp_path_factory):
    """Gives the URL of an empty database in "sqlite", "postgres" or "mariadb"; for "files", none."""

    def make(back_end):
        if back_end == "sqlite":
            return f"sqlite:///{tmp_path_factory.mktemp('sqlite')}/hall.db"
        if back_end == "files":
            return ""
        return lent.enter_context(request.getfixturevalue(back_end).empty_database())

    with ExitStack() as lent:
        yield make
