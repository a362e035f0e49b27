"""The operator's commands on a database."""

import subprocess
import sys
import time
from itertools import pairwise
from types import SimpleNamespace

import pytest

from app import create_app, main
from game.store.database_url import parse
from game.web.config import from_environment
from tests.admin.panel import TABLE_FORM, carry_out, log_in, screen
from tests.databases import IN_URL
from tests.deploy.hosting import free_ports
from tests.formats.busy_hall import fill
from tests.formats.busy_tournaments import organise
from tests.formats.carrying_on import Returning
from tests.pool.players import TOUCH_NOTHING, start_game
from tests.server import Server, environment
from tests.visitor import TABLE, Visitor, through_app
from tests.web.routes import documents

HOUR = 3600


@pytest.fixture
def settings_of(tmp_path):
    """The environment for a hall in a folder or at a URL."""

    def settings(place):
        if ":" in str(place):
            return environment(tmp_path / "unused", BANDE_DATABASE_URL=place)
        return environment(place, BANDE_DATABASE_URL="")

    return settings


@pytest.fixture
def bande(monkeypatch, capsys, settings_of, tmp_path):
    """Runs the command on a hall, and gives its exit status and output."""
    monkeypatch.chdir(tmp_path)

    def run(place, *arguments, **settings):
        for name, value in {**settings_of(place), **settings}.items():
            monkeypatch.setenv(name, value)
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        output = "".join(capsys.readouterr())
        assert IN_URL not in output
        assert "ss:word" not in output
        return stop.value.code, output

    return run


@pytest.fixture
def app_at(settings_of):
    return lambda place: create_app(from_environment(settings_of(place)))


def assert_refused(outcome, cause):
    status, output = outcome
    assert (status, cause in output, output.count("\n")) == (1, True, 1), output


def test_a_game_and_its_sessions_go_through_every_back_end_and_home(
    bande, app_at, new_database, visitor, hall, data, clock, tmp_path
):
    clock.now = time.time() - HOUR
    ada, bo = visitor().register("ada"), visitor().register("bo")
    game = start_game(ada, bo)
    game.shoot(**TOUCH_NOTHING)
    report, before = game.true_report(), documents(hall)
    places = [data, *map(new_database, ("sqlite", "postgres", "mariadb")), tmp_path / "home"]
    for source, target in pairwise(places):
        status, output = bande(source, "migrate", target)
        assert (status, output.splitlines()[-1]) == (0, "The books hold.")

    home = app_at(places[-1])
    after = documents(home.extensions["hall"])
    assert {key for key in before | after if before.get(key) != after.get(key)} == {"uptime.json"}
    assert documents(hall) == before
    assert not (tmp_path / "unused").exists()
    returning = Visitor(through_app(home))
    returning.cookies, returning.csrf = ada.cookies, ada.csrf
    status = returning.do(TABLE + "shot_result", **report)
    assert (status["state"], status["pot"], status["foul"]["reason"]) == ("playing", 100, "no_contact")


def test_every_game_goes_on_after_a_restore_in_postgres_and_back_in_files(
    bande, app_at, new_database, visitor, hall, data, clock, tmp_path, monkeypatch
):
    monkeypatch.setattr("admin.commands.migrate.LISTEN_SECONDS", 0)
    clock.now = time.time() - HOUR
    kept = fill(hall, visitor)
    restored, postgres, home = tmp_path / "restored", new_database("postgres"), tmp_path / "home"
    assert bande(data, "backup", "copy.zip")[0] == 0
    steps = [(restored, "restore", "copy.zip"), (restored, "migrate", postgres), (postgres, "migrate", home)]
    for moves, (step, place) in enumerate(zip(steps, (restored, postgres, home), strict=True), 2):
        status, output = bande(*step)
        assert (status, output.splitlines()[-1]) == (0, "The books hold.")
        back = Returning(app_at(place), kept)
        in_rooms = dict.fromkeys(("chess", "checkers", "morris", "kniffel"), moves)
        assert back.move_everywhere() == {"pool": moves + 1, "realm": moves - 1, **in_rooms}
    assert back.end_the_staked_games() == 100 + 50


def test_a_league_is_backed_up_in_mid_game_restored_moved_to_sqlite_and_played_out(
    bande, app_at, new_database, visitor, hall, data, clock, tmp_path, monkeypatch
):
    monkeypatch.setattr("admin.commands.migrate.LISTEN_SECONDS", 0)
    clock.now = time.time() - HOUR
    kept = {"tournaments": organise(hall, visitor, log_in(visitor())), "cookies": dict.fromkeys(range(4), ())}
    restored, sqlite = tmp_path / "restored", new_database("sqlite")
    assert bande(data, "backup", "copy.zip")[0] == 0
    for step in ((restored, "restore", "copy.zip"), (restored, "migrate", sqlite)):
        status, output = bande(*step)
        assert (status, "pots hold 60" in output) == (0, True)
    back = Returning(app_at(sqlite), kept)
    *_, ended = (back.win_a_league_game() for _ in range(3))
    assert (ended["state"], ended["standings"][0]["login"], ended["standings"][0]["prize"]) == (
        "finished",
        "fay",
        60,
    )
    assert "1. e4 e5" in back.guest.get(f"/tournaments/{kept['tournaments']['finished']}/games.pgn").text
    status, output = bande(sqlite, "audit")
    assert (status, "pots hold 0" in output) == (0, True)


def test_a_migration_overwrites_nothing_and_fails_with_the_audit(bande, ada, hall, data, new_database):
    url = new_database("sqlite")
    (data / "1/stankonta.txt").write_text("7")
    status, output = bande(data, "migrate", BANDE_MIGRATE_TO=url)
    assert (status, output.splitlines()[-1]) == (1, "The books do not hold.")
    before = documents(hall)
    for source, target in [(data, url), (url, data), (url, url), (data, data)]:
        assert_refused(bande(source, "migrate", target), "not empty")
    assert_refused(bande(data, "migrate", f"postgres:/bande:{IN_URL}@db/hall"), "the target must start with")
    assert documents(hall) == before


def test_a_hall_is_not_migrated_while_players_poll(bande, visitor, data, tmp_path, monkeypatch, clock):
    def poll_meanwhile(seconds):
        clock.now += seconds
        ada.status()

    clock.now = time.time() + HOUR
    ada = visitor().register("ada")
    ada.status()
    monkeypatch.setattr("admin.commands.migrate.time", SimpleNamespace(sleep=poll_meanwhile))
    assert_refused(bande(data, "migrate", tmp_path / "new"), "stop it first")
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize("back_end", ["sqlite", "postgres", "mariadb"])
def test_the_panel_a_backup_and_a_new_admin_password(bande, app_at, new_database, back_end, tmp_path):
    url, copy = new_database(back_end), new_database(back_end)
    assert_refused(bande(url, "audit"), "there is no hall in")
    app = app_at(url)
    ada, bo = (Visitor(through_app(app)).register(login) for login in ("ada", "bo"))
    start_game(ada, bo)
    assert bande(url, "reset-admin-password", BANDE_ADMIN_PASSWORD="")[1].startswith("Admin password: ")
    assert bande(url, "reset-admin-password", BANDE_ADMIN_PASSWORD="another password")[0] == 0
    admin = log_in(Visitor(through_app(app)), "another password")
    assert "ada" in screen(admin, "/players")
    assert "Salon" in screen(admin, "/")
    carry_out(admin, "/tables/new", **TABLE_FORM)
    assert "Corner" in bo.get("/api/lobby/get_status").text

    assert bande(url, "backup", "copy.zip")[0] == 0
    assert_refused(bande(url, "restore", "copy.zip"), "not empty")
    status, output = bande(copy, "restore", "copy.zip")
    assert (status, "pots hold 100" in output) == (0, True)
    assert not (tmp_path / "unused").exists()


def test_the_workers_find_a_file_that_was_named_from_the_working_directory(tmp_path):
    with Server(tmp_path, BANDE_DATABASE_URL="sqlite:///my 100%.db") as server:
        server.visitor().register("ada")
        assert server.run("audit", cwd=tmp_path).stdout.startswith("1 wallets")
    assert {path.stat().st_mode & 0o077 for path in tmp_path.glob("my 100%.db*")} == {0}


@pytest.mark.parametrize(
    ("text", "shown", "password"),
    [
        ("postgres://u:p%2Fw@db:5433/hall?sslmode=require", "postgresql://u@db:5433/hall", "p/w"),
        ("PostgreSQL+psycopg2://u:p@ss@[::1]/hall", "postgresql://u@[::1]/hall", "p@ss"),
        ("postgresql:///hall?host=/run/postgresql&password=secret", "postgresql:///hall", None),
        ("mysql://u:a:b@db/hall", "mariadb://u@db/hall", "a:b"),
        (" mariadb://db/hall\n", "mariadb://db/hall", None),
        ("sqlite:////var/hall.db", "sqlite:////var/hall.db", None),
    ],
)
def test_urls_are_read_as_people_write_them(text, shown, password):
    url = parse(text)
    assert (str(url), url.password, parse(url.text)) == (shown, password, url)
    assert "secret" not in repr(url)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("oracle://u:{secret}@127.0.0.1/hall", "must start with"),
        ("u:{secret}@127.0.0.1/hall", "must start with"),
        ("postgres://u:{secret}@127.0.0.1:{closed}", "must look like"),
        ("postgres://u:{secret}@127.0.0.1:port/hall", "must look like"),
        ("postgres://u:12/{secret}@127.0.0.1/hall", "percent-encoded"),
        ("postgres://u:{secret}@127.0.0.1:{closed}/ha%0All", "control characters"),
        ("postgres://u:{secret}@127.0.0.1:{closed}/hall", "Connection refused"),
        ("postgres://u:{secret}@127.0.0.1:{closed}/hall?colour=red", "colour"),
        ("mysql://u:{secret}@127.0.0.1:{closed}/hall", "Connection refused"),
        ("mysql://u:{secret}@127.0.0.1:{closed}/hall?colour=red", "colour"),
        ("sqlite://", "must name a file"),
        ("sqlite:///:memory:", "must name a file"),
        ("sqlite:///absent/hall.db", "No such file"),
        ("sqlite:///letter.txt", "not a database"),
    ],
)
def test_a_url_that_leads_nowhere_is_refused_in_one_line(bande, url, cause, tmp_path):
    (tmp_path / "letter.txt").write_text("Dear reader, " * 50)
    url = url.format(secret=IN_URL, closed=free_ports(1)[0])
    assert_refused(bande(url, "serve", "--port", "0"), cause)


@pytest.mark.parametrize(
    ("back_end", "cause"), [("postgres", "authentication"), ("mariadb", "Access denied")]
)
def test_a_wrong_password_or_name_is_refused_in_one_line(bande, new_database, back_end, cause):
    url = new_database(back_end)
    assert_refused(bande(url.replace(IN_URL, IN_URL + "x"), "audit"), cause)
    assert_refused(bande(url + "x", "audit"), "cannot use the database")


@pytest.mark.parametrize(
    ("absent", "scheme", "extra"), [("sqlalchemy", "postgres", "postgres"), ("pymysql", "mariadb", "mysql")]
)
def test_a_missing_extra_is_named_and_files_need_none(settings_of, data, absent, scheme, extra):
    url = f"{scheme}://127.0.0.1:{free_ports(1)[0]}/hall"
    script = f"import sys; sys.modules[{absent!r}] = None; import app, os; app.create_app(); "
    script += f"os.environ['BANDE_DATABASE_URL'] = {url!r}; app.main(['audit'])"
    done = subprocess.run(
        [sys.executable, "-c", script], env=settings_of(data), capture_output=True, text=True, check=False
    )
    assert_refused((done.returncode, done.stderr), f"[{extra}]")
    assert (data / "format.json").exists()
