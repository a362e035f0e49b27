"""The chat over JSON. A game mounts these two in its routes, and decides who may read and who may write."""

import re
from collections.abc import Callable

from flask import Response, request
from msgspec import Struct

from game.hall import chat
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.web.context import current_hall
from game.web.json_io import body, reply
from game.wording import Wording

_NUMBER = re.compile(r"[0-9]{1,18}")


class Said(Struct):
    text: str | None = None
    phrase: str | None = None


class Line(Struct):
    """A message as anyone may see it: without its author's uid."""

    number: int
    at: float
    login: str
    seat: int | None
    """Where its author sits now. Guests' names may repeat."""
    text: str | None
    phrase: str | None


def read(place: str, seat_of: Callable[[str], int | None]) -> Response:
    after = request.args.get("after") or "0"
    if not _NUMBER.fullmatch(after):
        raise Refusal("bad_request", cause=Wording("`after` must be a message’s number"))
    messages = chat.since(current_hall(), place, int(after))
    lines = [Line(m.number, m.at, m.login, seat_of(m.uid), m.text, m.phrase) for m in messages]
    return reply({"messages": lines})


def write(place: str, player: Player) -> Response:
    said = body(Said)
    chat.post(current_hall(), place, player, said.text, said.phrase)
    return reply({})
