"""What a player has to pot next."""

from typing import NamedTuple, Self

from game.pool.rules import referee
from game.pool.rules.shot import EIGHT_BALL
from game.pool.rules.state import Match


class Goal(NamedTuple):
    targets: tuple[int, ...]
    """The balls that may be hit first."""
    pocket: int | None
    """The only one that will do."""
    fixes_eight: bool
    """Whether the next pot decides the 8's pocket."""

    @classmethod
    def of(cls, match: Match, seat: int) -> Self:
        groups = [match.groups[seat]] if match.groups else ["solids", "stripes"]
        down = dict(match.pocketed)
        own = tuple(ball for ball in range(16) if referee.group_of(ball) in groups and ball not in down)
        last = len(own) == 1 and match.terms.rules == "classic"
        return cls(own or (EIGHT_BALL,), referee.eight_pocket(match, seat), last)
