"""What each of the realm's pages shows."""

from itertools import islice
from random import Random

from flask import render_template, request, url_for
from flask_babel import gettext
from msgspec.structs import replace

from game.realm import books, calendar, display, documents, scenery, service
from game.realm.rules import founding, unread
from game.realm.rules.amounts import MAX_AMOUNT
from game.realm.rules.catalogue import BUILDINGS, RESOURCES, Goods
from game.realm.rules.state import Realm
from game.realm.service import Visit
from game.web.context import current_account, current_hall, required_account
from game.web.pages.paging import requested_page

MESSAGES_A_PAGE = 20
PUBLIC = "overview", "highscore", "guide"


def _own_visit() -> Visit | None:
    """Looking at a page founds no realm."""
    hall, account = current_hall(), current_account()
    if account is None or hall.store.get(documents.document(account.uid)) is None:
        return None
    return service.visit(hall, account)


def show(screen: str, template: str | None = None, **values: object) -> str:
    """A player whose realm does not stand gets the founding or the defeat instead."""
    visit = _own_visit()
    values["address"] = url_for(f"realm_pages.{screen}")
    if screen == "highscore":
        rows, damaged = service.highscore(current_hall())
        page = requested_page(len(rows))
        values.update(rows=rows[page.rows], page=page, damaged=damaged)
    if visit and visit.forecast:
        values.update(_CONTENT[screen](visit) if screen in _CONTENT and not template else {})
        values.update(
            realm=visit.realm,
            unread=len(unread.marks(visit.realm)),
            stock=_with_soldiers(visit.realm.resources, visit.realm.soldiers),
            tomorrow=_with_soldiers(visit.forecast.balance, visit.forecast.soldiers),
            stranded=visit.forecast.stranded,
            standing=visit.realm.buildings,
            goods=RESOURCES,
            most=MAX_AMOUNT,
        )
    elif screen not in ("highscore", "guide"):
        if visit and visit.realm.status == "defeated":
            screen, values["conqueror"] = "defeat", visit.conqueror
        else:
            screen, values["land"] = "found", scenery.land(_showpiece(), calendar.Calendar())
    return render_template(f"realm/{template or screen}.html", **values)


def _with_soldiers(goods: Goods, soldiers: int) -> dict[str, int]:
    return dict([*goods.items(), ("soldiers", soldiers)])


def _showpiece() -> Realm:
    realm = founding.found("", 0, Random(3))
    built = dict.fromkeys(BUILDINGS, 1) | {"farm": 4, "lumberjack": 2, "fortification": 4}
    return replace(realm, buildings=built)


def _overview(visit: Visit) -> dict[str, object]:
    return {"land": scenery.land(visit.realm, visit.calendar, visit.forecast.idle if visit.forecast else ())}


def _build(visit: Visit) -> dict[str, object]:
    purposes = {
        "trading_house": gettext("Sending and trading"),
        "garrison": gettext("A soldier a day, and attacks"),
        "fortification": gettext("Stops one attacker"),
    }
    hindrances = {kind: scenery.hindrance(visit.realm, kind) for kind in BUILDINGS}
    return {"plans": BUILDINGS, "purposes": purposes, "hindrances": hindrances}


def _trade(visit: Visit) -> dict[str, object]:
    filters = {name: request.args.get(name, "") for name in ("offered", "wanted")}
    offers = service.market(current_hall(), filters["offered"], filters["wanted"])
    page = requested_page(len(offers), books.PAGE_SIZE)
    return {"offers": offers[page.rows], "page": page, "filters": filters}


def _messages(visit: Visit) -> dict[str, object]:
    messages = service.messages(current_hall(), visit.realm)
    news = (index for index, message in enumerate(messages) if message.kind in unread.NEWS)
    marks = unread.marks(visit.realm)
    fresh = set(islice(news, len(marks)))
    page = requested_page(len(messages), MESSAGES_A_PAGE)
    if marks:
        service.mark_read(current_hall(), required_account(), max(marks))
    rows = [
        {"text": display.report(each), "when": display.when(visit.calendar, each.day), "unread": at in fresh}
        for at, each in list(enumerate(messages))[page.rows]
    ]
    return {"messages": rows, "page": page}


_CONTENT = {"overview": _overview, "build": _build, "trade": _trade, "messages": _messages}
