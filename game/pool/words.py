"""Pool's refusals, in words."""

from game.web.words import Words
from game.wording import N_

WORDS: Words = {
    "no_such_table": (
        404,
        N_("This table has been closed, or never existed. The stakes of an unfinished game went back."),
    ),
    "table_full": (409, N_("Both seats are taken.")),
    "already_seated": (409, N_("You already have a seat at this table.")),
    "seated_elsewhere": (409, N_("You already have a seat at the table “%(table)s”. Leave it first.")),
    "seated_in_private": (
        409,
        N_("You already have a seat at a private table. “Quick play” in the lobby takes you there."),
    ),
    "not_seated": (403, N_("You have no seat at this table.")),
    "blind_changed": (409, N_("The stake at this table is now %(stake)s.")),
    "no_opponent": (409, N_("There is no opponent yet.")),
    "balls_rolling": (409, N_("The balls are still moving.")),
    "stale_shot": (409, N_("That is not the next shot.")),
    "no_such_shot": (409, N_("That shot has not been taken.")),
    "no_ball_in_hand": (409, N_("You do not have ball in hand.")),
    "off_cloth": (422, N_("The cue ball must lie on the cloth.")),
    "near_pocket": (422, N_("That is too close to a pocket.")),
    "on_ball": (422, N_("Another ball is in the way.")),
    "beyond_line": (422, N_("For the break, the cue ball must stay behind the line.")),
    "no_free_table": (409, N_("Every table is taken. Invite a friend or play the computer.")),
    "call_pocket": (422, N_("Call a pocket for the 8 first.")),
    "draw_already_offered": (409, N_("You can offer a draw again after the next shot.")),
    "result_mismatch": (409, N_("The reported result differs from the server’s, which stands.")),
}
