"""Accounts over JSON."""

from flask import Blueprint, Response, make_response
from msgspec import Struct

from game.hall.money.ledger import Line
from game.hall.people import accounts, avatars, top_up
from game.hall.people.accounts import Account
from game.hall.upkeep import deletion
from game.web.context import current_hall, current_session, required_account
from game.web.guarding import csrf
from game.web.guarding.overload import entrance
from game.web.guarding.rate_limits import limited
from game.web.json_io import Nothing, body, reply
from game.web.pages import bookings, entering
from game.web.pages.sections import ACCOUNTS, PAGE
from game.web.pages.template_values import User, current_user

blueprint = Blueprint("account_api", __name__, url_prefix="/api")


class Credentials(Struct):
    login: str
    password: str


class Registration(Credentials):
    invitation: str | None = None
    """The value in an invitation link."""


class Confirmation(Struct):
    password: str


class PasswordChange(Confirmation):
    new_password: str


class AvatarChoice(Struct):
    avatar: str | None
    """None chooses the initial."""


class Session(Struct):
    csrf: str
    """To be sent as the header `X-CSRFToken` with every POST."""
    user: User | None
    """None without an account."""


class Own(Struct):
    user: User | None


class ToppedUp(Struct):
    amount: int
    user: User | None


class LedgerPage(Struct):
    page: int
    pages: int
    lines: list[Line]


_OWN = ACCOUNTS.plus(caller="account")
_NEW_PASSWORD = "password_too_short password_too_long password_has_nul"


@blueprint.get("/session")
@ACCOUNTS.plus(gives=Session)
def session() -> Response:
    """Begin a session, or read the present one.

    A login ends after 30 days without use. A guest's cookie lasts 7 days from the last game that they opened
    or joined.
    """
    return reply(Session(csrf.token(), current_user()))


@blueprint.post("/register")
@ACCOUNTS.plus(
    takes=Registration,
    gives=Session,
    refuses=f"login_invalid login_taken name_refused registration_closed invitation_needed "
    f"invitation_invalid invitation_used_up {_NEW_PASSWORD}",
)
@limited("passwords")
@entrance
def register() -> Response:
    """Make an account and log in.

    It gives a new cookie and a new token.
    """
    given = body(Registration)
    entering.register(given.login, given.password, given.invitation)
    return make_response(session())


@blueprint.post("/login")
@ACCOUNTS.plus(takes=Credentials, gives=Session, refuses="wrong_login banned")
@limited("passwords")
@entrance
def login() -> Response:
    """Log in.

    It gives a new cookie and a new token.
    """
    given = body(Credentials)
    entering.log_in(given.login, given.password)
    return make_response(session())


@blueprint.post("/logout")
@ACCOUNTS.plus(takes=Nothing, gives=Session)
def logout() -> Response:
    """Log out.

    It gives a new cookie and a new token.
    """
    body(Nothing)
    return _become(None)


@blueprint.post("/change_password")
@_OWN.plus(takes=PasswordChange, gives=Session, refuses=f"wrong_password {_NEW_PASSWORD}")
@limited("passwords")
def change_password() -> Response:
    """Change the password.

    It ends the account's other sessions, and gives a new cookie and a new token.
    """
    account, given = required_account(), body(PasswordChange)
    with entering.guessing_password():
        changed = accounts.change_password(current_hall(), account, given.password, given.new_password)
    return _become(changed)


@blueprint.post("/delete_account")
@_OWN.plus(takes=Confirmation, gives=Session, refuses="wrong_password")
@limited("passwords")
def delete_account() -> Response:
    """Delete the account.

    It gives a new cookie and a new token.
    """
    account, given = required_account(), body(Confirmation)
    with entering.guessing_password():
        deletion.delete_own(current_hall(), account, given.password)
    return _become(None)


@blueprint.post("/avatar")
@_OWN.plus(takes=AvatarChoice, gives=Own, refuses="no_such_avatar")
def choose_avatar() -> Response:
    """Choose an avatar."""
    avatars.choose(current_hall(), required_account(), body(AvatarChoice).avatar)
    return reply(Own(current_user()))


@blueprint.post("/top_up")
@_OWN.plus(takes=Nothing, gives=ToppedUp, refuses="not_broke topped_up_today wallet_frozen")
def take_top_up() -> Response:
    """Take the daily top-up."""
    account = required_account()
    body(Nothing)
    amount = top_up.take(current_hall(), account)
    return reply(ToppedUp(amount, current_user()))


@blueprint.get("/ledger")
@_OWN.plus(gives=LedgerPage, page=PAGE)
def get_ledger() -> Response:
    """Read one's own ledger, newest first and 10 lines a page."""
    page, lines = bookings.own_lines(required_account().uid)
    return reply(LedgerPage(page.number, page.last, lines))


def _become(account: Account | None) -> Response:
    current_session().become(account)
    return make_response(session())
