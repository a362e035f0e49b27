"""The list of holdings in words, with the figures that the hall goes by."""

from babel.units import format_unit
from flask import current_app
from flask_babel import format_number, get_locale, gettext
from limits import parse_many

from admin.actions import LOG
from admin.panel.public import holdings
from game.hall import chat
from game.hall.people import notices, passes, reports, sessions
from game.hall.upkeep import expiry, orphans, sweeper
from game.kniffel import tokens
from game.matches import rooms
from game.matches.rules import days
from game.matches.rules.absence import SOLO_SECONDS
from game.pool import pool
from game.pool.rejections import REJECTIONS
from game.rooms.rules.state import WAITING_DAYS
from game.tournaments import upkeep
from game.tournaments.documents import KEPT_TROPHIES
from game.web import language
from game.web.public import own_data

_UNITS = {"day": sessions.DAY, "hour": 3600, "minute": 60, "second": 1}


def described() -> dict[str, list[tuple[str, str]]]:
    """What is stored and for how long, under a heading that says where."""
    places = {
        gettext("On the server"): holdings.SERVER,
        gettext("Cookies"): holdings.COOKIES,
        gettext("In the browser’s storage"): holdings.BROWSER,
    }
    figures = _figures()
    return {
        heading: [(gettext(item.what, **figures), gettext(item.kept, **figures)) for item in items]
        for heading, items in places.items()
    }


def as_markdown() -> str:
    lines = ["# " + gettext("What this hall stores")]
    for heading, items in described().items():
        lines += ["", f"## {heading}", "", *(f"- {what}\n  *{kept}*" for what, kept in items)]
    return "\n".join(lines)


def _figures() -> dict[str, str]:
    limits = [limit for rates in current_app.config["LIMITS"].values() for limit in parse_many(rates)]
    counted = max(own_data.LIMIT_SECONDS, *(limit.get_expiry() for limit in limits))
    spans = {
        "results": expiry.LIFETIME_SECONDS,
        "table": pool.IDLE_SECONDS,
        "room": rooms.IDLE_SECONDS,
        "slow": WAITING_DAYS * days.DAY_SECONDS,
        "solo": SOLO_SECONDS,
        "notices": notices.LIFETIME_SECONDS,
        "complaints": reports.LIFETIME_SECONDS,
        "cancelled": upkeep.CANCELLED_SECONDS,
        "training": orphans.GUEST_SECONDS,
        "talk": upkeep.CHAT_SECONDS,
        "login": sessions.ACCOUNT_LIFETIME,
        "guest": max(passes.LIFETIME, sessions.VISITOR_LIFETIME),
        "token": tokens.LIFETIME,
        "seen": sweeper.TIDY_SECONDS,
        "counts": counted + sweeper.TIDY_SECONDS,
        "language": language.COOKIE_SECONDS,
    }
    counts = {"chat": chat.KEPT, "actions": LOG.keeps, "reports": REJECTIONS.keeps, "trophies": KEPT_TROPHIES}
    return {
        **{name: _span(int(seconds)) for name, seconds in spans.items()},
        **{name: format_number(count) for name, count in counts.items()},
        "session_cookie": current_app.extensions["cookie"].name,
        "language_cookie": language.COOKIE,
    }


def _span(seconds: int) -> str:
    """In the largest unit that needs no rounding."""
    unit = next(unit for unit, length in _UNITS.items() if seconds % length == 0)
    return format_unit(seconds // _UNITS[unit], f"duration-{unit}", locale=get_locale())
