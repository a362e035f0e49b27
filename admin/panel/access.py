"""The admin's login, and the guard in front of everything else."""

from contextlib import AbstractContextManager

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from admin import password
from game.hall.live.skew import is_recent
from game.hall.people.sessions import AdminLogin
from game.hall.refusal import Refusal
from game.web import errors
from game.web.context import current_hall, current_session
from game.web.guarding.guesses import guessing
from game.web.guarding.rate_limits import limited
from game.web.pages.account_pages import refused_form

LOGIN_SECONDS = 12 * 3600

blueprint = Blueprint("access", __name__)
blueprint.record_once(lambda setup: setup.app.extensions.update(is_admin=_is_admin))


def guard() -> None:
    if request.endpoint != "admin.access.login" and not _is_admin():
        raise Refusal("admin_required")


def refused(refusal: Refusal) -> ResponseReturnValue:
    if refusal.code != "admin_required":
        return errors.respond(refusal)
    if request.method == "POST":
        return refused_form("admin/login.html", refusal)
    return redirect(url_for("admin.access.login"))


def guessing_password() -> AbstractContextManager[None]:
    return guessing("admin_login", "admin")


def admit(fingerprint: str) -> None:
    current_session().become_admin(AdminLogin(fingerprint, current_hall().clock()))


@blueprint.route("/login", methods=["GET", "POST"])
@limited("passwords")
def login() -> ResponseReturnValue:
    if request.method == "POST":
        try:
            with guessing_password():
                admit(_check(request.form.get("password", "")))
        except Refusal as refusal:
            return refused_form("admin/login.html", refusal)
    elif not _is_admin():
        return render_template("admin/login.html")
    return redirect(url_for("admin.overview.index"), 303)


@blueprint.post("/logout")
def logout() -> ResponseReturnValue:
    current_session().become_admin(None)
    return redirect(url_for(".login"), 303)


def _check(given: str) -> str:
    # A password copied from a terminal often brings a space along.
    for attempt in dict.fromkeys((given, given.strip())):
        if fingerprint := password.check(current_hall(), attempt):
            return fingerprint
    raise Refusal("wrong_admin_password")


def _is_admin() -> bool:
    hall, admin = current_hall(), current_session().stored.admin
    return (
        admin is not None
        and is_recent(admin.at, LOGIN_SECONDS, hall.clock())
        and admin.fingerprint == password.fingerprint(hall.store)
    )
