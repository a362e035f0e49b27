"""The chat at a table, in a room or around a tournament."""

import re
from collections.abc import Callable, Collection
from functools import cache
from typing import Annotated, Any, NamedTuple

from flask import Blueprint, Response, request
from flask_babel import gettext
from msgspec import Meta, Struct

from game.hall import chat
from game.hall.people import accounts, reporting, ties
from game.hall.people.reports import Reason
from game.hall.player import Player, is_account
from game.hall.refusal import Refusal
from game.matches.rules.state import Id, P
from game.matches.seated_game import SeatedGame
from game.matches.views import ChatLine
from game.web.context import current_hall, current_session, current_uid, required_uid
from game.web.contract import Contract, Parameter, Serial
from game.web.guarding.rate_limits import client_address
from game.web.json_io import Nothing, body, reply, request_key
from game.wording import Wording


class Said(Struct):
    """Either `text` or `phrase`."""

    text: str | None = None
    """Up to 200 characters, without control or bidi characters."""
    phrase: Annotated[str, Meta(extra_json_schema={"enum": [*chat.PHRASES]})] | None = None
    """Everyone reads it in their own language."""


class Flagged(Struct):
    number: int
    """The message's."""
    reason: Reason
    note: str = ""


class Messages(Struct):
    messages: list[ChatLine]
    """Oldest first."""


class Thanks(Struct):
    message: str
    """To show to the player."""


_AFTER = Parameter("Only messages with a higher number.", Serial)


class Circle(NamedTuple):
    """Those who talk in one chat. Anyone who finds it may read along."""

    channel: str
    seat_of: Callable[[str], int | None]
    speaker: Callable[[str], Player]
    """Refuses whoever may not write."""


def at_place(kind: SeatedGame[Any], place: P) -> Circle:
    return Circle(
        kind.shelf.channel(place.id), place.seat_of, lambda uid: place.taken(place.own_seat(uid)).player
    )


def add_routes(
    blueprint: Blueprint,
    base: str,
    locate: Callable[[Any, str | None], Circle],
    place: Contract,
    outsider: str,
) -> None:
    """`locate` takes the variable `name` of the path `base`, and the uid of someone who is about to write.

    `outsider` is the code with which it refuses those who may not.
    """

    @blueprint.get(base + "/chat")
    @place.plus(gives=Messages, after=_AFTER)
    def read_chat(name: Id) -> Response:
        """Read the chat.

        Messages of players whom the reader has blocked are left out. A pool table's chat is cleared when
        someone sits down, and a room's lasts as long as the room.
        """
        circle, uid = locate(name, None), current_uid() or ""
        # An admin who watches a room sees all of it, whomever the player in that browser has blocked.
        oversees = current_session().stored.admin is not None and circle.seat_of(uid) is None
        return read(circle, () if oversees else ties.load(current_hall().store, uid).blocked)

    @blueprint.post(base + "/chat/report")
    @place.plus(
        caller="player",
        takes=Flagged,
        gives=Thanks,
        refuses="no_such_message own_report note_invalid too_many_reports reports_full",
    )
    def report_message(name: Id) -> Response:
        """Report a chat message to the admin.

        Spectators may too.
        """
        uid, flagged = required_uid(), body(Flagged)
        complaint = reporting.Complaint(uid, client_address(), flagged.reason, flagged.note)
        reporting.of_message(current_hall(), complaint, locate(name, None).channel, flagged.number)
        return reply(Thanks(gettext("Thank you. The admin has your report.")))

    @blueprint.post(base + "/chat")
    @place.plus(
        caller="player",
        takes=Said,
        gives=Nothing,
        keyed=True,
        refuses=f"{outsider} chat_empty chat_too_long chat_unprintable silenced",
    )
    def write_chat(name: Id) -> Response:
        """Write in the chat.

        More than 8 messages in 20 s are `too_many`.
        """
        uid = required_uid()
        circle = locate(name, uid)
        player, said = circle.speaker(uid), body(Said)
        chat.post(current_hall(), circle.channel, player, said.text, said.phrase, request_key())
        return reply({})


def read(circle: Circle, unheard: Collection[str] = ()) -> Response:
    """Without the messages of the uids in `unheard`."""
    hall, after = current_hall(), request.args.get("after") or "0"
    if not re.fullmatch("[0-9]{1,18}", after):
        raise Refusal("bad_request", cause=Wording("`after` must be a message’s number"))

    @cache
    def name(uid: str, then: str) -> str:
        """An account may have been renamed since."""
        return accounts.player_of(hall.store, uid).login if is_account(uid) else then

    lines = [
        ChatLine(
            said.number, said.at, name(said.uid, said.login), circle.seat_of(said.uid), said.text, said.phrase
        )
        for said in chat.since(hall, circle.channel, int(after))
        if said.uid not in unheard
    ]
    return reply(Messages(lines))
