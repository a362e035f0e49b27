"""What each of the realm's pages shows."""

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


def own_visit() -> Visit | None:
    """Looking at a page founds no realm."""
    hall, account = current_hall(), current_account()
    if account is None or hall.store.get(documents.document(account.uid)) is None:
        return None
    return service.visit(hall, account)


def show(screen: str, template: str | None = None, **values: object) -> str:
    """A player whose realm does not stand gets the founding or the defeat instead."""
    visit = own_visit()
    values["address"] = url_for(f"realm_pages.{screen}")
    if screen == "highscore":
        rows, damaged = service.highscore(current_hall())
        page = requested_page(len(rows))
        values.update(rows=rows[page.rows], page=page, damaged=damaged)
    if visit and visit.forecast:
        values.update(
            realm=visit.realm,
            unread=unread.count(visit.realm),
            stock=_with_soldiers(visit.realm.resources, visit.realm.soldiers),
            tomorrow=_with_soldiers(visit.forecast.balance, visit.forecast.soldiers),
            stranded=visit.forecast.stranded,
            standing=visit.realm.buildings,
            goods=RESOURCES,
            most=MAX_AMOUNT,
        )
        values.update(_CONTENT[screen](visit) if screen in _CONTENT and not template else {})
    elif screen not in ("highscore", "guide"):
        if visit and visit.realm.status == "defeated":
            screen, values["conqueror"] = "defeat", display.player(visit.conqueror)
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
    land = scenery.land(visit.realm, visit.calendar, visit.forecast.idle if visit.forecast else ())
    return {"land": land, "lacks_ore": founding.lacks_ore(visit.realm)}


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
    page = requested_page(len(visit.realm.events) + len(visit.realm.balances), MESSAGES_A_PAGE)
    messages, realm = service.read(current_hall(), required_account(), page.rows)
    rows = [
        {
            "text": display.report(each),
            "when": display.when(visit.calendar, each.day),
            "unread": unread.is_unread(each),
        }
        for each in messages[page.rows]
    ]
    unread_pages = (at // MESSAGES_A_PAGE + 1 for at, each in enumerate(messages) if unread.is_unread(each))
    more_on = next((number for number in unread_pages if number != page.number), None)
    return {"messages": rows, "page": page, "unread": unread.count(realm), "more_on": more_on}


_CONTENT = {"overview": _overview, "build": _build, "trade": _trade, "messages": _messages}
