"""The list of drills, and the one page on which a drill or a daily shot is tried."""

from contextlib import suppress

from flask import Blueprint, render_template, url_for
from msgspec import to_builtins

from game.matches.views import Viewer
from game.pool.routes import current_pool
from game.pool.rules.state import Table
from game.pool.tables import house_terms
from game.pool.training import days, players, service, views, words
from game.pool.training.routes import date_named
from game.pool.training.rules.course import EQUIPMENT, TABLE
from game.pool.training.rules.drills import CHAPTERS, DRILLS
from game.pool.training.rules.goal import MOST_STARS, Task
from game.pool.training.rules.progress import Progress
from game.pool.wishes import Wish
from game.store import StoreError
from game.web.context import current_hall, current_uid, ensure_player

blueprint = Blueprint("training", __name__)


@blueprint.app_template_global()
def training_summary() -> dict[str, object]:
    hall, own = current_hall(), Progress()
    with suppress(StoreError):  # The lobby stays open whatever file is damaged.
        own = players.load(hall.store, current_uid())
    today = days.today(hall)
    return {
        "stars": own.stars,
        "earned": sum(own.stars.get(name, 0) for name in DRILLS),
        "most": MOST_STARS * len(DRILLS),
        "next": min(DRILLS, key=lambda name: own.stars.get(name, 0)),
        "solved": today in own.solved,
        "streak": own.streak(today),
    }


@blueprint.get("/pool/drills")
def drills() -> str:
    return render_template("pool/training/drills.html", chapters=CHAPTERS, shape=TABLE)


@blueprint.get("/pool/drills/<name>")
def drill(name: str) -> str:
    shown, names = service.drill(name), list(DRILLS)
    following = names[names.index(name) + 1 :]
    return _attempt(
        "drill",
        shown,
        {
            "api": f"/api/pool/drills/{name}",
            "solution": shown.solution,
            "standing": {"stars": players.load(current_hall().store, ensure_player().uid).stars.get(name, 0)},
        },
        drill=shown,
        number=names.index(name) + 1,
        onward=url_for(".drill", name=following[0]) if following else url_for(".drills"),
    )


@blueprint.get("/pool/daily")
def daily() -> str:
    hall = current_hall()
    today = days.today(hall)
    puzzle, view = days.puzzle(hall, today), views.daily(hall, ensure_player().uid, today)
    return _attempt(
        "daily",
        puzzle,
        {"api": "/api/pool/daily", "day": view.day, "standing": view},
        kind=words.KINDS[puzzle.kind],
        yesterday=days.date_of(today - 1),
    )


@blueprint.get("/pool/daily/<name>")
def past_daily(name: str) -> str:
    puzzle = service.past_puzzle(current_hall(), day := date_named(name))
    settings = {"api": f"/api/pool/daily/{day}", "day": day, "solution": puzzle.solution, "standing": {}}
    return _attempt("yesterday", puzzle, settings, kind=words.KINDS[puzzle.kind])


def _attempt(template: str, task: Task, settings: dict[str, object], **shown: object) -> str:
    """As in 9-ball the lowest ball comes first, so the page rings it and warns of any other."""
    pool = current_pool()
    terms = Wish(discipline="nineball", equipment=EQUIPMENT).terms(house_terms(pool.hall.store))
    table = pool.status(Table(id=0, terms=terms), Viewer(), None, pool.now())
    attempt = to_builtins(
        {**settings, "table": table, "balls": task.balls, "goals": [*map(views.goal, task.goals)]}
    )
    return render_template(f"pool/training/{template}.html", table=table, attempt=attempt, **shown)
