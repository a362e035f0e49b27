"""Players' public pages and the leaderboard, each with its JSON."""

from collections.abc import Sequence
from typing import NamedTuple

from flask import Blueprint, Response, render_template, request

from game.hall.scores import ratings, standings
from game.web.context import current_hall
from game.web.json_io import reply
from game.web.pages import profile_views as views

MOST_GAPS = 4
_STEPS = (10, 25, 50, 100, 250, 500)

blueprint = Blueprint("profile", __name__)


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
        chart=chart,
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


class Chart(NamedTuple):
    points: list[tuple[float, float]]
    levels: list[tuple[int, float]]
    """The round ratings that get a line, each with its height."""


def chart(curve: Sequence[int]) -> Chart:
    """In percent of its width and height. Takes at least two ratings."""
    least, most = min(curve), max(curve)
    step = next((step for step in _STEPS if most - least <= step * MOST_GAPS), _STEPS[-1])
    low, high = (least - 1) // step * step, (most // step + 1) * step

    def y(rating: int) -> float:
        return round(100 * (high - rating) / (high - low), 1)

    points = [(round(100 * index / (len(curve) - 1), 1), y(rating)) for index, rating in enumerate(curve)]
    return Chart(points, [(level, y(level)) for level in range(low, high + 1, step)])
