"""What the players went through in one phase of the run."""

import time
from collections import Counter
from dataclasses import dataclass, field

import numpy as np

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


@dataclass
class Run:
    port: int
    aiming: bool
    passer_by_gap: float
    log: Log = field(default_factory=Log)
