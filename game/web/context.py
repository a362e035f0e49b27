"""The hall and the account behind the current request."""

from typing import cast

from flask import current_app, session
from flask_babel import gettext

from game.hall.hall import Hall
from game.hall.people import sessions
from game.hall.people.accounts import Account
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.hall.upkeep import adoption
from game.web.session import ServerSession


def current_hall() -> Hall:
    return cast("Hall", current_app.extensions["hall"])


def name_of_game(title: str) -> str:
    """In the viewer's language."""
    return str(gettext(current_hall().title_of(title)))


def behind_proxy() -> bool:
    return bool(current_app.config["PROXIES"])


def current_session() -> ServerSession:
    return cast("ServerSession", session)


def current_account() -> Account | None:
    return sessions.account_of(current_hall(), current_session().stored)


def current_uid() -> str | None:
    return sessions.uid_of(current_hall(), current_session().stored)


def required_uid() -> str:
    """A guest's will do."""
    uid = current_uid()
    if uid is None:
        raise Refusal("login_required")
    return uid


def ensure_player() -> Player:
    """Makes a visitor without an account a guest."""
    if account := current_account():
        return account.player
    return current_session().become_guest(gettext("Guest"))


def enter(account: Account) -> None:
    """Logs in. What the visitor had as a guest passes to the account."""
    if guest := current_session().stored.guest:
        adoption.adopt(current_hall(), guest.uid, account)
    current_session().become(account)


def required_account() -> Account:
    account = current_account()
    if account is None:
        raise Refusal("login_required")
    return account


def is_admin() -> bool:
    """Whether this browser is logged in to the panel."""
    return bool(current_app.extensions["is_admin"]())
