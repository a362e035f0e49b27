"""The hall and the account behind the current request."""

from typing import cast

from flask import current_app, session

from game.hall import sessions
from game.hall.accounts import Account
from game.hall.hall import Hall
from game.hall.refusal import Refusal
from game.web.session import ServerSession


def current_hall() -> Hall:
    return cast("Hall", current_app.extensions["hall"])


def current_session() -> ServerSession:
    return cast("ServerSession", session)


def current_account() -> Account | None:
    return sessions.account_of(current_hall(), current_session().stored)


def current_uid() -> str | None:
    account = current_account()
    return account.uid if account else None


def required_account() -> Account:
    account = current_account()
    if account is None:
        raise Refusal("login_required")
    return account
