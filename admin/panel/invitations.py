"""Invitation links: making, showing and withdrawing them."""

from flask import Blueprint, Response, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext, lazy_gettext
from wtforms import Form

from admin.actions import perform
from admin.panel.display import done
from admin.panel.fields import Number, Text, accepted, complain, posted, status
from game.hall.people import invitations
from game.hall.people.sessions import DAY
from game.web import reach
from game.web.context import current_hall
from game.web.pages import qr

blueprint = Blueprint("invitations", __name__, url_prefix="/invitations")


class InvitationForm(Form):
    note = Text(
        lazy_gettext("Who it is for"), least=0, most=60, description=lazy_gettext("Only you see this.")
    )
    uses = Number(lazy_gettext("How many can register"), least=1, most=1000, default=30)
    days = Number(lazy_gettext("Days until it expires"), least=1, most=365, default=7)


@blueprint.route("", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    hall, form = current_hall(), InvitationForm(posted())
    listed = [one for one in invitations.listed(hall.store) if hall.clock() < one.expires]
    if accepted(form):
        if len(listed) < invitations.MOST:
            made = invitations.new(form.note.data, hall.clock() + form.days.data * DAY, form.uses.data)
            perform(hall, "invitation_made", lambda tx: tx.put(invitations.document(made.token), made))
            return done(gettext("The invitation is ready."), url_for(".show", token=made.token))
        complain(
            form.note, gettext("There are %(most)s invitations. Withdraw one first.", most=invitations.MOST)
        )
    return render_template("admin/invitations.html", form=form, invitations=listed), status(form)


@blueprint.get("/<token>")
def show(token: str) -> str:
    hall = current_hall()
    invitation = invitations.find(hall.store, token, hall.clock())
    return render_template("admin/invitation.html", invitation=invitation, link=_link(token))


@blueprint.get("/<token>/qr.svg")
def qr_code(token: str) -> Response:
    hall = current_hall()
    return qr.picture_of(_link(invitations.find(hall.store, token, hall.clock()).token))


@blueprint.post("/<token>/withdraw")
def withdraw(token: str) -> ResponseReturnValue:
    perform(current_hall(), "invitation_withdrawn", lambda tx: tx.delete(invitations.document(token)))
    return done(gettext("The invitation is withdrawn."), url_for(".index"))


def _link(token: str) -> str:
    return reach.link("account.register", invitation=token)
