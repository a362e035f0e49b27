"""The ways into an account, each under its limit. Pages and the API share them."""

from contextlib import AbstractContextManager, nullcontext

from game.hall.people import accounts, recovery, renaming
from game.web.context import current_hall, enter
from game.web.guarding.guesses import guessing, making


def guessing_password() -> AbstractContextManager[None]:
    """Around anything that checks a player's password, recovery code or reset link."""
    return guessing("login", "password")


def register(login: str, password: str, invitation: str | None) -> None:
    """An invitation has a limit of its own."""
    with nullcontext() if invitation else making("register"):
        account = accounts.register(current_hall(), login, password, invitation)
    enter(account)


def log_in(login: str, password: str) -> None:
    with guessing_password():
        account = accounts.authenticate(current_hall(), login, password)
    renaming.remind(current_hall(), account, login)
    enter(account)


def recover(login: str, code: str, new_password: str) -> None:
    with guessing_password():
        account = recovery.by_code(current_hall(), login, code, new_password)
    enter(account)
