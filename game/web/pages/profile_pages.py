"""Players' public pages and the leaderboard, each with its JSON."""

from flask import Blueprint, Response, render_template, request

from game.hall.scores import ratings, standings
from game.web.context import current_hall
from game.web.contract import Parameter
from game.web.json_io import reply
from game.web.pages import profile_views as views
from game.web.pages.charts import chart
from game.web.pages.sections import OF_PLAYER, PAGE, PLAYERS

blueprint = Blueprint("profile", __name__)
blueprint.add_app_template_global(chart)


@blueprint.get("/players/<login>")
def show(login: str) -> str:
    account = views.named(login)
    page, games = views.past_games(account.uid)
    return render_template(
        "hall/profile.html",
        profile=views.profile(account),
        page=page,
        games=games,
        titles=current_hall().titles(),
        needed=standings.Standing().needs,
        first_rating=standings.FIRST_RATING,
    )


@blueprint.get("/leaderboard")
def leaderboard() -> str:
    return render_template(
        "hall/leaderboard.html",
        board=views.board(request.args.get("game")),
        titles=current_hall().titles(),
        first_rating=standings.FIRST_RATING,
        pairing_limit=ratings.PAIRING_LIMIT,
        needed=standings.Standing().needs,
        ceiling=ratings.PROVISIONAL_CEILING,
    )


@blueprint.get("/api/players/<login>")
@OF_PLAYER.plus(gives=views.Profile)
def get_profile(login: str) -> Response:
    """Read a player's profile."""
    return reply(views.profile(views.named(login)))


@blueprint.get("/api/players/<login>/history")
@OF_PLAYER.plus(gives=views.History, page=PAGE)
def get_history(login: str) -> Response:
    """List a player's games, newest first and 20 a page."""
    page, games = views.past_games(views.named(login).uid)
    return reply(views.History(page.number, page.last, games))


@blueprint.get("/api/leaderboard")
@PLAYERS.plus(gives=views.Board, refuses="not_found", game=Parameter("A game's name; by default `pool`."))
def get_leaderboard() -> Response:
    """List the best 50 in a game."""
    return reply(views.board(request.args.get("game")))
