"""How many people are watching a place."""

from collections.abc import Collection

from game.hall.hall import Hall
from game.matches.rules.absence import PRESENT_SECONDS

REFRESH_SECONDS = 2


class Spectators:
    """Looks at each place once in a while, however many polls ask."""

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._period = 0
        self._present: dict[str, set[str]] = {}

    def count(self, place: str, players: Collection[str]) -> int:
        now = self._hall.clock()
        if self._period != int(now / REFRESH_SECONDS):
            self._period, self._present = int(now / REFRESH_SECONDS), {}
        present = self._present.get(place)
        if present is None:
            beats = self._hall.presence.since(now - PRESENT_SECONDS, place)
            present = self._present[place] = {beat.uid for beat in beats}
        return len(present.difference(players))
