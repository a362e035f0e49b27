"""Whoever can see a tournament's page can download it."""

from flask import Blueprint, Response, request
from werkzeug.utils import secure_filename

from game.hall.people import accounts, pestering
from game.hall.refusal import Refusal
from game.tournaments.rules.state import Tournament
from game.tournaments.web.api import tournaments
from game.tournaments.web.downloads import calendar, pgn, results
from game.web import reach
from game.web.context import current_hall, current_uid
from game.web.guarding.rate_limits import client_address
from game.web.pages.attachments import attachment, spreadsheet

MOST_DOWNLOADS = 120
"""Of each kind from one address in ten minutes. The largest league has 65,280 games."""

blueprint = Blueprint("tournament_downloads", __name__, url_prefix="/tournaments/<name>")


@blueprint.get("/results.csv")
def get_results(name: str) -> Response:
    tournament = _asked_for(name)
    return spreadsheet(results.rows(current_hall(), tournament), _file_name(tournament, "csv"))


@blueprint.get("/games.pgn")
def get_games(name: str) -> Response:
    hall, tournament = current_hall(), _asked_for(name)
    write = next(filter(None, (game.pgn_writer(tournament.plan.game) for game in hall.games)), None)
    if write is None:
        raise Refusal("no_export")
    return attachment(
        pgn.games(hall, tournament, write), "application/x-chess-pgn", _file_name(tournament, "pgn")
    )


@blueprint.get("/calendar.ics")
def get_calendar(name: str) -> Response:
    """A calendar that subscribes sends no cookie, so `player` can say whose opponents to name."""
    hall, tournament = current_hall(), _asked_for(name)
    uid = current_uid()
    if login := request.args.get("player"):
        if (account := accounts.find_as_typed(hall.store, login[:100])) is None:
            raise Refusal("no_such_player")
        uid = account.uid
    dates = calendar.write(hall, tournament, uid, reach.link("tournament.show", name=name))
    return attachment(dates, "text/calendar", _file_name(tournament, "ics"))


def _asked_for(name: str) -> Tournament:
    tournament = tournaments().desk.visit(name)
    pestering.count(current_hall(), client_address(), str(request.endpoint), MOST_DOWNLOADS)
    return tournament


def _file_name(tournament: Tournament, suffix: str) -> str:
    return f"{secure_filename(tournament.plan.name) or 'tournament'}-{tournament.id[:4]}.{suffix}"
