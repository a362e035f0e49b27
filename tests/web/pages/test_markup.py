"""The pages as they are served. Whatever anyone types stays text, in their JSON block too."""

import re

import pytest

from game.web import assets
from game.web.assets import TEMPLATES
from tests.admin.panel import TABLE_FORM, carry_out, log_in
from tests.pool.players import start_game
from tests.rooms.players import open_room
from tests.web.routes import routes

MARKUP = "<typed"


def test_no_page_takes_typed_text_for_markup(app, ada, bo, visitor):
    admin, guest = log_in(visitor()), visitor()
    carry_out(admin, "/settings", name=MARKUP, currency=MARKUP, starting_balance="1", registration_open="y")
    carry_out(admin, "/tables/1", **{**TABLE_FORM, "name": MARKUP})
    carry_out(admin, "/players/1/balance", amount="1", reason=MARKUP)
    start_game(ada, bo)
    guest.session()
    over, running = open_room(ada), open_room(ada)
    guest.do(over + "join", name=MARKUP)
    ada.do(over + "move", move="e2e4", ply=0)
    record = guest.do(over + "resign")["outcome"]["record"]
    duel = guest.do(running + "join", name=MARKUP)["id"]
    party = guest.do("/api/rooms", game="kniffel", title=MARKUP, name=MARKUP, size=2)["id"]

    log_in(ada)
    pages = [route for route in routes(app, "GET") if not route.rule.startswith("/api/")]
    showing = set()
    for path in {page.path(part) for page in pages for part in ("1", "ada", record, duel, party)}:
        reply = ada.get(path)
        if reply.headers["Content-Type"].startswith("text/html"):
            assert MARKUP not in reply.text, path
            if reply.status == 200 and "&lt;typed" in reply.text:
                showing.add(path)
    assert showing >= {"/", "/players/ada", f"/rooms/{party}", f"/rooms/games/{record}", "/admin/players/1"}


def test_every_gauge_has_a_value_before_its_script_gives_it_one():
    markup = "".join(path.read_text() for path in TEMPLATES.rglob("*.html"))
    gauges = re.findall(r'<[^<>]*role="(?:meter|slider)"[^<>]*>', markup)
    assert gauges
    assert [gauge for gauge in gauges if "aria-valuenow" not in gauge] == []


@pytest.mark.parametrize("is_writable", [True, False])
def test_pages_are_compiled_once_where_the_code_can_be_written(tmp_path, monkeypatch, request, is_writable):
    folder = tmp_path / ("compiled" if is_writable else "missing/compiled")
    monkeypatch.setattr(assets, "COMPILED", folder)
    assert request.getfixturevalue("visitor")().get("/login").status == 200
    assert any(folder.glob("*.cache")) == is_writable
