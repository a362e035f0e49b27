"""What the panel's screens share: their templates' values, and how an action ends."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, NamedTuple, TypeVar

from flask import flash, redirect
from flask.typing import ResponseReturnValue

from admin import password
from admin.panel.words import ACTIONS, RANKS
from game.hall.people import accounts
from game.hall.people.accounts import Account
from game.store import Damaged
from game.web.context import current_hall

T = TypeVar("T")


class Reading(NamedTuple, Generic[T]):
    value: T | None
    damaged: str | None = None
    """The file that could not be read."""


def reading(read: Callable[[], T]) -> Reading[T]:
    """A damaged file takes its own row or card, and not the whole screen."""
    try:
        return Reading(read())
    except Damaged as error:
        return Reading(None, error.key)


def done(message: str, address: str) -> ResponseReturnValue:
    flash(message)
    return redirect(address, 303)


def template_values() -> dict[str, Any]:
    return {
        "account_of": _account_of,
        "password_needs_changing": _password_needs_changing,
        "is_silenced": lambda account: account.is_silenced(current_hall().clock()),
        "action_names": ACTIONS,
        "rank_names": RANKS,
    }


def _account_of(uid: str) -> Reading[Account | None]:
    return reading(lambda: current_hall().store.get(accounts.document(uid)))


def _password_needs_changing() -> bool:
    with suppress(Damaged):
        return password.needs_changing(current_hall().store)
    return True
