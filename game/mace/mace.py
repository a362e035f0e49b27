"""Mace Duel as one of the hall's games. Its rooms live in another process's memory, and hold no coins."""

from msgspec.structs import asdict

from game.hall.hall import Game, Hall, Overview
from game.hall.live.headcount import Headcount
from game.mace import beacon, roster
from game.mace.service import NAME
from game.web.assets import STATIC
from game.wording import N_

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

    def overviews(self) -> list[Overview]:
        signal = beacon.current(self._hall)
        pairs = roster.read(self._hall, signal.duels if signal else 0)
        return [
            Overview(number, roster.place(number), N_("Mace Duel"), pair, pot=0, translate=True)
            for number, pair in pairs.items()
        ]

    def listing(self) -> dict[str, object]:
        signal = beacon.current(self._hall)
        return {"available": is_available(self._hall), **asdict(signal.crowd if signal else Headcount())}
