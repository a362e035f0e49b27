"""What every template can use."""

import logging
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from flask import Flask, request
from flask_babel import gettext
from msgspec import Struct

from game.hall.money import wallet
from game.hall.people import top_up
from game.hall.player import NOBODY
from game.hall.settings import HallSettings, for_display
from game.store import StoreError
from game.web import reach
from game.web.context import current_account, current_hall, current_uid
from game.web.guarding import csrf
from game.web.language import LANGUAGES, browser_texts, current_language
from game.web.pages import avatar_display, bookings

log = logging.getLogger(__name__)


class User(Struct):
    uid: str
    login: str
    rank: str
    balance: int | None
    """None while the wallet is frozen."""
    avatar: str | None
    top_up: int
    """What the daily top-up would pay now."""


def init_app(app: Flask) -> None:
    app.context_processor(_template_values)
    # Globals, since imported macros do not see the context.
    app.jinja_env.globals.update(
        NOBODY=NOBODY,
        booking_names=bookings.NAMES,
        hue=avatar_display.hue,
        utc=lambda at: datetime.fromtimestamp(at, UTC),
    )


def current_user() -> User | None:
    """The player's own view of their account, once the games that they walked away from are up to date."""
    hall, account = current_hall(), current_account()
    if account is None:
        return None
    for game in hall.games:
        try:
            game.catch_up(account.uid)
        except StoreError as error:
            log.error("%s", error)
    balance = wallet.current_balance(hall, account.uid)
    offer = top_up.offer(hall, account, balance)
    return User(account.uid, account.login, account.rank, balance, account.avatar, offer)


def _template_values() -> dict[str, Any]:
    user, chosen = None, HallSettings()
    # The page that reports a damaged file must not fail on that same file.
    with suppress(StoreError):
        chosen = for_display(current_hall().store)
        user = current_user()
    language, currency = current_language(), chosen.currency or gettext("coins")

    def page_settings(page: object = None, *catalogues: str) -> dict[str, object]:
        texts, player = {}, None
        with suppress(StoreError):
            player = current_uid()
        for name in ("hall", *catalogues):
            texts.update(browser_texts(language, name))
        return {
            "root": request.script_root,
            "origin": reach.origin_for_others(),
            "csrf": csrf.token() if user else None,
            "player": player,
            "language": language,
            "texts": texts,
            "page": page,
        }

    return {
        "hall_name": chosen.name,
        "hall_settings": chosen,
        "currency": currency,
        "language": language,
        "languages": LANGUAGES,
        "user": user,
        "page_settings": page_settings,
    }
