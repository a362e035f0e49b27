"""The refusals that seated games share, in words."""

from game.web.words import Words
from game.wording import N_

WORDS: Words = {
    "opponent_away": (409, N_("Your opponent is not connected just now.")),
    "opponent_cannot_pay": (409, N_("Your opponent cannot put up the stake.")),
    "accounts_only": (403, N_("A staked, rated or slow game is for accounts. Please log in first.")),
    "already_playing": (409, N_("The game has already begun.")),
    "not_playing": (409, N_("No game is running.")),
    "not_finished": (409, N_("The game is not over yet.")),
    "not_your_turn": (409, N_("It is not your turn.")),
    "stale_move": (409, N_("That is not the next move.")),
    "no_draw_offer": (409, N_("No draw is on offer.")),
    "computer_plays_on": (409, N_("The computer always plays on.")),
    "no_such_room": (404, N_("This room has closed, or never existed.")),
    "unknown_game": (422, N_("This hall has these games: %(games)s.")),
    "other_game": (409, N_("The game in this room has no such action.")),
    "room_full": (409, N_("Every seat in this room is taken.")),
    "which_seat": (409, N_("Give the name that you played under to get your seat back.")),
    "not_in_room": (403, N_("You have no seat in this room.")),
    "too_many_rooms": (409, N_("A player can have at most %(most)s games waiting or under way.")),
    "chat_empty": (422, N_("The message is empty.")),
    "chat_too_long": (422, N_("A message may have at most %(most)s characters.")),
    "chat_unprintable": (422, N_("A message cannot contain control characters.")),
}
