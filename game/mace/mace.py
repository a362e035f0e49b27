"""Mace Duel as one of the hall's games. Its rooms live in another process's memory, and hold no coins."""

from game.hall.hall import Hall, Room
from game.hall.player import Player
from game.mace import beacon
from game.mace.service import NAME
from game.store import Transaction
from game.store.snapshot import Snapshot
from game.web.assets import STATIC

CLIENT = STATIC / "mace/build/main.js"


def is_available(hall: Hall) -> bool:
    return beacon.current(hall) is not None and CLIENT.is_file()


class Mace:
    name = NAME
    has_section = False

    def __init__(self, hall: Hall) -> None:
        self._hall = hall

    def titles(self) -> list[str]:
        return [NAME]

    def listing(self) -> dict[str, object]:
        signal = beacon.current(self._hall)
        return {"available": is_available(self._hall), "playing": signal.playing if signal else 0}

    def rooms(self) -> list[Room]:
        return []

    def staked(self, tx: Transaction, uid: str) -> int:
        return 0

    def holds_pot(self, key: str) -> bool:
        return False

    def pots(self, snapshot: Snapshot, key: str) -> dict[str, int]:
        return {}

    def dismiss(self, tx: Transaction, uid: str) -> None:
        """The process reads its players' accounts every second, and so sees a ban or a deletion itself."""

    def update_player(self, tx: Transaction, player: Player) -> None:
        """A new rank shows from their next ticket on."""

    def forget(self, tx: Transaction, uid: str) -> None:
        """Only results are stored, and they hold no account's name."""

    def install(self, tx: Transaction) -> None:
        """Players open all rooms themselves."""

    def sweep(self) -> None:
        """The process applies its own deadlines."""

    def tidy(self) -> None:
        """The process releases stale codes, as it alone knows which are in use."""

    def catch_up(self, uid: str) -> None:
        """A match that they left ends without them."""

    def resume(self) -> None:
        """No match outlives the process."""
