"""Kniffel's refusals in words, and the client library's numbers for the refusals."""

from game.web.words import Words
from game.wording import N_

WORDS: Words = {
    "already_in_game": (409, N_("You are already in the game “%(title)s”. Leave it first.")),
    "title_invalid": (
        422,
        N_("A game’s name has up to %(most)s visible characters, with a letter or digit."),
    ),
    "title_taken": (409, N_("There is already a game of that name.")),
    "size_invalid": (422, N_("A game is for 1 to %(most)s players.")),
    "too_many_games": (409, N_("The hall has room for %(most)s games of Kniffel at a time.")),
    "no_such_title": (404, N_("There is no game of that name.")),
    "no_computer": (409, N_("No computer is playing here.")),
    "creator_only": (403, N_("Only its creator can restart a game before it is over.")),
    "game_counts": (409, N_("This game counts for “%(name)s”, so it cannot be restarted.")),
    "no_rolls_left": (409, N_("You have rolled three times. Choose a field.")),
    "no_such_die": (422, N_("The dice are numbered 0 to 4.")),
    "no_such_field": (422, N_("There is no such field.")),
    "upper_half_only": (422, N_("This game is played on the upper half of the card.")),
    "field_filled": (409, N_("That field is already filled.")),
    "not_rolled": (409, N_("Roll the dice first.")),
    "wrong_kniffel_password": (401, N_("That is not this hall’s Kniffel password.")),
    "token_invalid": (401, N_("You are not connected, or no longer. Connect again.")),
    "stale_call": (409, N_("A later call has already been carried out.")),
}

_TURN = ("not_in_room", "not_playing", "not_your_turn")
_NUMBERED = {
    "create": (100, ("already_in_game", "title_taken", "size_invalid", "title_invalid")),
    "join": (200, ("already_in_game", "no_such_title", "room_full", "already_playing")),
    "roll": (300, (*_TURN, "no_rolls_left", "no_such_die")),
    "start": (400, ("not_in_room", "already_playing")),
    "save": (500, (*_TURN, "field_filled", "no_such_field", "upper_half_only", "not_rolled")),
    "restart": (600, ("not_in_room", "not_playing", "creator_only", "game_counts")),
    "leave": (700, ("not_in_room",)),
}
"""Each call's refusals count on from its hundred."""
_CONNECTION = {"wrong_kniffel_password": 2, "token_invalid": 3}


def number(call: str, code: str) -> int:
    """The bare hundred for a refusal that has no number of its own."""
    hundred, codes = _NUMBERED.get(call, (0, ()))
    return hundred + codes.index(code) + 1 if code in codes else _CONNECTION.get(code, hundred)
