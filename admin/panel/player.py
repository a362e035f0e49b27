"""One player, and what can be done to their account."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext, lazy_gettext
from wtforms import Form, SelectChoice, StringField, ValidationError

from admin.actions import perform
from admin.panel.conduct import queue
from admin.panel.display import done, reading
from admin.panel.fields import Choice, Number, Text, accepted, complain, named, posted, status
from admin.panel.players import balance_of
from admin.panel.words import RANKS
from game.hall.people import accounts, passwords
from game.hall.people.accounts import Account
from game.hall.refusal import Refusal
from game.hall.settings import MAX_COINS
from game.hall.upkeep import deletion, moderation
from game.web import words
from game.web.context import current_hall
from game.web.pages.bookings import lines_shown

blueprint = Blueprint("player", __name__, url_prefix="/players")


class RankForm(Form):
    rank = Choice(
        lazy_gettext("Rank"), choices=[SelectChoice(rank, lazy_gettext(name)) for rank, name in RANKS.items()]
    )


class BalanceForm(Form):
    amount = Number(
        lazy_gettext("Amount"),
        least=-MAX_COINS,
        most=MAX_COINS,
        description=lazy_gettext("+50 gives, -50 takes."),
    )
    reason = Text(
        lazy_gettext("Reason"),
        most=200,
        description=lazy_gettext("It goes into the ledger, which the player can download."),
    )

    def validate_amount(self, field: Number) -> None:
        if field.data == 0:
            raise ValidationError(named(field, gettext("Zero would change nothing.")))


class ResetForm(Form):
    new_password = StringField(
        lazy_gettext("New password"),
        description=lazy_gettext("At least 8 characters. The player is logged out everywhere."),
    )


@blueprint.get("/<number:uid>")
def show(uid: int) -> str:
    return _screen(uid)


@blueprint.post("/<number:uid>/rank")
def set_rank(uid: int) -> ResponseReturnValue:
    hall, account, form = current_hall(), _account(uid), RankForm(posted())
    if not accepted(form):
        return _screen(uid, rank_form=form), status(form)
    rank = form.rank.data
    perform(hall, "rank_set", lambda tx: moderation.set_rank(hall, tx, account.uid, rank), account.uid, rank)
    return _back(uid, gettext("The rank is saved."))


@blueprint.post("/<number:uid>/balance")
def adjust_balance(uid: int) -> ResponseReturnValue:
    hall, account, form = current_hall(), _account(uid), BalanceForm(posted())
    if not accepted(form):
        return _screen(uid, balance_form=form), status(form)
    amount, reason = form.amount.data, form.reason.data
    signed = f"{amount:+}"
    try:
        perform(
            hall,
            "balance_changed",
            lambda tx: moderation.adjust_balance(hall, tx, account.uid, amount, reason),
            account.uid,
            signed,
        )
    except Refusal as refusal:
        if refusal.code == "balance_too_low":
            most = balance_of(account.uid).value
            complain(form.amount, gettext("At most %(most)s can be taken.", most=most))
        else:
            complain(form.amount, gettext("The wallet is frozen."))
        return _screen(uid, balance_form=form), 409
    return _back(uid, gettext("%(amount)s is booked.", amount=signed))


@blueprint.post("/<number:uid>/password")
def reset_password(uid: int) -> ResponseReturnValue:
    hall, account, form = current_hall(), _account(uid), ResetForm(posted())
    try:
        # Spaces around it would not survive being passed on to the player.
        hashed = passwords.hash_new((form.new_password.data or "").strip(), hall.password_rounds)
    except Refusal as refusal:
        complain(form.new_password, words.explain(refusal)[1])
        return _screen(uid, reset_form=form), status(form)
    perform(hall, "password_reset", lambda tx: moderation.set_password(tx, account.uid, hashed), account.uid)
    return _back(uid, gettext("The password is reset. Pass it on to the player."))


@blueprint.route("/<number:uid>/ban", methods=["GET", "POST"])
def ban(uid: int) -> ResponseReturnValue:
    hall, account = current_hall(), _account(uid)
    if request.method != "POST":
        return render_template("admin/ban.html", account=account)
    perform(hall, "banned", lambda tx: moderation.ban(hall, tx, account.uid), account.uid)
    return _back(uid, gettext("%(login)s is banned.", login=account.login))


@blueprint.post("/<number:uid>/unban")
def lift_ban(uid: int) -> ResponseReturnValue:
    account = _account(uid)
    perform(current_hall(), "ban_lifted", lambda tx: moderation.lift_ban(tx, account.uid), account.uid)
    return _back(uid, gettext("%(login)s can log in again.", login=account.login))


@blueprint.route("/<number:uid>/delete", methods=["GET", "POST"])
def delete(uid: int) -> ResponseReturnValue:
    hall, found = current_hall(), reading(lambda: _account(uid))
    if request.method != "POST":
        name = found.value.login if found.value else found.damaged
        return render_template("admin/delete-player.html", uid=uid, name=name)
    perform(hall, "account_deleted", lambda tx: deletion.delete(hall, tx, str(uid)), str(uid))
    return done(gettext("The account is deleted."), url_for("admin.players.index"))


def _account(uid: int) -> Account:
    return accounts.load(current_hall().store, str(uid))


def _back(uid: int, message: str) -> ResponseReturnValue:
    return done(message, url_for(".show", uid=uid))


def _screen(uid: int, **filled_in: Form) -> str:
    found = reading(lambda: _account(uid))
    blank = {"rank_form": RankForm(obj=found.value), "balance_form": BalanceForm(), "reset_form": ResetForm()}
    return render_template(
        "admin/player.html",
        uid=uid,
        found=found,
        balance=balance_of(str(uid)),
        reports=queue.waiting(str(uid)),
        ledger=reading(lambda: lines_shown(str(uid))),
        **(blank | filled_in),
    )
