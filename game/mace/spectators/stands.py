"""Who watches which duel. They are served at the end of a tick, when every fighter has their state."""

from collections.abc import Mapping

from game.hall.refusal import Refusal
from game.mace import protocol
from game.mace.peer import Line
from game.mace.rules import views
from game.mace.rules.arena import TICK_RATE
from game.mace.rules.state import Match
from game.mace.stored.bookings import Billing

MOST_SPECTATORS = 200
SPECTATORS_A_DUEL = 100
SPECTATORS_AN_ADDRESS = 60


class Stand:
    def __init__(self) -> None:
        self.addresses: dict[Line, str] = {}
        self.unsent: list[tuple[Match, Mapping[str, object]]] = []
        self.quiet = 0
        """Ticks since it was last sent anything."""

    def tick(self) -> None:
        self.quiet += 1
        if self.quiet >= TICK_RATE and not self.unsent:
            self._send(protocol.Waiting())
        self.flush()

    def flush(self) -> None:
        unsent, self.unsent = self.unsent, []
        for match, changes in unsent:
            self._send({"type": "state", **views.from_the_stands(match), **changes})

    def _send(self, message: object) -> None:
        text, self.quiet = protocol.encode(message), 0
        for line in self.addresses:
            line.send_state(text, is_last=False)  # Whoever misses the end learns it from the hall.


class Stands:
    def __init__(self) -> None:
        self._stands: dict[Billing, Stand] = {}

    @property
    def watched(self) -> list[Billing]:
        return list(self._stands)

    def admit(self, line: Line, billing: Billing, address: str) -> None:
        everyone = [one for stand in self._stands.values() for one in stand.addresses.values()]
        stand = self._stands.get(billing) or Stand()
        if (
            len(everyone) >= MOST_SPECTATORS
            or len(stand.addresses) >= SPECTATORS_A_DUEL
            or everyone.count(address) >= SPECTATORS_AN_ADDRESS
        ):
            raise Refusal("stands_full")
        stand.addresses[line] = address
        self._stands[billing] = stand

    def depart(self, line: Line, billing: Billing) -> None:
        if stand := self._stands.get(billing):
            stand.addresses.pop(line, None)
            if not stand.addresses:
                del self._stands[billing]

    def note(self, billing: Billing, match: Match, changes: Mapping[str, object]) -> None:
        if stand := self._stands.get(billing):
            stand.unsent.append((match, changes))

    def tick(self) -> None:
        for stand in self._stands.values():
            stand.tick()

    def close(self, billing: Billing) -> None:
        if stand := self._stands.pop(billing, None):
            stand.flush()
            for line in stand.addresses:
                line.dismiss("over")
