"""One of a room's two seats."""

from dataclasses import dataclass, field

from game.hall.player import Player
from game.mace import protocol
from game.mace.peer import Peer
from game.mace.rules.arena import TICK_RATE
from game.mace.rules.state import Input

PARTNER = Player("computer", "Computer", kind="computer")
WATCHING_TICKS = 2 * TICK_RATE


@dataclass
class Seat:
    player: Player
    peer: Peer | None
    inputs: list[Input] = field(default_factory=list)
    last_seq: int = -1
    away: int = 0
    """Ticks since the connection was lost or the page was hidden."""
    silent: int = 0
    """Ticks played since their last input. A dead line shows here before the heartbeat finds it."""
    drops: int = 0
    wants_rematch: bool = False
    unseen: bool = True
    """Their page has sent no input in this match, as it does by itself once it shows one."""

    @property
    def is_present(self) -> bool:
        return self.player is PARTNER or (self.peer is not None and not self.peer.is_hidden)

    @property
    def is_watching(self) -> bool:
        return self.is_present and self.silent < WATCHING_TICKS

    @property
    def person(self) -> protocol.Person:
        player = self.player
        return protocol.Person(player.login, player.rank, player.avatar, player.kind, self.is_present)
