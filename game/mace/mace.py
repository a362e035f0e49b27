"""Mace Duel as one of the hall's games. Its rooms live in another process's memory, and hold no coins."""

from game.hall.hall import Game, Hall
from game.mace import beacon
from game.mace.service import NAME
from game.web.assets import STATIC

CLIENT = STATIC / "mace/build/main.js"


def is_available(hall: Hall) -> bool:
    return beacon.current(hall) is not None and CLIENT.is_file()


class Mace(Game):
    """The process does its own housekeeping: deadlines, stale codes, and looking for bans every second.

    Only results are stored, and they hold no account's name.
    """

    name = NAME
    has_section = False

    def __init__(self, hall: Hall) -> None:
        self._hall = hall

    def titles(self) -> list[str]:
        return [NAME]

    def listing(self) -> dict[str, object]:
        signal = beacon.current(self._hall)
        return {"available": is_available(self._hall), "playing": signal.playing if signal else 0}
