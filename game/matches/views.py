"""The parts of a status that are the same in every game."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct


class Viewer(NamedTuple):
    uid: str | None = None
    balance: int | None = None
    has_code: bool = False
    translate: Callable[[str], str] = str


class Company(NamedTuple):
    spectators: int
    chat: int
    """The newest message's number."""


class InviteView(Struct):
    code: str
    link: str
    qr: str


def invite_view(code: str) -> InviteView:
    return InviteView(code, f"/join/{code}", f"/join/{code}/qr.svg")
