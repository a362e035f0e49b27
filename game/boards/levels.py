"""How well the computer plays. The lower levels err as people do: they overlook moves or forget the reply."""

from typing import Annotated, NamedTuple

from msgspec import Meta


class Skill(NamedTuple):
    plies: int
    """How many moves it looks ahead at most, its own included, before it follows only captures."""
    positions: int
    """How many it may look at. A count, not a time, so a busy machine plays as well as an idle one."""
    haste: float = 0.0
    """The chance that it takes what looks best at once, without a thought for the reply."""
    notices: float = 1.0
    """The share of its moves that it sees when in haste."""


SKILLS = {
    1: Skill(plies=1, positions=100, haste=1, notices=0.1),
    2: Skill(plies=1, positions=200, haste=0.35, notices=0.6),
    3: Skill(plies=2, positions=400, haste=0.15, notices=0.6),
    4: Skill(plies=20, positions=1500),
}
STRONGEST = max(SKILLS)

Level = Annotated[int, Meta(ge=min(SKILLS), le=STRONGEST)]
