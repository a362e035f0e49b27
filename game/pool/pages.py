"""Pool's pages: a table, practice and a replay."""

from contextlib import suppress
from functools import cache
from typing import cast, get_args

from flask import Blueprint, Response, abort, render_template, request
from msgspec import to_builtins
from msgspec.structs import replace

from game.matches.service import visit
from game.matches.views import Viewer
from game.pool import hosting, records, view
from game.pool.routes import current_pool, locate
from game.pool.rules.club.tables import TABLES
from game.pool.rules.equipment import WithPockets
from game.pool.rules.rack import rack
from game.pool.rules.state import Table, Terms
from game.store import StoreError
from game.web.context import current_hall, current_uid, ensure_player
from game.web.json_io import reply

PRACTICE_RACKS = 5

blueprint = Blueprint("pool", __name__)


@blueprint.app_template_global()
def pool_games_to_resume() -> list[tuple[str, int]]:
    with suppress(StoreError):  # The lobby stays open whatever file is damaged.
        if uid := current_uid():
            return hosting.resumable(current_pool(), uid)
    return []


@blueprint.app_template_global()
@cache
def club_tables() -> object:
    return to_builtins({name: table for name, table in TABLES.items() if table.pockets})


@blueprint.get("/pool/<number:table_id>")
def page(table_id: int) -> str:
    spot = locate(table_id)
    spot.kind.load(current_hall().store, table_id)  # A wrong address is not worth a session.
    table = visit(spot.kind, table_id, ensure_player().uid)
    is_host = table.host is not None and table.host.uid == current_uid()
    return render_template("pool/table.html", table=spot.status(table), hosting=is_host)


@blueprint.get("/pool/practice")
def practice() -> str:
    equipment = request.args.get("equipment", "classic")
    if equipment not in get_args(WithPockets):
        abort(404)
    terms = hosting.own_terms(current_pool(), cast("WithPockets", equipment))
    terms = replace(terms, rules="classic")  # So that no pocket has to be called.
    racks = [rack(current_hall().rng, terms.gear.table) for _ in range(PRACTICE_RACKS)]
    return render_template("pool/practice.html", table=_empty(terms), racks=racks)


@blueprint.get("/pool/games/<record>")
def replay(record: str) -> str:
    result, terms, shots = records.load(current_hall().store, record)
    return render_template("pool/replay.html", table=_empty(terms), record=view.replay(result, terms, shots))


@blueprint.get("/api/pool/games/<record>")
def game_record(record: str) -> Response:
    return reply(view.replay(*records.load(current_hall().store, record)))


def _empty(terms: Terms) -> object:
    pool = current_pool()
    return to_builtins(pool.status(Table(id=0, terms=terms), Viewer(), None, pool.now()))
