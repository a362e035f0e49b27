"""All the coins in the hall. It reads every ledger, so it is a screen of its own."""

from flask import Blueprint, render_template

from game.hall.money.audit import audit
from game.web.context import current_hall

blueprint = Blueprint("books", __name__)


@blueprint.get("/books")
def check() -> str:
    return render_template("admin/books.html", report=audit(current_hall()))
