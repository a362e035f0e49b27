"""A player's own feed, in their language."""

from typing import Annotated

from flask import Blueprint, Response, current_app, render_template
from flask_babel import gettext
from msgspec import Meta, Struct
from msgspec.structs import asdict

from game.hall.engagements import Engagement, Fixture, Offer
from game.hall.money import wallet
from game.hall.news import Bulletin
from game.hall.people import notices
from game.web import notice_words
from game.web.context import current_account, current_hall, current_uid, required_uid
from game.web.json_io import body, reply
from game.web.polling.replies import poll_reply

blueprint = Blueprint("me", __name__)


class GameView(Engagement, frozen=True, kw_only=True):
    title: str


class OfferView(Offer, frozen=True, kw_only=True):
    title: str
    sent: bool


class FixtureView(Fixture, frozen=True, kw_only=True):
    title: str


class NoticeView(Struct):
    number: int
    kind: str
    text: str
    page: str
    record: str | None


class Status(Struct, kw_only=True):
    version: int
    now: float
    live: None = None
    player: str | None
    """The uid, by which a page notices a login or a logout in another tab."""
    balance: int | None
    games: list[GameView]
    challenges: list[OfferView]
    tournaments: list[FixtureView]
    notices: list[NoticeView]


class Dismissal(Struct):
    number: Annotated[int, Meta(ge=0, le=2**53)]


@blueprint.get("/api/me/get_status")
def get_status() -> Response:
    return poll_reply(status())


@blueprint.get("/inbox")
def inbox() -> str:
    return render_template("hall/inbox.html")


@blueprint.post("/api/me/dismiss")
def dismiss() -> Response:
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
        games=[GameView(**asdict(one), title=gettext(hall.title_of(one.game))) for one in bulletin.games],
        challenges=[
            OfferView(
                **asdict(one),
                title=gettext(hall.title_of(one.game)),
                sent=bool(account and account.login == one.sender),
            )
            for one in bulletin.offers
        ],
        tournaments=[
            FixtureView(**asdict(one), title=gettext(hall.title_of(one.game))) for one in bulletin.fixtures
        ],
        notices=[
            NoticeView(n.number, n.kind, notice_words.text(hall, n), n.page, n.record)
            for n in reversed(bulletin.notices)
        ],
    )
