"""The list of tournaments, and the form that announces one."""

from flask import Blueprint, render_template

from game.tournaments import documents, view
from game.tournaments.organising import LONGEST_NAME
from game.tournaments.rules.plan import MOST_PLAYERS
from game.tournaments.web.api import tournaments
from game.web.context import current_hall, current_uid
from game.web.matches.offering import on_offer

MOST_RESULTS = 12

blueprint = Blueprint("tournaments", __name__)


@blueprint.get("/tournaments")
def index() -> str:
    hall, uid = current_hall(), current_uid()
    own = [view.summary(hall, one) for one in tournaments().of_player(uid)] if uid else []
    others = [one for one in tournaments().listing() if one.id not in {mine.id for mine in own}]
    return render_template(
        "tournaments/index.html",
        own=own,
        open=[one for one in others if one.state == "open"],
        running=[one for one in others if one.state == "running"],
        recent=[
            (view.summary(hall, one), view.winners(hall, one))
            for one in sorted(documents.recent(hall.store), key=lambda one: -one.since)[:MOST_RESULTS]
        ],
        most_players=MOST_PLAYERS,
    )


@blueprint.get("/tournaments/new")
def new() -> str:
    """A visitor may fill it in, and logs in to send it."""
    return render_template(
        "tournaments/new.html", longest_name=LONGEST_NAME, most_players=MOST_PLAYERS, **on_offer()._asdict()
    )
