"""Accounts over JSON."""

from flask import Blueprint, Response, make_response
from msgspec import Struct

from game.hall.people import accounts, avatars, top_up
from game.hall.people.accounts import Account
from game.hall.upkeep import deletion
from game.web.context import current_hall, current_session, required_account
from game.web.guarding import csrf
from game.web.guarding.overload import entrance
from game.web.guarding.rate_limits import limited
from game.web.json_io import Nothing, body, reply
from game.web.pages import bookings, entering
from game.web.pages.template_values import current_user

blueprint = Blueprint("account_api", __name__, url_prefix="/api")


class Credentials(Struct):
    login: str
    password: str


class Registration(Credentials):
    invitation: str | None = None


class Confirmation(Struct):
    password: str


class PasswordChange(Confirmation):
    new_password: str


class AvatarChoice(Struct):
    avatar: str | None


@blueprint.get("/session")
def session() -> Response:
    return reply({"csrf": csrf.token(), "user": current_user()})


@blueprint.post("/register")
@limited("passwords")
@entrance
def register() -> Response:
    given = body(Registration)
    entering.register(given.login, given.password, given.invitation)
    return make_response(session())


@blueprint.post("/login")
@limited("passwords")
@entrance
def login() -> Response:
    given = body(Credentials)
    entering.log_in(given.login, given.password)
    return make_response(session())


@blueprint.post("/logout")
def logout() -> Response:
    body(Nothing)
    return _become(None)


@blueprint.post("/change_password")
@limited("passwords")
def change_password() -> Response:
    account, given = required_account(), body(PasswordChange)
    with entering.guessing_password():
        changed = accounts.change_password(current_hall(), account, given.password, given.new_password)
    return _become(changed)


@blueprint.post("/delete_account")
@limited("passwords")
def delete_account() -> Response:
    account, given = required_account(), body(Confirmation)
    with entering.guessing_password():
        deletion.delete_own(current_hall(), account, given.password)
    return _become(None)


@blueprint.post("/avatar")
def choose_avatar() -> Response:
    avatars.choose(current_hall(), required_account(), body(AvatarChoice).avatar)
    return reply({"user": current_user()})


@blueprint.post("/top_up")
def take_top_up() -> Response:
    account = required_account()
    body(Nothing)
    amount = top_up.take(current_hall(), account)
    return reply({"amount": amount, "user": current_user()})


@blueprint.get("/ledger")
def get_ledger() -> Response:
    page, lines = bookings.own_lines(required_account().uid)
    return reply({"page": page.number, "pages": page.last, "lines": lines})


def _become(account: Account | None) -> Response:
    current_session().become(account)
    return make_response(session())
