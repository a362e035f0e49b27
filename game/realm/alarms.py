"""The hall's notice for a player whose realm has been attacked."""

from game.hall.people import notices
from game.hall.people.notices import Notice
from game.hall.player import Player
from game.store import Transaction

PAGE = "/realm/messages"


def sound(tx: Transaction, defender: str, attacker: Player, now: float) -> None:
    """One for each attacker, or twenty attacks of one soldier would push out every other notice."""
    alarms = (one for one in notices.load(tx, defender) if one.kind == "attacked")
    notices.dismiss(tx, defender, *(one.number for one in alarms if one.opponents[0].uid == attacker.uid))
    notices.add(tx, defender, Notice(at=now, kind="attacked", page=PAGE, opponents=(attacker,)))


def clear(tx: Transaction, uid: str) -> None:
    """Once they have opened their messages."""
    notices.withdraw(tx, uid, "attacked", PAGE)
