"""A forgotten password: making a recovery code, using one, and following the admin's link."""

from flask import Blueprint, Response, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from game.hall.people import recovery
from game.hall.refusal import Refusal
from game.web.context import current_hall, enter, required_account
from game.web.guarding.overload import entrance
from game.web.guarding.rate_limits import limited
from game.web.pages import entering, shown_once
from game.web.pages.account_pages import refused_form

blueprint = Blueprint("recovery", __name__)


@blueprint.route("/account/recovery", methods=["GET", "POST"])
@limited("passwords")
def code() -> ResponseReturnValue:
    account = required_account()
    values = {"has_code": account.recovery_hash is not None}
    if request.method != "POST":
        shown = asked if recovery.is_code(account, asked := shown_once.asked_for()) else None
        return render_template("hall/recovery-code.html", code=shown, **values)
    made, ticket = shown_once.make()
    try:
        with entering.guessing_password():
            recovery.set_code(current_hall(), account, request.form.get("password", ""), made)
    except Refusal as refusal:
        return refused_form("hall/recovery-code.html", refusal, **values)
    return redirect(url_for(".code", made=ticket), 303)


@blueprint.get("/account/recovery/download")
def code_as_file() -> Response:
    account, asked = required_account(), shown_once.asked_for()
    if not recovery.is_code(account, asked):
        raise Refusal("not_found")
    text = render_template("hall/recovery-code.txt", code=asked)
    return Response(text, mimetype="text/plain", headers={"Content-Disposition": "attachment"})


@blueprint.route("/recover", methods=["GET", "POST"])
@limited("passwords")
@entrance
def recover() -> ResponseReturnValue:
    if request.method != "POST":
        return render_template("hall/recover.html")
    try:
        entering.recover(*(request.form.get(name, "") for name in ("login", "code", "new_password")))
    except Refusal as refusal:
        return refused_form("hall/recover.html", refusal)
    return _recovered()


@blueprint.route("/reset/<number:uid>/<secret>", methods=["GET", "POST"])
@limited("passwords")
@entrance
def reset(uid: int, secret: str) -> ResponseReturnValue:
    """Only the POST uses the link up, since messengers open links to preview them."""
    hall = current_hall()
    with entering.guessing_password():
        login = recovery.linked(hall, hall.store, str(uid), secret).login
    if request.method != "POST":
        return render_template("hall/reset.html", login=login)
    try:
        enter(recovery.by_link(hall, str(uid), secret, request.form.get("new_password", "")))
    except Refusal as refusal:
        return refused_form("hall/reset.html", refusal, login=login)
    return _recovered()


def _recovered() -> ResponseReturnValue:
    flash(gettext("Your password is changed, and your other devices are logged out."))
    return redirect(url_for(".code"), 303)
