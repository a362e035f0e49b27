"""Listing, creating, editing and deleting pool tables."""

from contextlib import suppress
from functools import partial

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from admin.actions import perform
from admin.panel.display import Reading, done, reading
from admin.panel.fields import accepted, status
from admin.panel.table_form import TableForm
from game.hall.refusal import Refusal
from game.matches.rules.state import Id
from game.matches.service import visit
from game.pool import hosting, tables
from game.pool.routes import current_pool
from game.pool.rules.state import Table, Terms
from game.web.context import current_hall

blueprint = Blueprint("tables", __name__, url_prefix="/tables")


@blueprint.get("")
def index() -> str:
    rows = {}
    for table_id in tables.SHELF.ids(current_hall().store, tables.PUBLIC):
        with suppress(Refusal):  # Deleted just now.
            rows[table_id] = _read(table_id)
    # Players' own tables come and go by themselves, unless one is damaged.
    for table_id in tables.SHELF.ids(current_hall().store, tables.HOSTED):
        with suppress(Refusal):
            if (found := _read(table_id)).value is None:
                rows[table_id] = found
    return render_template("admin/tables.html", rows=rows)


@blueprint.route("/new", methods=["GET", "POST"])
def create() -> ResponseReturnValue:
    usual = Terms(name="")
    form = TableForm.of(usual)
    if not accepted(form):
        return render_template("admin/table.html", form=form, table=None), status(form)
    terms = form.applied_to(usual)
    perform(current_hall(), "table_created", lambda tx: tables.create(tx, terms), detail=terms.name)
    return done(gettext("The table “%(name)s” is open.", name=terms.name), url_for(".index"))


@blueprint.route("/<number:table_id>", methods=["GET", "POST"])
def edit(table_id: int) -> ResponseReturnValue:
    hall = current_hall()
    table = tables.SHELF.load(hall.store, table_id)
    form = TableForm.of(table.terms)
    if not accepted(form):
        return render_template("admin/table.html", form=form, table=table), status(form)
    terms = form.applied_to(table.terms)
    perform(
        hall,
        "table_changed",
        lambda tx: hosting.set_terms(current_pool(), tx, table_id, terms),
        detail=terms.name,
    )
    return done(gettext("The table “%(name)s” is saved.", name=terms.name), url_for(".index"))


@blueprint.route("/<number:table_id>/delete", methods=["GET", "POST"])
def delete(table_id: int) -> ResponseReturnValue:
    hall, found = current_hall(), _read(table_id)
    name = found.value.terms.name if found.value else tables.SHELF.document(table_id).key
    if request.method != "POST":
        return render_template("admin/delete-table.html", name=name, table=found.value)
    perform(hall, "table_deleted", lambda tx: hosting.close(current_pool(), tx, table_id), detail=name)
    if found.damaged:
        current_pool().tidy()  # It could not name its code or its host.
    return done(gettext("The table “%(name)s” is deleted.", name=name), url_for(".index"))


def _read(table_id: Id) -> Reading[Table]:
    return reading(partial(visit, current_pool(), table_id))
