"""Accounts over JSON."""

from flask import Blueprint, Response, make_response
from flask_wtf.csrf import generate_csrf
from msgspec import Struct

from game.hall.people import accounts, avatars, top_up
from game.hall.people.accounts import Account
from game.hall.upkeep import deletion
from game.web.context import current_hall, current_session, enter, required_account
from game.web.guarding.overload import entrance
from game.web.guarding.rate_limits import limited
from game.web.json_io import Nothing, body, reply
from game.web.pages import bookings
from game.web.pages.template_values import current_user

blueprint = Blueprint("account_api", __name__, url_prefix="/api")


class Credentials(Struct):
    login: str
    password: str


class Confirmation(Struct):
    password: str


class PasswordChange(Confirmation):
    new_password: str


class AvatarChoice(Struct):
    avatar: str | None


@blueprint.get("/session")
@limited("login")
def session() -> Response:
    return reply({"csrf": generate_csrf(), "user": current_user()})


@blueprint.post("/register")
@limited("register")
@entrance
def register() -> Response:
    given = body(Credentials)
    enter(accounts.register(current_hall(), given.login, given.password))
    return make_response(session())


@blueprint.post("/login")
@limited("login")
@entrance
def login() -> Response:
    given = body(Credentials)
    enter(accounts.authenticate(current_hall(), given.login, given.password))
    return make_response(session())


@blueprint.post("/logout")
def logout() -> Response:
    body(Nothing)
    return _become(None)


@blueprint.post("/change_password")
@limited("login")
def change_password() -> Response:
    account, given = required_account(), body(PasswordChange)
    return _become(accounts.change_password(current_hall(), account, given.password, given.new_password))


@blueprint.post("/delete_account")
@limited("login")
def delete_account() -> Response:
    deletion.delete_own(current_hall(), required_account(), body(Confirmation).password)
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
