"""What the players went through in one phase of the run."""

import math
import time
from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from game.store import Store

POLL_SECONDS = 1.2
SERVED_SHARE = 0.9


@dataclass
class Log:
    wait: float = POLL_SECONDS
    """How long polls ask to be held."""
    began: float = field(default_factory=time.monotonic)
    polls: Counter[str] = field(default_factory=Counter)
    delays: list[float] = field(default_factory=list)
    """From sending a shot until the opponent has it."""
    events: Counter[str] = field(default_factory=Counter)
    errors: Counter[str] = field(default_factory=Counter)

    def served(self, seconds: float) -> int:
        """The players who got their polls answered at the full rate."""
        return sum(count >= SERVED_SHARE * seconds / POLL_SECONDS for count in self.polls.values())

    def delay(self, percentile: int) -> float:
        """In milliseconds."""
        return 1000 * float(np.percentile(self.delays, percentile))


@dataclass(frozen=True)
class Load:
    players: int = 1000
    seconds: float = 30
    plain_seconds: float = 0
    """Afterwards, with polls that are not held."""
    club_share: float = 0.0
    """Of the tables. The others are classic."""
    shots_a_game: float = math.inf
    """The players agree on a draw after about so many. With random shots a game would hardly ever end."""
    passers_by: float = 6
    """A minute."""


@dataclass
class Run:
    port: int
    load: Load
    store: Store
    """Where players look up a shot's result. Working it out would take the server's cores."""
    log: Log = field(default_factory=Log)
