"""Each kind of file is damaged in turn, in a hall that has one of every kind."""

import re
import shutil
from types import SimpleNamespace

import pytest

from admin import inspection
from app import create_app
from game.hall.money import wallet
from game.hall.money.audit import audit
from game.hall.money.ledger import Entry
from game.hall.people import accounts
from game.hall.scores import history
from game.hall.scores.history import Played
from game.store.series.segments import SEGMENT_LINES
from game.web.config import from_environment
from tests.admin.panel import TABLE_FORM, carry_out, log_in, screen, words
from tests.arrange import arrange
from tests.conftest import Clock
from tests.hall.finished import establish
from tests.pool.players import TOUCH_NOTHING, Game, start_game
from tests.server import environment
from tests.tournaments.evening import Evening
from tests.visitor import PASSWORD, TABLE, Visitor, through_app

OTHER_TABLE = "/api/pool/2/"
SCREENS = (
    "/",
    "/books",
    "/tables",
    "/players",
    "/players/1",
    "/settings",
    "/log",
    "/rejected",
    "/tournaments",
)
LOGGED_IN = re.compile(r'"csrf": ?"')
KINDS = (
    "1/account.json",
    "1/history.json",
    "1/history/1.json",
    "1/ledger.json",
    "1/ledger/1.json",
    "1/owed.json",
    "1/standings.json",
    "1/stankonta.txt",
    "admin/handed-out.json",
    "admin/log.json",
    "chat/pool-1.json",
    "codes/*.json",
    "counters/accounts.json",
    "counters/pool-tables.json",
    "format.json",
    "leaderboard/pool/1.json",
    "logins/ada.json",
    "pool/games/*/*.json",
    "pool/hosted/*.json",
    "pool/hosts/*.json",
    "pool/players/1.json",
    "pool/rejected.json",
    "pool/tables/1.json",
    "results/*/*.json",
    "settings.json",
    "tournaments/cancelled/*.json",
    "tournaments/finished/*.json",
    "tournaments/live/*.json",
    "tournaments/players/6.json",
    "tournaments/recent.json",
    "tournaments/trophies/*.json",
)


@pytest.fixture(scope="module")
def lived_in(tmp_path_factory):
    """Ada plays Bo at table 1, Cy plays Di at table 2, and Ed waits at a private table."""
    data = tmp_path_factory.mktemp("hall") / "data"
    app = create_app(from_environment(environment(data)), clock=Clock())
    hall, admin = app.extensions["hall"], log_in(Visitor(through_app(app)))
    ada, bo, cy, di, ed = (
        Visitor(through_app(app)).register(name) for name in ("ada", "bo", "cy", "di", "ed")
    )
    carry_out(admin, "/tables/new", **TABLE_FORM)
    carry_out(admin, "/settings", name="Hall", currency="", starting_balance="1000", registration_open="y")

    def fill_segments(tx):
        for _ in range(SEGMENT_LINES):
            wallet.book(tx, "1", Entry(at=0, kind="admin", amount=0))
            history.add(tx, "1", Played("0" * 12))

    hall.store.transact(fill_segments)
    establish(hall, *(accounts.load(hall.store, uid).player for uid in "12"))
    game = start_game(ada, bo)
    game.shoot(**TOUCH_NOTHING)
    assert ada.post(TABLE + "shot_result", **{**game.true_report(), "first_hit": 9}).status == 409
    arrange(hall, shots=9)
    bo.do(TABLE + "leave")
    bo.do(TABLE + "sit")
    ada.do(TABLE + "start_game")
    ada.do(TABLE + "chat", text="hello")
    start_game(cy, di, OTHER_TABLE)
    private = ed.do("/api/pool/invite", table=2)
    _hold_tournaments({name: Visitor(through_app(app)).register(name) for name in ("fay", "gus")})
    (data / "1/owed.json").write_text("[]")
    shutil.copytree(data, data.with_name("intact"))
    people = {"admin": admin, "ada": ada, "bo": bo, "cy": cy, "di": di, "ed": ed}
    return SimpleNamespace(app=app, hall=hall, data=data, private=private, **people)


def _hold_tournaments(players):
    finished, cancelled, running = (Evening(players["fay"], players, entry=fee).start() for fee in (1, 2, 3))
    players["gus"].do(finished.api + "withdraw")
    players["fay"].do(cancelled.api + "cancel")
    assert running.status()["state"] == "running"


@pytest.fixture
def world(lived_in):
    shutil.rmtree(lived_in.data)
    shutil.copytree(lived_in.data.with_name("intact"), lived_in.data, copy_function=shutil.copy)
    return lived_in


def damage(world, pattern):
    file = min(world.data.glob(pattern))
    file.write_bytes(b"{" + file.read_bytes()[:20])
    return str(file.relative_to(world.data))


def named_files(world):
    return re.findall(r"(\S+) cannot be read", screen(world.admin, "/files"))


def test_the_panel_gives_causes_and_problems_in_german(world):
    (world.data / "1/stankonta.txt").write_text("viel")
    cause = "'viel' ist keine ganze Zahl"
    files, books = (
        words(world.admin.get(path, **{"Accept-Language": "de"})) for path in ("/admin/files", "/admin/books")
    )
    assert cause in files
    assert (f"1/stankonta.txt ist beschädigt: {cause}" in books, "In der Halle sind" in books) == (True, True)


@pytest.mark.parametrize("kind", KINDS)
def test_a_damaged_file_is_named_and_everyone_else_plays_on(world, kind):
    key = damage(world, kind)
    assert named_files(world) == [key]
    for path in SCREENS:
        screen(world.admin, path)

    game = Game([world.cy, world.di], OTHER_TABLE)
    game.play(**TOUCH_NOTHING)
    world.di.do(OTHER_TABLE + "leave")
    assert game.balances() == [1020, 980]
    for path in ("/", "/account", "/pool/2", "/leaderboard", "/players/fay"):
        page = world.cy.get(path)
        assert (page.status, LOGGED_IN.search(page.text) is not None) == (200, True), path
    for path in ("/api/lobby/get_status", "/app.webmanifest"):
        assert world.cy.get(path).status == 200, path
    assert Visitor(through_app(world.app)).log_in("cy").status == 200
    if key != "settings.json":  # Which says whether anyone may register.
        Visitor(through_app(world.app)).register("newcomer")
    if key != "pool/tables/1.json":
        assert world.bo.do(TABLE + "leave")["outcome"]["winner"] == 0

    rebuilt = key.startswith("leaderboard/")  # By the hourly cleaning, which the front page has set off.
    assert named_files(world) == ([] if rebuilt else [key]), "it was overwritten"


@pytest.mark.parametrize("content", [b"", b"\0" * 64, b"\xff\xfe{", b"true", b"[" * 5000], ids=range(5))
def test_every_file_of_a_hall_is_inspected(world, content):
    assert "Every file can be read." in screen(world.admin, "/files")
    keys = set(world.hall.store.keys()) - {"secret.key"}  # Any bytes make a key.
    for key in keys:
        (world.data / key).write_bytes(content)
    assert {error.key for error in inspection.damaged(world.hall)} == keys


@pytest.mark.parametrize("remedy", ["mended", "deleted"])
def test_winnings_wait_beside_a_damaged_list_of_what_is_owed(world, remedy):
    damage(world, "1/owed.json")
    (world.data / "1/stankonta.txt").write_text("lots")
    world.bo.do(TABLE + "leave")
    (world.data / "1/stankonta.txt").write_text("1000")
    assert world.ada.balance() is None
    if remedy == "mended":
        (world.data / "1/owed.json").write_text("[]")
    else:
        (world.data / "1/owed.json").unlink()
    assert (audit(world.hall).owed, audit(world.hall).problems) == (100, [])
    assert world.ada.balance() == 1100
    assert (list(world.data.glob("1/owed*")), audit(world.hall).problems) == ([], [])


def test_a_damaged_account_can_be_deleted_in_mid_game(world):
    damage(world, "1/account.json")
    assert 'href="/admin/players/1"' in world.admin.get("/admin/players").text
    assert "Delete account" in screen(world.admin, "/players/1")
    assert "1/account.json" in screen(world.admin, "/players/1/delete")
    carry_out(world.admin, "/players/1/delete")
    assert (world.bo.balance(), named_files(world), audit(world.hall).problems) == (1000, [], [])
    assert world.ada.session()["user"] is None
    assert Visitor(through_app(world.app)).register("ada").uid == "8"


def test_a_damaged_private_table_goes_with_its_code_and_pointer_and_the_stakes_go_back(world):
    table = f"/api/pool/{world.private['id']}/"
    Visitor(through_app(world.app)).register("friend").do(table + "sit")
    world.ed.do(table + "start_game")
    damage(world, "pool/hosted/*.json")
    carry_out(world.admin, f"/tables/{world.private['id']}/delete")
    assert [world.hall.store.keys(folder) for folder in ("codes", "pool/hosts", "pool/hosted")] == [
        [],
        [],
        [],
    ]
    assert (world.ed.balance(), audit(world.hall).problems) == (1000, [])


def test_damaged_settings_can_be_saved_anew(world):
    damage(world, "settings.json")
    assert "settings.json cannot be read" in screen(world.admin, "/settings")
    carry_out(world.admin, "/settings", name="Hall", currency="", starting_balance="5")
    assert named_files(world) == []


def test_a_damaged_session_only_logs_its_browser_out(world):
    before = set(world.data.glob("sessions/*/*.json"))
    browser = Visitor(through_app(world.app))
    browser.log_in("ada")
    [own] = set(world.data.glob("sessions/*/*.json")) - before
    assert [damage(world, str(own.relative_to(world.data)))] == named_files(world)
    assert (browser.session()["user"], world.ada.balance()) == (None, 1000)
    assert browser.log_in("ada", PASSWORD).status == 200


def test_a_damaged_admin_password_is_named_at_the_login_and_stops_no_game(world):
    damage(world, "admin.hash")
    assert "admin.hash is damaged" in words(world.admin.get("/admin/"))
    assert world.bo.do(TABLE + "leave")["outcome"]["winner"] == 0
