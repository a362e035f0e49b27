"""The API of the drills and the daily shot."""

from datetime import date

from flask import Blueprint, Response
from msgspec import Struct

from game.hall.refusal import Refusal
from game.pool.contracts import TRAINING
from game.pool.rules.equipment import Club
from game.pool.rules.shot import AskedStroke
from game.pool.training import days, players, service, views
from game.pool.training.rules.course import EQUIPMENT
from game.pool.training.rules.drills import DRILLS
from game.pool.training.rules.judge import judge
from game.pool.training.words import REFUSALS
from game.web import words
from game.web.context import current_hall, current_uid, ensure_player
from game.web.contract import Parameter
from game.web.json_io import body, reply, request_key

_GEAR = Club(EQUIPMENT)

blueprint = Blueprint("training_api", __name__)
blueprint.record_once(lambda setup: words.add(setup.app, REFUSALS))


class Run(Struct):
    strokes: list[AskedStroke]
    """All of this try so far: at least one, and at most one for each of the drill's goals."""


class DailyTry(AskedStroke, frozen=True, kw_only=True):
    day: date | None = None
    """The try is refused with `new_day` if this is not today. Without it, that happens if the player fetched
    yesterday's shot within 24 hours, but not today's.
    """


_YESTERDAY = TRAINING.plus(name=Parameter("Yesterday's date in UTC.", date, "day"), refuses="no_solution")


def date_named(name: str) -> date:
    try:
        return date.fromisoformat(name)
    except ValueError:
        raise Refusal("not_found") from None


@blueprint.get("/api/pool/drills")
@TRAINING.plus(gives=views.Course)
def list_drills() -> Response:
    """List the drills."""
    stars = players.load(current_hall().store, current_uid()).stars
    listed = [
        views.DrillView(
            name, drill.balls, [*map(views.goal, drill.goals)], drill.solution, stars.get(name, 0)
        )
        for name, drill in DRILLS.items()
    ]
    return reply(views.Course(EQUIPMENT, listed))


@blueprint.post("/api/pool/drills/<name>")
@TRAINING.plus(takes=Run, gives=views.JudgedRun, name=Parameter("A drill's `name`.", label="drill"))
def try_drill(name: str) -> Response:
    """Try a drill."""
    hall, strokes = current_hall(), [*map(_GEAR.stroke, body(Run).strokes)]
    player = ensure_player()
    verdict = service.try_drill(hall, player, name, strokes)
    stars = players.load(hall.store, player.uid).stars.get(name, 0)
    return reply(views.JudgedRun(views.verdict(verdict), stars))


@blueprint.get("/api/pool/daily")
@TRAINING.plus(gives=views.DailyView)
def daily() -> Response:
    """Read today's daily shot."""
    hall, uid = current_hall(), current_uid()
    day = days.today(hall)
    if uid:
        service.note_look(hall, uid, day)
    return reply(views.daily(hall, uid, day))


@blueprint.post("/api/pool/daily")
@TRAINING.plus(takes=DailyTry, gives=views.DailyView, refuses="new_day", keyed=True)
def try_daily() -> Response:
    """Try today's daily shot.

    Tries count until one solves it, and once for each `Idempotency-Key`.
    """
    hall, asked, key = current_hall(), body(DailyTry), request_key()
    stroke, player = _GEAR.stroke(asked), ensure_player()
    day = service.day_meant(hall, player.uid, asked.day)
    verdict = service.try_daily(hall, player, day, stroke, key)
    if asked.day is None:
        service.note_look(hall, player.uid, day)
    return reply(views.daily(hall, player.uid, day, verdict))


@blueprint.get("/api/pool/daily/<name>")
@_YESTERDAY.plus(gives=views.PastDaily)
def past_daily(name: str) -> Response:
    """Read yesterday's daily shot with its solution."""
    puzzle = service.past_puzzle(current_hall(), day := date_named(name))
    goal, solution = views.goal(puzzle.goals[0]), puzzle.solution[0]
    return reply(views.PastDaily(day, EQUIPMENT, puzzle.balls, goal, solution))


@blueprint.post("/api/pool/daily/<name>")
@_YESTERDAY.plus(takes=AskedStroke, gives=views.Judged)
def try_past_daily(name: str) -> Response:
    """Try yesterday's daily shot, which counts for nothing."""
    stroke = _GEAR.stroke(body(AskedStroke))
    return reply(
        views.Judged(views.verdict(judge(service.past_puzzle(current_hall(), date_named(name)), [stroke])))
    )
