"""A player's own feed, in their language."""

from typing import Annotated

from flask import Blueprint, Response, current_app, render_template
from msgspec import Meta, Struct
from msgspec.structs import asdict

from game.hall.engagements import Engagement, Fixture, Offer
from game.hall.money import wallet
from game.hall.news import Bulletin
from game.hall.people import notices
from game.web import notice_words
from game.web.context import current_account, current_hall, current_uid, name_of_game, required_uid
from game.web.json_io import body, reply
from game.web.pages.sections import HALL
from game.web.polling.replies import poll_reply

blueprint = Blueprint("me", __name__)


class GameView(Engagement, frozen=True, kw_only=True):
    title: str
    """The game's name in the caller's language."""


class OfferView(Offer, frozen=True, kw_only=True):
    title: str
    sent: bool
    """The caller sent it."""


class FixtureView(Fixture, frozen=True, kw_only=True):
    title: str


class NoticeView(Struct):
    number: int
    kind: notices.Kind
    text: str
    """In the caller's language."""
    page: str
    record: str | None


class Status(Struct, kw_only=True):
    version: int
    """A checksum, so compare it only for equality."""
    now: float
    live: None = None
    player: str | None
    """The uid, by which a page notices a login or a logout in another tab."""
    balance: int | None
    """None without an account."""
    games: list[GameView]
    """Those under way, sorted by `state`."""
    challenges: list[OfferView]
    """Those that the caller sent or received."""
    tournaments: list[FixtureView]
    """Those that the caller is still in."""
    notices: list[NoticeView]
    """What happened in the caller's absence, newest first."""


class Dismissal(Struct):
    number: Annotated[int, Meta(ge=0, le=2**53)]


@blueprint.get("/api/me/get_status")
@HALL.plus(gives=Status)
def get_status() -> Response:
    """Poll one's own games, challenges, tournaments and notices.

    It is for accounts and guests, and is no heartbeat at any game.
    """
    return poll_reply(status())


@blueprint.get("/inbox")
def inbox() -> str:
    return render_template("hall/inbox.html")


@blueprint.post("/api/me/dismiss")
@HALL.plus(caller="player", takes=Dismissal, gives=Status)
def dismiss() -> Response:
    """Remove a notice."""
    uid, number = required_uid(), body(Dismissal).number
    current_hall().store.transact(lambda tx: notices.dismiss(tx, uid, number))
    return reply(status())


def status() -> Status:
    hall, uid, account = current_hall(), current_uid(), current_account()
    bulletin: Bulletin = current_app.extensions["news"].bulletin(uid)
    return Status(
        version=bulletin.version,
        now=hall.clock(),
        player=uid,
        balance=wallet.current_balance(hall, account.uid) if account else None,
        games=[GameView(**asdict(one), title=name_of_game(one.game)) for one in bulletin.games],
        challenges=[
            OfferView(
                **asdict(one),
                title=name_of_game(one.game),
                sent=bool(account and account.login == one.sender),
            )
            for one in bulletin.offers
        ],
        tournaments=[FixtureView(**asdict(one), title=name_of_game(one.game)) for one in bulletin.fixtures],
        notices=[
            NoticeView(n.number, n.kind, notice_words.text(hall, n), n.page, n.record)
            for n in reversed(bulletin.notices)
        ],
    )
