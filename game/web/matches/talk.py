"""A place's chat as one viewer gets it."""

import re
from collections.abc import Collection
from functools import cache
from typing import Any

from flask import Response, request

from game.hall import chat
from game.hall.people import accounts
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.matches.rules.state import P
from game.matches.seated_game import SeatedGame
from game.matches.views import ChatLine
from game.web.json_io import reply
from game.wording import Wording


def read(kind: SeatedGame[Any], place: P, unheard: Collection[str] = ()) -> Response:
    """Without the messages of the uids in `unheard`."""
    after = request.args.get("after") or "0"
    if not re.fullmatch("[0-9]{1,18}", after):
        raise Refusal("bad_request", cause=Wording("`after` must be a message’s number"))

    @cache
    def name(uid: str, then: str) -> str:
        """An account may have been renamed since."""
        return accounts.today(kind.hall.store, Player(uid, then)).login if uid.isdigit() else then

    lines = [
        ChatLine(
            said.number, said.at, name(said.uid, said.login), place.seat_of(said.uid), said.text, said.phrase
        )
        for said in chat.since(kind.hall, kind.shelf.channel(place.id), int(after))
        if said.uid not in unheard
    ]
    return reply({"messages": lines})
