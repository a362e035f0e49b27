"""Accounts as pages with plain forms."""

import re
from collections.abc import Callable

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from game.hall.people import accounts, avatars, top_up
from game.hall.people.accounts import Account
from game.hall.refusal import Refusal
from game.hall.upkeep import deletion
from game.store import Damaged
from game.web import words
from game.web.context import current_account, current_hall, current_session, required_account
from game.web.guarding.overload import entrance
from game.web.guarding.rate_limits import limited
from game.web.pages import avatar_display, bookings, entering

blueprint = Blueprint("account", __name__)

# One slash and plain characters, so that a link cannot send a player to another site after logging in.
_LOCAL_PATH = re.compile(r"/(?!/)[\w/.?=&-]{0,200}", re.ASCII)


@blueprint.route("/register", methods=["GET", "POST"])
@limited("passwords")
@entrance
def register() -> ResponseReturnValue:
    hall, invitation = current_hall(), request.args.get("invitation")
    try:
        if current_account() is None:
            accounts.check_welcome(hall, hall.store, invitation)
    except Refusal as refusal:
        page, status = refused_form("hall/register.html", refusal, is_shut=True)
        return page, status if request.method == "POST" or invitation else 200
    return _entrance("hall/register.html", lambda: entering.register(*_credentials(), invitation))


@blueprint.route("/login", methods=["GET", "POST"])
@limited("passwords")
@entrance
def login() -> ResponseReturnValue:
    return _entrance("hall/login.html", lambda: entering.log_in(*_credentials()))


@blueprint.post("/logout")
def logout() -> ResponseReturnValue:
    current_session().become(None)
    return redirect(url_for("lobby.index"), 303)


@blueprint.get("/account")
def overview() -> ResponseReturnValue:
    return render_template("hall/account.html", **_overview(required_account()))


@blueprint.post("/account/avatar")
def choose_avatar() -> ResponseReturnValue:
    avatars.choose(current_hall(), required_account(), request.form.get("avatar") or None)
    return redirect(url_for(".overview"), 303)


@blueprint.post("/account/top-up")
def take_top_up() -> ResponseReturnValue:
    try:
        top_up.take(current_hall(), required_account())
    except Refusal as refusal:
        # A page in another tab may still offer it.
        if refusal.code != "topped_up_today":
            raise
    flash(gettext("Today’s top-up is booked. Good luck!"))
    return redirect(url_for("lobby.index" if request.args.get("back") == "lobby" else ".overview"), 303)


@blueprint.post("/account")
@limited("passwords")
def change_password() -> ResponseReturnValue:
    account, form = required_account(), request.form
    try:
        with entering.guessing_password():
            changed = accounts.change_password(
                current_hall(), account, form.get("password", ""), form.get("new_password", "")
            )
    except Refusal as refusal:
        return refused_form("hall/account.html", refusal, **_overview(account))
    current_session().become(changed)
    flash(gettext("Your password is changed, and your other devices are logged out."))
    if account.recovery_hash:
        flash(gettext("Your recovery code has ended with the old password. Make a new one below."))
    return redirect(url_for(".overview", _anchor="top"), 303)


@blueprint.route("/account/delete", methods=["GET", "POST"])
@limited("passwords")
def delete() -> ResponseReturnValue:
    account = required_account()
    if request.method != "POST":
        return render_template("hall/delete.html")
    try:
        with entering.guessing_password():
            deletion.delete_own(current_hall(), account, request.form.get("password", ""))
    except Refusal as refusal:
        if refusal.code == "login_required":
            raise
        return refused_form("hall/delete.html", refusal)
    current_session().become(None)
    flash(gettext("Your account is deleted."))
    return redirect(url_for("lobby.index"), 303)


def refused_form(template: str, refusal: Refusal, **values: object) -> tuple[str, int]:
    if refusal.code == "too_many":
        raise refusal  # Its page has a `Retry-After`.
    status, message = words.explain(refusal)
    return render_template(template, error=message, details=refusal.details, **values), status


def _overview(account: Account) -> dict[str, object]:
    hall, lines, damaged = current_hall(), None, None
    try:
        lines = bookings.own_lines(account.uid)
    except Damaged as error:
        damaged = error.key
    return {
        "ledger": lines,
        "damaged": damaged,
        "has_recovery_code": account.recovery_hash is not None,
        "titles": hall.titles(),
        "avatar_names": avatar_display.NAMES,
        "floor": top_up.floor(hall.store),
        "topped_up": top_up.taken_today(account, hall.clock()),
    }


def _entrance(template: str, enter: Callable[[], None]) -> ResponseReturnValue:
    if request.method == "POST":
        try:
            enter()
        except Refusal as refusal:
            return refused_form(template, refusal)
    elif current_account() is None:
        return render_template(template)
    wanted = request.args.get("next", "").removesuffix("?")
    return redirect(request.script_root + (wanted if _LOCAL_PATH.fullmatch(wanted) else "/"), 303)


def _credentials() -> tuple[str, str]:
    # Phone keyboards add a space after a word.
    return request.form.get("login", "").strip(), request.form.get("password", "")
