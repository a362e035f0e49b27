"""Accounts over JSON."""

from flask import Blueprint, Response, make_response
from flask_wtf.csrf import generate_csrf
from msgspec import Struct

from game.hall import accounts, deletion
from game.hall.accounts import Account
from game.web.context import current_hall, current_session, required_account
from game.web.json_io import Nothing, body, reply
from game.web.pages import current_user
from game.web.rate_limits import limited

blueprint = Blueprint("account_api", __name__, url_prefix="/api")


class Credentials(Struct):
    login: str
    password: str


class Confirmation(Struct):
    password: str


class PasswordChange(Confirmation):
    new_password: str


@blueprint.get("/session")
@limited("login")
def session() -> Response:
    return reply({"csrf": generate_csrf(), "user": current_user()})


@blueprint.post("/register")
@limited("register")
def register() -> Response:
    given = body(Credentials)
    return _become(accounts.register(current_hall(), given.login, given.password))


@blueprint.post("/login")
@limited("login")
def login() -> Response:
    given = body(Credentials)
    return _become(accounts.authenticate(current_hall(), given.login, given.password))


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


def _become(account: Account | None) -> Response:
    current_session().become(account)
    return make_response(session())
