"""Pool's pages: a table, practice, two at one device, and a replay."""

from contextlib import suppress
from functools import cache
from typing import TypeVar

from flask import Blueprint, Response, render_template, request
from msgspec import ValidationError, convert, to_builtins
from msgspec.structs import replace

from game.hall.refusal import Refusal
from game.matches.service import visit
from game.matches.views import Viewer
from game.pool import hosting, position_links, records, tables, view
from game.pool.contracts import POOL
from game.pool.routes import current_pool, locate
from game.pool.rules import disciplines
from game.pool.rules.club.tables import TABLES
from game.pool.rules.shot import Balls
from game.pool.rules.state import Table, Terms
from game.pool.wishes import Wish
from game.store import StoreError
from game.web.context import current_hall, current_uid, ensure_player
from game.web.json_io import reply
from game.web.pages.sections import RECORD

RACKS = 5

T = TypeVar("T")

blueprint = Blueprint("pool", __name__)


@blueprint.app_template_global()
def pool_games_to_resume() -> list[tuple[str, str, int]]:
    with suppress(StoreError):  # The lobby stays open whatever file is damaged.
        if uid := current_uid():
            return hosting.resumable(current_pool(), uid)
    return []


@blueprint.app_template_global()
def pool_house_terms() -> Terms:
    return tables.house_terms(current_hall().store)


@blueprint.app_template_global()
@cache
def club_tables() -> object:
    return to_builtins(TABLES)


@blueprint.get("/pool/<number:table_id>")
def page(table_id: int) -> str:
    spot = locate(table_id)
    spot.kind.load(current_hall().store, table_id)  # A wrong address is not worth a session.
    table = visit(spot.kind, table_id, ensure_player().uid)
    is_host = table.host is not None and table.host.uid == current_uid()
    return render_template("pool/table.html", table=spot.status(table), hosting=is_host)


@blueprint.get("/pool/practice")
def practice() -> str:
    asked, usual = _asked(position_links.Asked), _asked_terms()
    terms, position = replace(usual, diameter=asked.diameter or usual.diameter), None
    if asked.game is not None:
        _, terms, shots = records.load(current_hall().store, asked.game)
        position = position_links.of_shot(asked, shots)
    # By the classic rules no pocket has to be called.
    terms = replace(terms, rules="classic", guide="full", blind=0)
    racks = _racks(terms)
    if position is None and asked.position is not None:
        position = position_links.of_code(asked, len(racks[0]), terms.gear.table)
    return render_template(
        "pool/practice.html",
        table=_empty(terms),
        racks=racks,
        position=to_builtins(position),
        source=asked.game and {"game": asked.game, "shot": asked.shot},
        has_own_balls=not terms.is_club and terms.diameter != usual.diameter,
    )


@blueprint.get("/pool/together")
def together() -> str:
    """Two people at one device. The page needs nothing more from the hall."""
    terms = _asked_terms()
    return render_template("pool/together.html", table=_empty(terms), racks=_racks(terms))


@blueprint.get("/pool/games/<record>")
def replay(record: str) -> str:
    result, terms, shots = records.load(current_hall().store, record)
    return render_template(
        "pool/replay.html", table=_empty(terms), record=to_builtins(view.replay(result, terms, shots))
    )


@blueprint.get("/api/pool/games/<record>")
@POOL.plus(gives=view.Replay, refuses="no_such_game", record=RECORD)
def game_record(record: str) -> Response:
    """Read a finished game."""
    return reply(view.replay(*records.load(current_hall().store, record)))


def _asked(shape: type[T]) -> T:
    try:
        return convert(position_links.tidied(request.args), shape, strict=False)
    except ValidationError as error:
        raise Refusal("bad_request", cause=str(error)) from error


def _asked_terms() -> Terms:
    return replace(_asked(Wish).terms(tables.house_terms(current_hall().store)), blind=0)


def _racks(terms: Terms) -> list[Balls]:
    return [disciplines.of(terms).rack(current_hall().rng, terms.gear.table) for _ in range(RACKS)]


def _empty(terms: Terms) -> object:
    pool = current_pool()
    return to_builtins(pool.status(Table(id=0, terms=terms), Viewer(), None, pool.now()))
