"""The coach's API."""

from flask import Blueprint, Response, request

from game.pool.coach import view
from game.pool.coach.coach import Coach
from game.pool.coach.question import Question
from game.web import words
from game.web.context import current_hall, current_uid
from game.web.guarding.overload import nicety
from game.web.guarding.rate_limits import client_address
from game.web.json_io import Nothing, body, reply
from game.wording import N_

WORDS: words.Words = {
    "no_help_now": (409, N_("The coach does not help while you are in a game against another player.")),
    "position_in_play": (
        409,
        N_("Two players have this position on their table right now, so there is no hint."),
    ),
    "daily_position": (409, N_("This is today’s daily shot, so there is no hint until tomorrow.")),
    "bad_position": (422, N_("There is no hint for this position: %(cause)s.")),
}

blueprint = Blueprint("coach", __name__)
blueprint.record_once(lambda setup: words.add(setup.app, WORDS))


@blueprint.route("/api/pool/games/<record>/review", methods=["GET", "POST"])
@nicety
def review(record: str) -> Response:
    coach = current_hall().game(Coach)
    if request.method != "POST":
        return reply(view.review(coach.review(record)))
    body(Nothing)
    return reply(view.review(coach.review_more(record, current_uid())))


@blueprint.post("/api/pool/hint")
@nicety
def hint() -> Response:
    position, uid = body(Question).position(), current_uid()
    return reply(view.advice(current_hall().game(Coach).hint(position, uid, uid or client_address())))
