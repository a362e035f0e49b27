"""The hall's settings, the admin's own password and Kniffel's."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext, lazy_gettext
from wtforms import BooleanField, Form, PasswordField

from admin import password
from admin.actions import perform
from admin.panel import access
from admin.panel.display import done, reading
from admin.panel.fields import Number, Text, accepted, complain, posted, status
from game.hall.people import passwords
from game.hall.refusal import Refusal
from game.hall.settings import MAX_COINS, SETTINGS, HallSettings, settings
from game.kniffel import tokens
from game.web import words
from game.web.context import current_hall
from game.web.guarding.rate_limits import limited

blueprint = Blueprint("settings", __name__)


class SettingsForm(Form):
    name = Text(lazy_gettext("The hall’s name"), most=40)
    currency = Text(
        lazy_gettext("The currency’s name"),
        least=0,
        most=20,
        description=lazy_gettext("Leave it empty for “coins” in each player’s language."),
    )
    starting_balance = Number(lazy_gettext("Starting balance"), least=0, most=MAX_COINS)
    registration_open = BooleanField(lazy_gettext("New players can register"))
    invitation_only = BooleanField(lazy_gettext("Only with an invitation link"))


class PasswordForm(Form):
    password = PasswordField(lazy_gettext("Current password"))
    new_password = PasswordField(
        lazy_gettext("New password"), description=lazy_gettext("At least 8 characters.")
    )


class KniffelForm(Form):
    new_password = PasswordField(
        lazy_gettext("New password"), description=lazy_gettext("At least 8 characters.")
    )


@blueprint.route("/settings", methods=["GET", "POST"])
def edit() -> ResponseReturnValue:
    hall = current_hall()
    stored = reading(lambda: settings(hall.store))
    form = SettingsForm(posted(), obj=stored.value or HallSettings())
    if not accepted(form):
        return render_template("admin/settings.html", form=form, damaged=stored.damaged), status(form)
    chosen = HallSettings(**form.data)
    perform(hall, "settings_changed", lambda tx: tx.put(SETTINGS, chosen))
    return done(gettext("The settings are saved."), url_for(".edit"))


@blueprint.route("/password", methods=["GET", "POST"])
@limited("passwords")
def change_password() -> ResponseReturnValue:
    form = PasswordForm(posted())
    if request.method == "POST" and _changed(form):
        message = gettext("The admin password is changed, and other browsers are logged out.")
        return done(message, url_for("admin.overview.index"))
    return render_template("admin/password.html", form=form), status(form)


@blueprint.route("/kniffel-password", methods=["GET", "POST"])
def kniffel_password() -> ResponseReturnValue:
    hall, form = current_hall(), KniffelForm(posted())
    if request.method == "POST" and "remove" in request.form:
        perform(hall, "settings_changed", lambda tx: tx.delete(tokens.PASSWORD), detail="Kniffel")
        return done(gettext("The settings are saved."), url_for(".kniffel_password"))
    if request.method == "POST":
        try:
            chosen = tokens.Password(passwords.hash_new(form.new_password.data or "", hall.password_rounds))
        except Refusal as refusal:
            complain(form.new_password, words.explain(refusal)[1])
        else:
            perform(hall, "settings_changed", lambda tx: tx.put(tokens.PASSWORD, chosen), detail="Kniffel")
            return done(gettext("The settings are saved."), url_for(".kniffel_password"))
    stored = reading(lambda: hall.store.get(tokens.PASSWORD))
    return render_template("admin/kniffel-password.html", form=form, stored=stored), status(form)


def _changed(form: PasswordForm) -> bool:
    hall, current, new = current_hall(), form.password.data or "", form.new_password.data or ""
    if new and new == current:
        complain(form.new_password, gettext("Choose one that differs from the current one."))
        return False
    try:
        with access.guessing_password():
            access.admit(password.change(hall, current, new))
    except Refusal as refusal:
        if refusal.code == "too_many":
            raise
        field = form.password if refusal.code == "wrong_password" else form.new_password
        complain(field, words.explain(refusal)[1])
        return False
    perform(hall, "admin_password_changed", lambda _: None)
    return True
