"""A player's own feed, in their language."""

from collections.abc import Callable
from typing import Annotated, Any

from flask import Blueprint, Response, current_app, render_template
from flask_babel import gettext
from msgspec import Meta, Struct
from msgspec.structs import asdict

from game.hall.engagements import Engagement, Fixture, Offer
from game.hall.feed import Glance
from game.hall.hall import Hall
from game.hall.money import wallet
from game.hall.news import Bulletin, News
from game.hall.people import accounts, notices
from game.hall.player import is_account
from game.web import notice_words
from game.web.context import current_hall, current_uid, required_uid
from game.web.json_io import body, reply
from game.web.pages.sections import HALL
from game.web.polling.replies import poll_reply

blueprint = Blueprint("me", __name__)

Translate = Callable[[str], str]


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
    feed: OwnFeed = current_app.extensions["own_feed"]
    return feed.status(current_uid(), gettext)


class OwnFeed:
    """The news as a `StatusFeed`."""

    def __init__(self, hall: Hall, news: News) -> None:
        self._hall, self._news, self.topics = hall, news, news.topics
        self._glanced: tuple[str | None, Bulletin] | None = None

    def glance(self, name: str, uid: str | None) -> Glance:
        self._glanced = uid, (bulletin := self._news.bulletin(uid))
        return Glance(bulletin.version)

    def glanced_status(self, name: str, uid: str | None, live: object, translate: Translate) -> Status:
        glanced = self._glanced  # Another thread may have glanced since.
        return (
            self._view(*glanced, translate) if glanced and glanced[0] == uid else self.status(uid, translate)
        )

    def status(self, uid: str | None, translate: Translate) -> Status:
        return self._view(uid, self._news.bulletin(uid), translate)

    def _view(self, uid: str | None, bulletin: Bulletin, translate: Translate) -> Status:
        def titled(one: Engagement | Offer | Fixture) -> dict[str, Any]:
            return {**asdict(one), "title": translate(hall.title_of(one.game))}

        hall = self._hall
        account = hall.store.get(accounts.document(uid)) if uid and is_account(uid) else None
        login = account and account.login
        return Status(
            version=bulletin.version,
            now=hall.clock(),
            player=uid,
            balance=wallet.current_balance(hall, account.uid) if account else None,
            games=[GameView(**titled(one)) for one in bulletin.games],
            challenges=[OfferView(**titled(one), sent=one.sender == login) for one in bulletin.offers],
            tournaments=[FixtureView(**titled(one)) for one in bulletin.fixtures],
            notices=[
                NoticeView(n.number, n.kind, notice_words.text(hall, n, translate), n.page, n.record)
                for n in reversed(bulletin.notices)
            ],
        )
