"""A notice in the player's language."""

from collections.abc import Callable

from game.hall.hall import Hall
from game.hall.people import accounts, notices
from game.hall.people.notices import Notice
from game.hall.player import NOBODY
from game.hall.settings import for_display
from game.wording import N_

TEXTS: dict[notices.Kind, str] = {
    "won": N_("%(game)s: you won against %(opponents)s."),
    "lost": N_("%(game)s: you lost to %(opponents)s while you were away."),
    "draw": N_("%(game)s: your game with %(opponents)s ended in a draw."),
    "called_off": N_("%(game)s: your game with %(opponents)s was called off."),
    "stayed_away": N_("%(game)s: your game with %(opponents)s was called off, since you stayed away."),
    "stood_up": N_("%(game)s: your game was called off, since %(opponents)s stayed away."),
    "ended": N_("%(game)s: your game ended while you were away."),
    "seat_lost": N_("%(game)s: you were away for too long, and your seat was given up."),
    "seat_taken": N_("%(game)s: another browser has taken your seat under your name. You can take it back."),
    "your_turn": N_("%(game)s: it is your turn against %(opponents)s."),
    "renamed": N_("The admin has changed your name to %(opponents)s. Your password is the same."),
    "attacked": N_("%(opponents)s has attacked your realm."),
    "challenged": N_("%(game)s: %(opponents)s challenges you."),
    "accepted": N_("%(game)s: %(opponents)s has accepted your challenge, and moves first."),
    "declined": N_("%(game)s: your challenge to %(opponents)s was declined."),
    "friend_request": N_("%(opponents)s would like to be your friend."),
    "friend_added": N_("%(opponents)s is now your friend."),
    "check_in": N_("%(event)s begins soon. Check in to play."),
    "not_checked_in": N_("%(event)s began without you, since you had not checked in."),
    "pairing_due": N_("%(event)s: your game against %(opponents)s is due."),
    "opponent_ready": N_("%(event)s: %(opponents)s is ready to play you now."),
    "forfeited": N_("%(event)s: you were not ready in time, and forfeited your game against %(opponents)s."),
    "removed": N_("%(event)s: you have been removed from the tournament."),
    "tournament_cancelled": N_("%(event)s has been cancelled."),
    "placed": N_("%(event)s has ended, and you took place %(place)s."),
    "new_cue": N_("You have earned “%(event)s”, and with it a new cue."),
    "new_cloth": N_("You have earned “%(event)s”, and with it a new cloth."),
}
STAKE_TEXTS: dict[notices.Kind, str] = {
    "won": N_("You gained %(amount)s."),
    "lost": N_("It cost you %(amount)s."),
    "draw": N_("Your stake is back."),
    "called_off": N_("Your stake is back."),
    "stayed_away": N_("Your stake is back."),
    "stood_up": N_("Your stake is back."),
    "not_checked_in": N_("Your entry fee is back."),
    "removed": N_("Your entry fee is back."),
    "tournament_cancelled": N_("Your entry fee is back."),
    "placed": N_("Your prize is %(amount)s."),
}


def text(hall: Hall, notice: Notice, translate: Callable[[str], str]) -> str:
    logins = (accounts.today(hall.store, one).login for one in notice.opponents)
    names = (translate(N_("Deleted account")) if login == NOBODY else login for login in logins)
    words = translate(TEXTS[notice.kind]) % {
        "game": notice.game and translate(hall.title_of(notice.game)),
        "opponents": ", ".join(names),
        "event": translate(notice.event) if notice.kind in ("new_cue", "new_cloth") else notice.event,
        "place": notice.place,
    }
    if notice.stake and notice.kind in STAKE_TEXTS:
        currency = for_display(hall.store).currency or translate(N_("coins"))
        words += " " + translate(STAKE_TEXTS[notice.kind]) % {"amount": f"{notice.stake} {currency}"}
    return words
