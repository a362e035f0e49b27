"""Who has had coins from accounts that won next to nothing back."""

from flask import Blueprint, render_template, request

from game.hall.money import flows
from game.hall.people import accounts
from game.hall.people.sessions import DAY
from game.hall.settings import for_display
from game.web.context import current_hall
from game.web.pages.paging import requested_page

RECENT_DAYS = 30
RECEIVERS_A_PAGE = 20
GIVERS_SHOWN = 20

blueprint = Blueprint("flows", __name__)


@blueprint.get("/flows")
def index() -> str:
    hall, is_whole = current_hall(), "all" in request.args
    least = max(1, for_display(hall.store).starting_balance // 2)
    since = 0 if is_whole else hall.clock() - RECENT_DAYS * DAY
    found = flows.one_way(hall.store, accounts.last_uid(hall.store), since, least)
    page = requested_page(len(found.receivers), RECEIVERS_A_PAGE)
    return render_template(
        "admin/public/flows.html",
        receivers=found.receivers[page.rows],
        damaged=found.damaged,
        page=page,
        least=least,
        is_whole=is_whole,
        days=RECENT_DAYS,
        shown=GIVERS_SHOWN,
    )
