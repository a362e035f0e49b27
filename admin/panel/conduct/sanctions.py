"""Silencing and renaming a player."""

from flask import Blueprint, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext, lazy_gettext
from wtforms import Form, SelectChoice

from admin.actions import perform
from admin.panel.display import done
from admin.panel.fields import Choice, Text, accepted, complain, posted, status
from game.hall.people import accounts, renaming
from game.hall.people.accounts import Account
from game.hall.refusal import Refusal
from game.hall.upkeep import moderation
from game.web import words
from game.web.context import current_hall

blueprint = Blueprint("sanctions", __name__, url_prefix="/players/<number:uid>")


class SilenceForm(Form):
    hours = Choice(
        lazy_gettext("For how long"),
        default="24",
        choices=[
            SelectChoice("1", lazy_gettext("An hour")),
            SelectChoice("24", lazy_gettext("A day")),
            SelectChoice("168", lazy_gettext("A week")),
            SelectChoice("720", lazy_gettext("30 days")),
        ],
    )


class RenameForm(Form):
    login = Text(lazy_gettext("New name"), least=2, most=20)


@blueprint.route("/silence", methods=["GET", "POST"])
def silence(uid: int) -> ResponseReturnValue:
    hall, account, form = current_hall(), _account(uid), SilenceForm(posted())
    if not accepted(form):
        return render_template("admin/conduct/silence.html", account=account, form=form), status(form)
    hours = int(form.hours.data)
    until = hall.clock() + hours * 3600
    perform(
        hall, "silenced", lambda tx: moderation.silence(tx, account.uid, until), account.uid, f"{hours} h"
    )
    return _back(uid, gettext("%(login)s is silenced.", login=account.login))


@blueprint.post("/unsilence")
def lift_silence(uid: int) -> ResponseReturnValue:
    account = _account(uid)
    perform(
        current_hall(), "silence_lifted", lambda tx: moderation.silence(tx, account.uid, None), account.uid
    )
    return _back(uid, gettext("%(login)s can write again.", login=account.login))


@blueprint.route("/rename", methods=["GET", "POST"])
def rename(uid: int) -> ResponseReturnValue:
    hall, account, form = current_hall(), _account(uid), RenameForm(posted())
    if accepted(form):
        login = form.login.data
        try:
            # The log gets neither name, since it outlives the account.
            perform(hall, "renamed", lambda tx: renaming.rename(hall, tx, account.uid, login), account.uid)
        except Refusal as refusal:
            complain(form.login, words.explain(refusal)[1])
        else:
            return _back(uid, gettext("%(login)s is now called %(name)s.", login=account.login, name=login))
    return render_template("admin/conduct/rename.html", account=account, form=form), status(form)


def _account(uid: int) -> Account:
    return accounts.load(current_hall().store, str(uid))


def _back(uid: int, message: str) -> ResponseReturnValue:
    return done(message, url_for("admin.player.show", uid=uid))
