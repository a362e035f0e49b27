"""Players' public pages and the leaderboard, each with its JSON."""

from flask import Blueprint, Response, render_template, request

from game.hall.scores import ratings, standings
from game.web.context import current_hall
from game.web.json_io import reply
from game.web.pages import profile_views as views
from game.web.pages.charts import chart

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
def get_profile(login: str) -> Response:
    return reply(views.profile(views.named(login)))


@blueprint.get("/api/players/<login>/history")
def get_history(login: str) -> Response:
    page, games = views.past_games(views.named(login).uid)
    return reply({"page": page.number, "pages": page.last, "games": games})


@blueprint.get("/api/leaderboard")
def get_leaderboard() -> Response:
    return reply(views.board(request.args.get("game")))
