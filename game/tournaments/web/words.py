"""Why something cannot be done in a tournament."""

from game.web.words import Words
from game.wording import N_

WORDS: Words = {
    "no_such_tournament": (404, N_("There is no such tournament.")),
    "tournament_name_invalid": (400, N_("Give the tournament a name of up to %(most)s characters.")),
    "split_invalid": (400, N_("The prizes must add up to 100 percent, with the largest first.")),
    "start_time_invalid": (400, N_("The start must lie in the future, and within %(days)s days.")),
    "final_too_short": (400, N_("The final’s race cannot be shorter than the others.")),
    "too_many_organised": (409, N_("You are organising %(most)s tournaments already. Let one end first.")),
    "too_many_tournaments": (409, N_("You are in %(most)s tournaments already.")),
    "no_room_for_tournament": (409, N_("The hall has too many tournaments just now. Try again later.")),
    "tournament_begun": (409, N_("This tournament has begun already.")),
    "tournament_over": (409, N_("This tournament is over.")),
    "tournament_full": (409, N_("All %(most)s places in this tournament are taken.")),
    "entry_not_confirmed": (409, N_("The entry fee of this tournament is %(entry)s.")),
    "kept_out": (403, N_("You cannot enter this tournament.")),
    "not_entered": (403, N_("You are not in this tournament.")),
    "not_in_tournament": (404, N_("No player of that name is in this tournament.")),
    "check_in_not_open": (409, N_("Check-in opens %(minutes)s minutes before the start.")),
    "no_game_due": (409, N_("You have no game due just now.")),
    "still_playing": (409, N_("You are still in another game. End that one first.")),
    "not_organiser": (403, N_("Only the organiser can do that.")),
    "organiser_plays": (403, N_("You are playing for a prize yourself, so only the admin can do that.")),
    "too_few_players": (409, N_("A tournament needs at least two players.")),
    "not_all_checked_in": (409, N_("It can start early only once every player has checked in.")),
    "pairing_not_due": (409, N_("That works only for a pairing that is due and not being played.")),
    "winner_needed": (400, N_("Name one of the two players as the winner.")),
    "no_set_time": (409, N_("This tournament has no set time.")),
    "next_is_announced": (409, N_("The next edition has been announced already. Change that one.")),
    "too_many_acts": (409, N_("The organiser has stepped in %(most)s times, which is the limit.")),
}
