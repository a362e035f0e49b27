"""What a player has to pot next."""

from typing import NamedTuple, Self

from game.pool.rules import disciplines
from game.pool.rules.disciplines.eight_ball import eight_pocket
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
        own = disciplines.of(match.terms).targets(match, seat)
        last = len(own) == 1 and own != (EIGHT_BALL,) and match.terms.rules == "classic"
        return cls(own, eight_pocket(match, seat), last)
