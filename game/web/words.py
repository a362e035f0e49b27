"""Each refusal's HTTP status and its words for the player."""

from flask import current_app
from flask.sansio.app import App
from flask_babel import gettext

from game.hall.refusal import Refusal
from game.wording import N_, Wording

Words = dict[str, tuple[int, str]]


HALL_WORDS: Words = {
    "bad_request": (400, N_("The request is not valid: %(cause)s")),
    "csrf": (400, N_("This page has expired or cookies are blocked. Reload it and try again.")),
    "proxy_changes_host": (
        400,
        N_(
            "Your browser asked for %(asked)s, but the hall was told %(host)s. "
            "Please tell whoever runs it: %(cause)s"
        ),
    ),
    "not_found": (404, N_("There is nothing at this address.")),
    "method_not_allowed": (405, N_("This address does not take that kind of request.")),
    "too_large": (413, N_("The request is larger than %(most)s bytes.")),
    "too_many": (429, N_("Too many attempts. Please try again in %(seconds)s s.")),
    "too_slow": (408, N_("The request took longer than %(seconds)s s to arrive.")),
    "stored_too_much": (
        429,
        N_("Too much has been stored from your network today. Please try again in %(hours)s h."),
    ),
    "server_error": (500, N_("Something went wrong on our side. Please try again.")),
    "unavailable": (503, N_("The hall cannot save anything just now. Please try again shortly.")),
    "busy": (503, N_("The hall is very busy. Please try again in %(seconds)s s.")),
    "damaged": (503, N_("The file %(file)s is damaged. Please tell whoever runs this hall.")),
    "login_required": (401, N_("Please log in first.")),
    "wrong_login": (401, N_("That name and password do not match.")),
    "banned": (403, N_("This account has been banned from the hall.")),
    "no_such_player": (404, N_("This account does not exist.")),
    "wrong_password": (403, N_("That is not your current password.")),
    "login_invalid": (422, N_("A name has 2 to 20 characters: A–Z, a–z, digits, _ and -.%(hint)s")),
    "login_taken": (409, N_("That name is taken.")),
    "registration_closed": (403, N_("This hall is not taking new players.")),
    "invitation_needed": (
        403,
        N_("This hall takes new players by invitation. Ask whoever runs it for a link."),
    ),
    "invitation_invalid": (403, N_("This invitation has expired or was withdrawn. Ask for a new one.")),
    "invitation_used_up": (403, N_("This invitation has been used up. Ask for a new one.")),
    "wrong_recovery_code": (401, N_("That name and recovery code do not match.")),
    "wrong_reset_link": (
        404,
        N_("This link has been used or has expired. Ask whoever runs the hall for a new one."),
    ),
    "password_too_short": (422, N_("A password needs at least %(least)s characters.")),
    "password_too_long": (422, N_("A password may be at most %(most)s bytes long; an umlaut takes two.")),
    "password_has_nul": (422, N_("A password cannot contain the NUL character.")),
    "code_invalid": (422, N_("A code has six digits, such as 123 456.")),
    "no_such_code": (404, N_("No game has this code. It may have expired, so ask for a new one.")),
    "balance_too_low": (409, N_("You need a balance of at least %(needed)s for this.")),
    "no_such_game": (404, N_("There is no such game.")),
    "name_invalid": (
        422,
        N_("A guest’s name has up to %(most)s visible characters, with a letter or digit."),
    ),
    "name_taken": (409, N_("That name belongs to an account. Choose another, or log in.")),
    "no_such_avatar": (422, N_("There is no such avatar.")),
    "not_broke": (409, N_("The top-up is for players with less than %(floor)s, open stakes included.")),
    "topped_up_today": (409, N_("You have had today’s top-up. The next one comes at midnight UTC.")),
    "wallet_frozen": (
        409,
        N_("Your wallet is frozen because %(file)s cannot be read. Please tell whoever runs this hall."),
    ),
}


def add(app: App, words: Words) -> None:
    app.extensions.setdefault("words", {}).update(words)


def explain(refusal: Refusal) -> tuple[int, str]:
    """The status and the message, in the player's language."""
    status, english = current_app.extensions["words"][refusal.code]
    return status, translated(Wording(english, **refusal.details))


def translated(text: object) -> str:
    """A wording in the player's language, with its details. Anything else stays as it is."""
    if not isinstance(text, Wording):
        return str(text)
    details = {name: translated(detail) for name, detail in text.details.items()}
    return str(gettext(text.template, **details))
