"""The rooms' refusals and endings, in words."""

from flask_babel import gettext

from game.rooms.kniffel import state as kniffel
from game.rooms.kniffel.words import ENDINGS as KNIFFEL_ENDINGS
from game.rooms.rules.state import engine_named
from game.web.words import Words
from game.wording import N_

WORDS: Words = {
    "no_such_room": (404, N_("This room has closed, or never existed.")),
    "unknown_game": (422, N_("This hall has these games: %(games)s.")),
    "other_game": (409, N_("The game in this room has no such action.")),
    "room_full": (409, N_("Every seat in this room is taken.")),
    "which_seat": (409, N_("Give the name that you played under to get your seat back.")),
    "not_in_room": (403, N_("You have no seat in this room.")),
    "too_many_rooms": (409, N_("A player can have at most %(most)s games waiting or under way.")),
    "accounts_only": (403, N_("A staked or rated game is for accounts. Please log in first.")),
    "computer_is_casual": (422, N_("The computer plays for neither stakes nor ratings.")),
    "stake_not_agreed": (409, N_("The stake in this room is %(stake)s. Agree to it to play.")),
    "stale_move": (409, N_("That is not the next move.")),
    "illegal_move": (422, N_("That move is not legal.")),
    "draw_offered_already": (409, N_("You can offer a draw again after your next move.")),
    "not_finished": (409, N_("The game is not over yet.")),
    "no_export": (404, N_("This game cannot be exported.")),
}

ENDINGS = {
    "resigned": N_("Resignation"),
    "time": N_("Out of time"),
    "time_draw": N_("Out of time, against a side that cannot win"),
    "agreed": N_("Draw agreed"),
    "abandoned": N_("Abandoned"),
}
"""Those of every game. An engine names its own."""


def title(game: str) -> str:
    engine = engine_named(game)
    return str(gettext(engine.title)) if engine else {kniffel.GAME: kniffel.TITLE}.get(game, game)


def ending(game: str, reason: str) -> str:
    engine = engine_named(game)
    return str(gettext({**ENDINGS, **(engine.endings if engine else KNIFFEL_ENDINGS)}.get(reason, reason)))
