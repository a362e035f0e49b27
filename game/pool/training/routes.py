"""The API of the drills and the daily shot."""

from datetime import date

from flask import Blueprint, Response
from msgspec import Struct

from game.hall.refusal import Refusal
from game.pool.rules.equipment import Club
from game.pool.rules.shot import AskedStroke
from game.pool.training import days, players, service, views
from game.pool.training.rules.course import EQUIPMENT
from game.pool.training.rules.drills import DRILLS
from game.pool.training.rules.judge import judge
from game.pool.training.words import REFUSALS
from game.web import words
from game.web.context import current_hall, current_uid, ensure_player
from game.web.json_io import body, reply, request_key

_GEAR = Club(EQUIPMENT)

blueprint = Blueprint("training_api", __name__)
blueprint.record_once(lambda setup: words.add(setup.app, REFUSALS))


class Run(Struct):
    strokes: list[AskedStroke]


class DailyTry(AskedStroke, frozen=True, kw_only=True):
    day: date | None = None


def date_named(name: str) -> date:
    try:
        return date.fromisoformat(name)
    except ValueError:
        raise Refusal("not_found") from None


@blueprint.get("/api/pool/drills")
def list_drills() -> Response:
    stars = players.load(current_hall().store, current_uid()).stars
    listed = [
        {
            "name": name,
            "balls": drill.balls,
            "goals": [*map(views.goal, drill.goals)],
            "solution": drill.solution,
            "stars": stars.get(name, 0),
        }
        for name, drill in DRILLS.items()
    ]
    return reply({"equipment": EQUIPMENT, "drills": listed})


@blueprint.post("/api/pool/drills/<name>")
def try_drill(name: str) -> Response:
    hall, strokes = current_hall(), [*map(_GEAR.stroke, body(Run).strokes)]
    player = ensure_player()
    verdict = service.try_drill(hall, player, name, strokes)
    stars = players.load(hall.store, player.uid).stars.get(name, 0)
    return reply({"verdict": views.verdict(verdict), "stars": stars})


@blueprint.get("/api/pool/daily")
def daily() -> Response:
    hall, uid = current_hall(), current_uid()
    day = days.today(hall)
    if uid:
        service.note_look(hall, uid, day)
    return reply(views.daily(hall, uid, day))


@blueprint.post("/api/pool/daily")
def try_daily() -> Response:
    hall, asked, key = current_hall(), body(DailyTry), request_key()
    stroke, player = _GEAR.stroke(asked), ensure_player()
    day = service.day_meant(hall, player.uid, asked.day)
    verdict = service.try_daily(hall, player, day, stroke, key)
    if asked.day is None:
        service.note_look(hall, player.uid, day)
    return reply(views.daily(hall, player.uid, day, verdict))


@blueprint.get("/api/pool/daily/<name>")
def past_daily(name: str) -> Response:
    puzzle = service.past_puzzle(current_hall(), day := date_named(name))
    goal, solution = views.goal(puzzle.goals[0]), puzzle.solution[0]
    return reply(
        {"day": day, "equipment": EQUIPMENT, "balls": puzzle.balls, "goal": goal, "solution": solution}
    )


@blueprint.post("/api/pool/daily/<name>")
def try_past_daily(name: str) -> Response:
    """It is judged, and counts for nothing."""
    stroke = _GEAR.stroke(body(AskedStroke))
    return reply(
        {"verdict": views.verdict(judge(service.past_puzzle(current_hall(), date_named(name)), [stroke]))}
    )
