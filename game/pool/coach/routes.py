"""The coach's API."""

from flask import Blueprint, Response

from game.pool.coach import view
from game.pool.coach.coach import Coach
from game.pool.coach.question import Question
from game.pool.contracts import TRAINING
from game.web import words
from game.web.context import current_hall, current_uid
from game.web.guarding.overload import nicety
from game.web.guarding.rate_limits import client_address
from game.web.json_io import Nothing, body, reply
from game.web.pages.sections import RECORD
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


_REVIEW = TRAINING.plus(gives=view.Review, refuses="no_such_game", record=RECORD)


@blueprint.get("/api/pool/games/<record>/review")
@_REVIEW
def review(record: str) -> Response:
    """Read a game's review so far."""
    return reply(view.review(current_hall().game(Coach).review(record)))


@blueprint.post("/api/pool/games/<record>/review")
@_REVIEW.plus(takes=Nothing, refuses="no_help_now")
@nicety
def review_more(record: str) -> Response:
    """Have the coach rate a game's next few shots.

    Ask again after `wait` seconds, until `done` equals `total`.
    """
    body(Nothing)
    return reply(view.review(current_hall().game(Coach).review_more(record, current_uid())))


@blueprint.post("/api/pool/hint")
@TRAINING.plus(
    takes=Question, gives=view.Advice, refuses="bad_position no_help_now position_in_play daily_position"
)
@nicety
def hint() -> Response:
    """Ask the coach for a shot in any position."""
    position, uid = body(Question).position(), current_uid()
    return reply(view.advice(current_hall().game(Coach).hint(position, uid, uid or client_address())))
