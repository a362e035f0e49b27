"""Pool's pages: a table, practice and a replay."""

from contextlib import suppress

from flask import Blueprint, Response, render_template
from msgspec import to_builtins
from msgspec.structs import replace

from game.matches.service import visit
from game.matches.views import Viewer
from game.pool import hosting, records, tables, view
from game.pool.routes import current_pool, locate
from game.pool.rules.rack import rack
from game.pool.rules.state import Table, Terms
from game.store import StoreError
from game.web.context import current_hall, current_uid, ensure_player
from game.web.json_io import reply

PRACTICE_RACKS = 5

blueprint = Blueprint("pool", __name__)


@blueprint.app_template_global()
def pool_levels_to_resume() -> set[int]:
    with suppress(StoreError):  # The lobby stays open whatever file is damaged.
        if uid := current_uid():
            return hosting.resumable_levels(current_pool(), uid)
    return set()


@blueprint.get("/pool/<number:table_id>")
def page(table_id: int) -> str:
    spot = locate(table_id)
    spot.kind.load(current_hall().store, table_id)  # A wrong address is not worth a session.
    table = visit(spot.kind, table_id, ensure_player().uid)
    is_host = table.host is not None and table.host.uid == current_uid()
    return render_template("pool/table.html", table=spot.status(table), hosting=is_host)


@blueprint.get("/pool/practice")
def practice() -> str:
    hall = current_hall()
    terms = replace(tables.house_terms(hall.store), rules="classic")  # So that no pocket has to be called.
    racks = [rack(hall.rng, terms.diameter) for _ in range(PRACTICE_RACKS)]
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
